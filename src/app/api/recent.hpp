#pragma once

#include <algorithm>
#include <list>
#include <memory>
#include <mutex>
#include <utility>

namespace cagepress::api {

/// Keeps the few values that were used last. Any thread may call it.
template <class Key, class Value>
class Recent {
 public:
  explicit Recent(std::size_t most) : most_(most) {}

  /// Null if it is not kept.
  std::shared_ptr<Value> find(const Key& key) {
    const std::scoped_lock guard(mutex_);
    const auto found = std::ranges::find(kept_, key, &Entry::first);
    if (found == kept_.end()) return nullptr;
    kept_.splice(kept_.begin(), kept_, found);
    return found->second;
  }

  void add(Key key, std::shared_ptr<Value> value) {
    const std::scoped_lock guard(mutex_);
    kept_.emplace_front(std::move(key), std::move(value));
    if (kept_.size() > most_) kept_.pop_back();
  }

 private:
  using Entry = std::pair<Key, std::shared_ptr<Value>>;

  std::size_t most_;
  std::mutex mutex_;
  std::list<Entry> kept_;  // The last used is first.
};

}  // namespace cagepress::api
