#include <chrono>
#include <memory>
#include <stdexcept>
#include <thread>

#include "base/stop.hpp"
#include "base/threads.hpp"
#include "puzzles/kinds/propose.hpp"
#include "puzzles/logic/slice.hpp"
#include "puzzles/search/count.hpp"
#include "puzzles/select/generate.hpp"
#include "support/catch.hpp"

namespace cagepress::select {

TEST_CASE("every generator and solver stops when asked, and the thread then works as before") {
  for (const Kind kind : all_kinds) {
    CAPTURE(id_of(kind));
    const Request request = default_request(kind);
    const Puzzle puzzle = generate_one(request, 1).puzzle();
    {
      const StopToken token = true;
      const StopScope scope(&token);
      Random random(1);
      CHECK_THROWS_AS(kinds::propose(request, random), Stopped);
      CHECK_THROWS_AS(search::count(puzzle), Stopped);
      CHECK_THROWS_AS(logic::grade(puzzle), Stopped);
      CHECK_THROWS_AS(logic::solve(puzzle, techniques_of(kind)), Stopped);
      CHECK_THROWS_AS(logic::hint(puzzle, {}), Stopped);
    }
    CHECK(generate_one(request, 1).puzzle() == puzzle);
  }
}

TEST_CASE("a stream of puzzles stops part-way, on any number of threads") {
  constexpr int count = 5000;
  for (const int jobs : {1, 2}) {
    StopToken token = false;
    const StopScope scope(&token);
    Seen seen;
    int delivered = 0;
    const auto order_at = [](std::int64_t index) {
      return Order{default_request(Kind::sudoku), std::to_string(index)};
    };
    const auto deliver = [&](std::int64_t, const Verified&) { token = ++delivered >= 3; };
    CHECK_THROWS_AS(generate_stream(1, count, order_at, seen, deliver, jobs), Stopped);
    CHECK(delivered < count);
  }
}

TEST_CASE("one thread delivers each puzzle before it takes the next order") {
  Seen seen;
  std::int64_t taken = -1;
  const auto order_at = [&](std::int64_t index) {
    taken = index;
    return Order{default_request(Kind::calcudoku), std::to_string(index)};
  };
  const auto deliver = [&](std::int64_t index, const Verified&) { CHECK(taken == index); };
  generate_stream(1, 30, order_at, seen, deliver, 1);
  CHECK(taken == 29);
}

TEST_CASE("every stage of a stream has its caller's token, and its first failure is the one thrown") {
  const StopToken token = false;
  const StopScope scope(&token);
  std::atomic<int> without_token = 0;
  const auto look = [&] { without_token += static_cast<int>(StopScope::current() != &token); };
  int taken = 0;
  const auto next = [&]() -> Task {
    look();
    return [&, index = taken++]() -> Finish {
      look();
      if (index == 20'000) throw std::length_error("the first");
      if (index > 20'000) throw std::range_error("a later one");
      return look;
    };
  };
  CHECK_THROWS_AS(stream_in_order(2, next), std::length_error);
  CHECK(without_token == 0);
}

TEST_CASE("a stream that fails frees all that it had made") {
  const auto held = std::make_shared<int>();
  const auto next = [&]() -> Task {
    return [held]() -> Finish {
      return [held] {
        std::this_thread::sleep_for(std::chrono::milliseconds(20));  // So that others queue behind it.
        throw std::length_error("failed");
      };
    };
  };
  CHECK_THROWS_AS(stream_in_order(2, next), std::length_error);
  CHECK(held.use_count() == 1);
}

}  // namespace cagepress::select
