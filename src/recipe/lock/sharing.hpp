#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "recipe/lock/slot_table.hpp"

namespace cagepress::recipe {

/// Lets pupils share puzzles once a small grid has no new ones. Nobody gets one that they have or once had, and nobody
/// one of `avoid`. A book or a column never shares: for those, the error for running out is thrown on.
class Sharer {
 public:
  Sharer(SlotTable& table, std::uint64_t seed) : table_(table), seed_(seed) {}

  /// Has `make` fill these slots in order, going on past any request that it uses up. Returns those left empty.
  std::vector<SlotAddress> make_until_used_up(std::vector<SlotAddress> slots,
                                              const std::function<void(const std::vector<SlotAddress>&)>& make);

  /// Gives each of those the puzzle that the fewest pupils have. Of equals, it takes one that the fewest have in that
  /// week, and then one that keeps any two pupils' work most unlike. Throws Error (unmet) if a pupil has had them all.
  void deal(const std::vector<SlotAddress>& slots, const std::function<void(SlotAddress, Verified)>& give);

  /// What `make` gives for one slot, or else what `deal` would.
  Verified new_or_shared(SlotAddress address, const std::function<Verified()>& make);

  /// For the user, a sentence on each request that was used up and is now shared.
  std::vector<std::string> notes() const;

 private:
  /// Every puzzle that was found for a request.
  struct Pool {
    Request request{};
    std::map<select::Fingerprint, Puzzle> puzzles{};
    std::vector<select::Fingerprint> in_order{};  ///< As they were found, which no hash decides.
  };

  const Request& request_at(SlotAddress address) const { return table_.sets[address.first].requests[address.second]; }
  void gather(const Request& request);

  SlotTable& table_;
  std::uint64_t seed_;
  std::map<std::string, Pool> pools_;  // By `request_code`, for the requests that are used up.
};

}  // namespace cagepress::recipe
