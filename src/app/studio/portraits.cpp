#include "app/studio/portraits.hpp"

#include <algorithm>

namespace cagepress::studio {

Portraits::Pictures Portraits::of(const std::string& name, const std::string& text, const Draw& draw) {
  // The lock counts even while it is missing.
  const std::string lock = api::lock_name(name);
  Kept made{api::version_of(text), {{lock, shop_.folder.changed(lock)}}};
  std::optional<Pictures> known = kept(name, made.version);
  if (known) return *known;

  api::Session session(shop_.folder, name);
  session.draft(name, text);
  const auto keep = [&] {
    for (const std::filesystem::path& file : session.files_read())
      made.times.emplace(file, shop_.folder.changed(file.string()));
    const std::scoped_lock guard(mutex_);
    kept_[name] = made;
  };
  try {
    shop_.errands.run(lane_, patience_, [&] {
      known = kept(name, made.version);  // The errand before may have been for the same.
      if (known) return;
      made.pictures = draw(session.preview());
      keep();
    });
  } catch (const Refused&) {
    keep();  // So that it is not tried again.
  }
  return known.value_or(made.pictures);
}

std::optional<Portraits::Pictures> Portraits::kept(const std::string& name, const std::string& version) {
  const std::scoped_lock guard(mutex_);
  const Kept& last = kept_[name];
  const auto stands = [&](const auto& file) { return shop_.folder.changed(file.first) == file.second; };
  if (last.version != version || !std::ranges::all_of(last.times, stands)) return std::nullopt;
  return last.pictures;
}

}  // namespace cagepress::studio
