#include "app/studio/portraits.hpp"

#include <algorithm>

namespace cagepress::studio {

std::vector<std::string> Portraits::of(const std::string& name, const std::string& text, const Draw& draw) {
  // The lock counts even while it is missing.
  const std::string lock = api::lock_name(name);
  Kept made{api::version_of(text), {{lock, folder_.changed(lock)}}};
  {
    const std::scoped_lock guard(mutex_);
    const Kept& kept = kept_[name];
    const auto stands = [&](const auto& file) { return folder_.changed(file.first) == file.second; };
    if (kept.version == made.version && std::ranges::all_of(kept.times, stands)) return kept.pictures;
  }
  const int rests = rests_;
  std::vector<std::filesystem::path> sources;
  try {
    made.pictures = draw(easel_.preview(name, text, &sources));
  } catch (const api::Cancelled&) {
    if (rests != rests_) throw;
  }
  for (const std::filesystem::path& source : sources) made.times.emplace(source, folder_.changed(source.string()));
  const std::scoped_lock guard(mutex_);
  return (kept_[name] = std::move(made)).pictures;
}

void Portraits::rest() {
  ++rests_;
  easel_.clear();
}

}  // namespace cagepress::studio
