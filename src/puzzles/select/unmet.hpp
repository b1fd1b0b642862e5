#pragma once

#include <cstdint>

#include "puzzles/select/generate.hpp"

namespace cagepress::select {

/// The error for an order for which no puzzle was found. It suggests only requests for which it has made one.
Error out_of_reach(const Order& order);

/// The error for an order for which every puzzle found had been used. `made` were delivered for the same request.
Error used_up(const Order& order, std::int64_t made);

}  // namespace cagepress::select
