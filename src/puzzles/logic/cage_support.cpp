#include "puzzles/logic/cage_support.hpp"

#include <cstring>

namespace cagepress::logic {
namespace {

/// Cells with one digit go first, so that the search meets each only once.
bool narrow_afresh(const Board& board, int cage, Filling& digits, std::int64_t& work) {
  const Cage& clue = board.cage(cage);
  const int size = static_cast<int>(clue.cells.size());
  Tally tally{.goal = goal_of(clue)};
  std::array<int, Tally::capacity> source{};
  int front = 0;
  int back = size;
  for (int i = 0; i < size; ++i) source[digits[i].single() ? front++ : --back] = i;
  for (int i = 0; i < size; ++i) tally.add(clue.cells[source[i]], digits[source[i]]);
  if (board.footprint(cage).distinct) {
    tally.make_distinct();
  } else {
    tally.link(board);
  }
  const Filling supported = support(tally, work).value_or(Filling{});
  for (int i = 0; i < size; ++i) digits[source[i]] = supported[i];
  return !supported[0].empty();
}

struct Remembered {
  std::uint64_t signature = 0;
  Filling asked{};
  Filling answer{};
  std::int32_t work = 0;
};

constexpr int memory_bits = 12;

Remembered& slot_for(std::uint64_t signature, const Filling& digits) {
  thread_local std::vector<Remembered> memory(std::size_t{1} << memory_bits);
  std::array<std::uint64_t, 2> words;
  std::memcpy(words.data(), digits.data(), sizeof words);
  const std::uint64_t hash =
      signature * 0xbf58476d1ce4e5b9 + words[0] * 0x9e3779b97f4a7c15 + words[1] * 0x94d049bb133111eb;
  return memory[hash >> (64 - memory_bits)];
}

}  // namespace

bool narrow_cage(const Board& board, int cage, Filling& digits, std::int64_t& work) {
  const Cage& clue = board.cage(cage);
  const Board::Footprint& footprint = board.footprint(cage);
  if (clue.cells.size() == 2) {
    ++work;
    digits[0] &= partners_in(clue, footprint.distinct, digits[1]);
    digits[1] &= partners_in(clue, footprint.distinct, digits[0]);
    return !digits[0].empty();
  }
  if (footprint.signature == 0) return narrow_afresh(board, cage, digits, work);
  Remembered& slot = slot_for(footprint.signature, digits);
  if (slot.signature != footprint.signature || std::memcmp(&slot.asked, &digits, sizeof digits) != 0) {
    std::int64_t effort = 0;
    slot.signature = footprint.signature;
    slot.asked = slot.answer = digits;
    narrow_afresh(board, cage, slot.answer, effort);
    slot.work = static_cast<std::int32_t>(effort);
  }
  work += slot.work;
  digits = slot.answer;
  return !digits[0].empty();
}

}  // namespace cagepress::logic
