#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "puzzles/model/step.hpp"
#include "words/language/language.hpp"

namespace cagepress::words {

/// How much of a step's working is told.
enum class Detail : std::uint8_t {
  full,
  brief,  ///< Beside a diagram that shows the candidates. Long lists give way, but not a what-if's chain.
};

/// How far a reader has come.
struct Story {
  Grid placed{};                   ///< Givens included. Empty if the words must hold on any board.
  std::span<const Step> before{};  ///< The steps that led here.
};

/// What one language calls the parts of one puzzle. Both must outlive it.
class Names {
 public:
  Names(const Puzzle& puzzle, const Language& language, Detail detail = Detail::full)
      : puzzle_(&puzzle), language_(&language), detail_(detail) {}

  const Puzzle& puzzle() const { return *puzzle_; }
  const Language& language() const { return *language_; }
  /// The same names for a reader who has come this far. `story` must outlive them.
  Names at(const Story& story) const;
  const Story& story() const;
  bool brief() const { return detail_ == Detail::brief; }
  /// Whether a part of a step must give way to a shorter: the telling is brief, and it has more than `most` words.
  bool overruns(std::string_view part, int most) const;
  /// A sentence of steps.yaml.
  std::string say(std::string_view key, std::initializer_list<Fill> fills = {}) const;

  /// "r3c5", or in a language that points "the square in row 3, column 5", which `point_with_letters` shortens.
  std::string cell(Cell cell) const;
  /// What such a language puts after the name of a cage or run that begins in this cell: "(row 3, column 5)".
  std::string address(Cell cell) const;
  std::vector<std::string> each_cell(std::span<const Cell> cells) const;
  /// "r3c5 and r3c6"
  std::string all_cells(std::span<const Cell> cells) const;
  /// "r3c5 or r3c6"
  std::string any_cell(std::span<const Cell> cells) const;
  /// As the grid prints it. Every digit that a sentence names comes through here, but for those in a sum.
  std::string digit(Digit digit) const;
  std::vector<std::string> each_digit(Digits digits) const;
  /// "1, 2 and 4"
  std::string all_digits(Digits digits) const;
  /// "1, 2 or 4"
  std::string any_digit(Digits digits) const;
  /// "row 3", "the region at r1c4", "row 14 of the bottom left grid": a Samurai's lines are numbered as its cells are.
  /// A language that points says where a box is: "the top left box".
  std::string house(House house) const;
  /// "row 14", where it is plain already which grid of a Samurai is meant.
  std::string house_in_own_grid(House house) const;
  /// "rows 1 to 3", "rows 1 and 2 and box 5"
  std::string houses(std::span<const House> houses) const;
  /// "the 12× cage at r1c2", by the cell that holds its clue; "the 16 across at r2c2".
  std::string cage(int index) const;
  /// Several: "the cages at r1c2, r2c1 and r3c3".
  std::string cages(std::span<const int> indices) const;
  /// "the 16 across", for a run whose place is plain already.
  std::string run(int index) const;
  /// "r1c1 = 3 and r2c2 = 4"
  std::string placements(std::span<const Placement> placed) const;

  /// " + ", as it stands between the terms of a sum.
  std::string spaced_sign(Operation operation) const;
  /// "1+2+4", "5−3". A hidden operation is shown as the one that makes `target`.
  std::string combination(const Combination& digits, Operation operation, std::int64_t target = 0) const;
  std::vector<std::string> combinations(std::span<const Combination> list, Operation operation,
                                        std::int64_t target = 0) const;
  /// "5 − 3 = 2"
  std::string equation(const Combination& digits, Operation operation, std::int64_t target) const;
  /// "3, 5 or 6", "10 to 14"
  std::string totals(std::span<const std::int64_t> totals) const;
  /// "12 + 25 = 37", or one number alone. `operation` adds or multiplies.
  std::string working(std::span<const std::int64_t> terms, Operation operation) const;

  /// "3 and 4 from r1c1 and r1c2; 5 from r1c3"
  std::string removals(std::span<const Marks> marks) const;
  /// "r1c1 is 3 or 4; r1c2 cannot be 7", each in the shorter way. Digits outside `in_play`, if it is given, go
  /// unmentioned, and so do cells with no limit.
  std::string limits(std::span<const Marks> marks, Digits in_play = {}) const;
  /// What a step ends with: "So r1c1 is 5." or "Remove 3 from r1c2."
  std::string conclusion(const Step& step) const;
  /// The same for a step that takes `digits` from all the other cells of `houses`, which it lists only if they are few.
  std::string conclusion(const Step& step, Digits digits, std::span<const House> houses) const;

 private:
  const Puzzle* puzzle_;
  const Language* language_;
  Detail detail_;
  const Story* story_ = nullptr;
};

/// Whether `Names::limits` says what a cell cannot be, rather than which digits of `every` it has `left`.
bool is_told_by_loss(Digits left, Digits every, bool by_clue);

/// The digits that `list` has for a cell.
Digits marks_in(std::span<const Marks> list, Cell cell);
/// The digits that a step removes from any cell.
Digits digits_removed(const Step& step);

/// All that stands between spaces, signs included.
int word_count(std::string_view text);

/// The sum of the terms, or their product.
std::int64_t result_of(std::span<const std::int64_t> terms, Operation operation);

/// Adds a sentence to a paragraph, unless it is empty.
void add_sentence(std::string& paragraph, std::string_view sentence);

/// The sentences that are not empty, as a paragraph.
std::string paragraph_of(std::initializer_list<std::string_view> sentences);

template <class Numbers>
std::vector<std::string> numerals(const Numbers& numbers) {
  return words_for(numbers, [](std::int64_t number) { return std::to_string(number); });
}

}  // namespace cagepress::words
