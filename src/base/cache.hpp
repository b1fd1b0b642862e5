#pragma once

#include <algorithm>
#include <cstddef>
#include <list>
#include <memory>
#include <mutex>
#include <utility>
#include <vector>

namespace cagepress {

/// Gives one value for a key as long as anyone holds it, and of the others keeps the `spare` last asked for. Any thread
/// may use it.
template <class Key, class Value, std::size_t spare>
class Cache {
 public:
  using Shared = std::shared_ptr<Value>;

  /// Calls `make` if it has no such value. Other threads wait meanwhile, so for slow work call `find` first.
  Shared get(const Key& key, const auto& make) {
    const std::scoped_lock guard(mutex_);
    if (!bring_forward(key)) entries_.emplace_front(key, make());
    Shared value = entries_.front().second;
    std::size_t idle = 0;
    entries_.remove_if([&](const auto& entry) { return entry.second.use_count() == 1 && ++idle > spare; });
    return value;
  }

  /// Null if it has no such value, as for the next.
  Shared find(const Key& key) {
    const std::scoped_lock guard(mutex_);
    return bring_forward(key) ? entries_.front().second : nullptr;
  }

  Shared take_out(const Key& key) {
    const std::scoped_lock guard(mutex_);
    if (!bring_forward(key)) return nullptr;
    Shared value = std::move(entries_.front().second);
    entries_.pop_front();
    return value;
  }

  std::vector<Shared> values() {
    const std::scoped_lock guard(mutex_);
    std::vector<Shared> all;
    for (const auto& entry : entries_) all.push_back(entry.second);
    return all;
  }

 private:
  bool bring_forward(const Key& key) {
    const auto found = std::ranges::find_if(entries_, [&](const auto& entry) { return entry.first == key; });
    if (found == entries_.end()) return false;
    entries_.splice(entries_.begin(), entries_, found);
    return true;
  }

  std::mutex mutex_;
  std::list<std::pair<Key, Shared>> entries_;  // The last asked for comes first.
};

}  // namespace cagepress
