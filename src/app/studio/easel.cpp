#include "app/studio/easel.hpp"

namespace cagepress::studio {

api::Preview Easel::preview(const std::string& name, const std::string& text) {
  const std::scoped_lock guard(mutex_);
  if (!session_ || name != name_) {
    const auto watch_clock = [this](const std::string& /*stage*/, int done, int total) {
      if (done < total && std::chrono::steady_clock::now() > deadline_) session_->cancel();
    };
    session_ = std::make_unique<api::Session>(name, BuildOptions{.progress = watch_clock});
    session_->confine(folder_.path());
    name_ = name;
  }
  deadline_ = std::chrono::steady_clock::now() + std::chrono::seconds(4);
  session_->draft(name, text);
  return session_->preview();
}

}  // namespace cagepress::studio
