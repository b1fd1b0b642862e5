#include "app/studio/easel.hpp"

#include <future>

namespace cagepress::studio {

api::Preview Easel::preview(const std::string& name, const std::string& text,
                            std::vector<std::filesystem::path>* sources) {
  const int clearings = clearings_;
  const std::scoped_lock guard(mutex_);
  if (clearings != clearings_) throw api::Cancelled();
  if (!session_ || name != name_) {
    const auto note = [this](const std::string& /*stage*/, int done, int total) { making_ = done < total; };
    session_ = std::make_unique<api::Session>(name, BuildOptions{.progress = note});
    session_->confine(folder_.path());
    name_ = name;
  }
  session_->draft(name, text);
  making_ = true;
  // One slow puzzle reports no progress, so the clock is watched from here.
  const auto deadline = std::chrono::steady_clock::now() + patience_;
  std::future<api::Preview> work = std::async(std::launch::async, [this] { return session_->preview(); });
  while (work.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
    if (clearings != clearings_ || (making_ && std::chrono::steady_clock::now() > deadline)) session_->cancel();
  }
  if (sources != nullptr) *sources = session_->files_read();
  return work.get();
}

void Easel::clear() {
  ++clearings_;
  const std::scoped_lock guard(mutex_);
  session_.reset();
}

}  // namespace cagepress::studio
