#pragma once

#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

namespace cagepress::kinds::kakuro {

/// Runs that wait to be read, first come first served, each at most once.
class RunQueue {
 public:
  explicit RunQueue(int runs) : ring_(std::bit_ceil(runs + 1U)), mask_(ring_.size() - 1), waits_(runs) {}

  bool empty() const { return head_ == tail_; }
  std::size_t size() const { return tail_ - head_; }
  bool has(int run) const { return waits_[run] != 0; }
  /// From the front.
  int operator[](std::size_t place) const { return ring_[(head_ + place) & mask_]; }

  /// Without a branch, which would be mispredicted: a run that waits already is written just past the end.
  void add(int run) {
    ring_[tail_ & mask_] = static_cast<std::int16_t>(run);
    tail_ += 1 - waits_[run];
    waits_[run] = 1;
  }
  int take_first() {
    const int run = ring_[head_++ & mask_];
    waits_[run] = 0;
    return run;
  }
  void reverse() {
    for (std::size_t low = head_, high = tail_; low + 1 < high;) std::swap(ring_[low++ & mask_], ring_[--high & mask_]);
  }

 private:
  std::vector<std::int16_t> ring_;
  std::size_t mask_;
  std::size_t head_ = 0;
  std::size_t tail_ = 0;
  std::vector<std::int16_t> waits_;  ///< By run: 0 or 1. Bytes could alias the other members, and have them reloaded.
};

}  // namespace cagepress::kinds::kakuro
