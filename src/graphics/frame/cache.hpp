#pragma once

#include <algorithm>
#include <cstddef>
#include <list>
#include <memory>
#include <mutex>
#include <utility>

namespace cagepress::frame {

/// Gives one value for a key as long as anyone holds it, and of the others keeps the `spare` last asked for. Any thread
/// may use it.
template <class Key, class Value, std::size_t spare>
class Cache {
 public:
  std::shared_ptr<Value> get(const Key& key, const auto& make) {
    const std::lock_guard lock(mutex_);
    const auto found = std::find_if(entries_.begin(), entries_.end(), [&](auto& entry) { return entry.first == key; });
    entries_.splice(entries_.begin(), entries_, found != entries_.end() ? found : entries_.emplace(found, key, make()));
    std::shared_ptr<Value> value = entries_.front().second;
    std::size_t idle = 0;
    entries_.remove_if([&](auto& entry) { return entry.second.use_count() == 1 && ++idle > spare; });
    return value;
  }

 private:
  std::mutex mutex_;
  std::list<std::pair<Key, std::shared_ptr<Value>>> entries_;  // The last asked for comes first.
};

}  // namespace cagepress::frame
