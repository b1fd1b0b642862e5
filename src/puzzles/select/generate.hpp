#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "puzzles/model/request.hpp"
#include "puzzles/select/fingerprint.hpp"
#include "puzzles/select/gate.hpp"

namespace cagepress::select {

/// One puzzle to make. Its randomness comes from the seed, the request, `slot` and `attempt`.
struct Order {
  Request request{};
  std::string slot{};
  int attempt = 0;      ///< Raise it to reroll.
  Place place{};        ///< Where the user asked for it, for the error if it cannot be met.
  std::string fewer{};  ///< For that error too: how to ask for fewer, where the user gave no count.
};

/// The error for an order for which every puzzle found had been used. `made` were delivered for the same request.
Error used_up(const Order& order, std::int64_t made);

/// That error as `generate` and `generate_stream` throw it, for a caller who can do without new puzzles.
class UsedUp : public Error {
 public:
  explicit UsedUp(const Error& error) : Error(error) {}
};

/// Gives order number `index`, from 0. Called in order, one call at a time, from any thread.
using OrderSource = std::function<Order(std::int64_t index)>;
/// Takes the puzzle for order number `index`. Called in order, one call at a time, from any thread.
using Delivery = std::function<void(std::int64_t index, Verified puzzle)>;
/// Told how many puzzles are ready. Called in order, one call at a time, from any thread.
using Progress = std::function<void(std::int64_t done)>;

/// Makes `count` puzzles on `jobs` threads (0: all that the calling arena has), holding at most 512 for each.
/// None is in `seen`, to which each is added; of two equal puzzles the later is made again. The result depends on
/// neither `jobs` nor later orders. Throws `Error` for an invalid request, and as `unmet`, after delivering all that
/// come before it, for an order that cannot be met. Whatever a callback throws ends the work and is thrown on.
/// Every thread heeds the caller's `StopScope`.
void generate_stream(std::uint64_t seed, std::int64_t count, const OrderSource& order_at, Seen& seen,
                     const Delivery& deliver, int jobs = 0);

/// The same for a list of orders.
std::vector<Verified> generate(std::uint64_t seed, std::span<const Order> orders, Seen& seen, int jobs = 0,
                               const Progress& progress = {});

/// One puzzle that is not in `avoid`, made on the calling thread.
Verified generate_one(const Request& request, std::uint64_t seed, const Seen& avoid = {});

}  // namespace cagepress::select
