#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "puzzles/select/maker.hpp"

namespace cagepress::select {
namespace {

bool comes_easily(const Request& request) {
  if (!objections(request).empty()) return false;
  const kinds::Patience brief{.failures = std::max(1, kinds::patience_for(request).failures / 16), .repeats = 1};
  return Maker(0, {request}).next({}, brief).has_value();
}

/// Requests that differ from this one in one key, and can be met.
std::vector<std::string> ways_out(const Request& request) {
  std::vector<std::string> ways;
  const auto offer = [&](std::string words, auto edit) {
    Request other = request;
    edit(other);
    if (other == request || !comes_easily(other)) return false;
    ways.push_back(std::move(words));
    return true;
  };
  const std::vector<Level> levels = levels_within_reach(request.kind, request.size());
  for (auto level = levels.rbegin(); level != levels.rend(); ++level) {
    const std::string words = fmt::format("level {}", id_of(request.kind, *level));
    if (*level < request.level && offer(words, [&](Request& other) { other.level = *level; })) break;
  }
  if (request.max_clue != 0) {
    const std::int64_t higher =
        std::max<std::int64_t>(2 * std::min<std::int64_t>(request.max_clue, 50'000), 2 * request.rows);
    if (!offer(fmt::format("`max-clue` {}", higher), [&](Request& other) { other.max_clue = higher; })) {
      offer("no `max-clue`", [](Request& other) { other.max_clue = 0; });
    }
  }
  if (!request.operations.empty()) {
    const auto with_add = [](Request& other) {
      if (other.operations.front() != Operation::add) other.operations.insert(other.operations.begin(), Operation::add);
    };
    if (!offer("add among the `operations`", with_add)) {
      offer("no `operations`", [](Request& other) { other.operations.clear(); });
    }
  }
  offer("no `hide-operations`", [](Request& other) { other.hide_operations = false; });
  offer("no `teach`", [](Request& other) { other.teach.reset(); });
  return ways;
}

}  // namespace

Error out_of_reach(const Order& order) {
  const Request& request = order.request;
  const std::vector<std::string> ways = ways_out(request);
  const Request plain{.kind = request.kind, .rows = request.rows, .cols = request.cols, .level = request.level};
  const std::string hint = !ways.empty()      ? "within reach: the same with " + listed(ways, "or with")
                           : plain != request ? "within reach: " + description(plain) + " with none of these options"
                                              : "try another size or seed";
  return {Failure::unmet, fmt::format("found no {}", description(request)), hint, order.place};
}

Error used_up(const Order& order, std::int64_t made) {
  const std::string what = description(order.request);
  const std::string other = order.request.symmetric && traits_of(order.request.kind).optional_symmetry
                                ? "use a larger size or `symmetry: none`"
                                : "use a larger size or another level";
  if (made == 0)
    return {Failure::unmet, fmt::format("every {} that was found has been used already", what), other, order.place};
  return {Failure::unmet,
          fmt::format("ran out of new puzzles after {}: every other {} that was found repeats one", made, what),
          fmt::format("ask for {} or fewer, or {}", made, other), order.place};
}

}  // namespace cagepress::select
