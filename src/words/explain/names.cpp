#include "words/explain/names.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <numeric>

namespace cagepress::words {
namespace {

struct AlikeCells {
  Digits digits{};
  std::vector<Cell> cells{};
};

std::vector<AlikeCells> gather_alike(std::span<const Marks> marks) {
  std::vector<AlikeCells> groups;
  for (const Marks& mark : marks) {
    const auto group = std::ranges::find(groups, mark.digits, &AlikeCells::digits);
    if (group == groups.end()) {
      groups.push_back({mark.digits, {mark.cell}});
    } else {
      group->cells.push_back(mark.cell);
    }
  }
  return groups;
}

Operation revealed(const Combination& digits, std::int64_t target) {
  for (const Operation operation : {Operation::add, Operation::multiply, Operation::subtract}) {
    if (operation == Operation::subtract && digits.size() != 2) break;
    if (makes_target({operation, target, std::vector<Cell>(digits.size())}, digits)) return operation;
  }
  return Operation::divide;
}

std::string written_out(const Language& language, const Combination& digits, Operation operation, std::int64_t target,
                        const std::string& gap) {
  if (operation == Operation::hidden) operation = revealed(digits, target);
  std::vector<std::string> words = numerals(digits);
  if (operation == Operation::subtract || operation == Operation::divide) std::ranges::reverse(words);
  return joined(words, gap + language.sign(operation) + gap);
}

// The top left cell of the house's own grid.
Cell corner_of(const Puzzle& puzzle, House house) { return house.grid == 0 ? 0 : puzzle.grids[house.grid - 1]; }

// "top-left", within its own grid. Empty if there are more than three boxes to a side.
std::string box_position(const Puzzle& puzzle, House box) {
  const std::vector<Cell>& cells = cells_of(puzzle, box);
  const Cell first = cells.front() - corner_of(puzzle, box);
  const Cell last = cells.back() - corner_of(puzzle, box);
  const auto third = [side = grid_side(puzzle)](int from, int to, const char* low, const char* high) -> std::string {
    if (side > 3 * (to - from + 1)) return "";
    return from == 0 ? low : to + 1 == side ? high : "middle";
  };
  const std::string down = third(row_of(puzzle, first), row_of(puzzle, last), "top", "bottom");
  const std::string across = third(column_of(puzzle, first), column_of(puzzle, last), "left", "right");
  return down.empty() || across.empty() ? "" : down + "-" + across;
}

// Rows and columns go by the numbers that their cells do.
int printed_number(const Puzzle& puzzle, House house) {
  const Cell corner = corner_of(puzzle, house);
  if (house.shape == House::Shape::row) return row_of(puzzle, corner) + house.index + 1;
  return (house.shape == House::Shape::column ? column_of(puzzle, corner) : 0) + house.index + 1;
}

constexpr std::array corner_keys{"top-left", "top-right", "bottom-left", "bottom-right"};

std::string grid_key(const Puzzle& puzzle, Cell corner) {
  const int row = row_of(puzzle, corner);
  if (2 * row + grid_side(puzzle) == puzzle.rows) return "middle";
  return corner_keys.at((row > 0 ? 2 : 0) + (column_of(puzzle, corner) > 0 ? 1 : 0));
}

// Houses of one shape in one grid, as one name if they have one.
std::vector<std::string> names_in_own_grid(const Names& names, std::span<const House> houses) {
  using enum House::Shape;
  const Puzzle& puzzle = names.puzzle();
  const Language& language = names.language();
  const House::Shape shape = houses.front().shape;
  if (houses.size() == 1 || shape == diagonal || shape == window ||
      (is_box_or_region(houses.front()) && language.points())) {
    return words_for(houses, [&](House house) { return names.house_in_own_grid(house); });
  }
  std::vector<int> numbers;
  for (const House house : houses)
    numbers.push_back(shape == region ? cells_of(puzzle, house).front() : printed_number(puzzle, house));
  std::ranges::sort(numbers);
  if (shape == region) return {language.say("terms.houses.regions", {{"cells", names.all_cells(numbers)}})};
  const bool in_a_row = numbers.size() > 2 && numbers.back() - numbers.front() + 1 == std::ssize(numbers);
  const std::string list =
      in_a_row ? language.say("terms.houses.range", {{"first", numbers.front()}, {"last", numbers.back()}})
               : language.all_of(numerals(numbers));
  constexpr std::array keys{"terms.houses.rows", "terms.houses.columns", "terms.houses.boxes"};
  return {language.say(keys.at(static_cast<int>(shape)), {{"numbers", list}})};
}

// Whether no other cage, or run of the same direction, prints the same clue.
bool has_own_clue(const Puzzle& puzzle, int index) {
  const Cage& cage = puzzle.cages[index];
  for (int other = 0; other < std::ssize(puzzle.cages); ++other) {
    if (other == index || puzzle.cages[other].target != cage.target) continue;
    if (has_runs(puzzle.kind) && runs_across(puzzle, other) != runs_across(puzzle, index)) continue;
    // "The 4 cage" would also fit one marked 4+.
    const bool has_sign = cage.operation != Operation::equal && cage.operation != Operation::hidden;
    if (!has_operations(puzzle.kind) || !has_sign || puzzle.cages[other].operation == cage.operation) return false;
  }
  return true;
}

}  // namespace

Names Names::at(const Story& story) const {
  Names names = *this;
  names.story_ = &story;
  return names;
}

const Story& Names::story() const {
  static const Story none;
  return story_ != nullptr ? *story_ : none;
}

bool Names::overruns(std::string_view part, int most) const { return brief() && word_count(part) > most; }

std::string Names::say(std::string_view key, std::initializer_list<Fill> fills) const {
  return language_->say(std::string("steps.").append(key), fills);
}

std::string Names::cell(Cell cell) const {
  return language_->say("terms.cell", {{"row", row_of(*puzzle_, cell) + 1}, {"column", column_of(*puzzle_, cell) + 1}});
}

std::string Names::address(Cell cell) const {
  return language_->say("children.pointing.address",
                        {{"row", row_of(*puzzle_, cell) + 1}, {"column", column_of(*puzzle_, cell) + 1}});
}

std::vector<std::string> Names::each_cell(std::span<const Cell> cells) const {
  return words_for(cells, [&](Cell one) { return cell(one); });
}

std::string Names::all_cells(std::span<const Cell> cells) const { return language_->all_of(each_cell(cells)); }
std::string Names::any_cell(std::span<const Cell> cells) const { return language_->one_of(each_cell(cells)); }

std::string Names::digit(Digit digit) const { return language_->digit(digit); }

std::vector<std::string> Names::each_digit(Digits digits) const {
  std::vector<Digit> listed;
  for (const Digit one : digits) listed.push_back(one);
  if (const Symbols& symbols = language_->symbols())
    std::ranges::sort(listed, {}, [&](Digit one) { return symbols->position_of(one); });
  return words_for(listed, [&](Digit one) { return digit(one); });
}

std::string Names::all_digits(Digits digits) const { return language_->all_of(each_digit(digits)); }
std::string Names::any_digit(Digits digits) const { return language_->one_of(each_digit(digits)); }

std::string Names::house(House house) const { return houses({&house, 1}); }

std::string Names::house_in_own_grid(House house) const {
  using enum House::Shape;
  const Puzzle& puzzle = *puzzle_;
  const Language& language = *language_;
  const auto points = [&](const char* key) { return language.points() && language.simplifies(key); };
  const Cell first = cells_of(puzzle, house).front();
  if (house.shape == region) {
    const char* key = "terms.houses.region";
    return language.say(key, {{"cell", points(key) ? address(first) : cell(first)}});
  }
  if (house.shape == diagonal || house.shape == window) {
    const std::string key = house.shape == diagonal ? "terms.houses.diagonal." : "terms.houses.window.";
    return language.say(key + corner_keys.at(house.index));
  }
  if (house.shape == box && points("terms.houses.box")) {
    const std::string position = box_position(puzzle, house);
    return language.say("children.pointing.boxes." + (position.empty() ? "other" : position),
                        {{"address", address(first)}});
  }
  constexpr std::array keys{"terms.houses.row", "terms.houses.column", "terms.houses.box"};
  return language.say(keys.at(static_cast<int>(house.shape)), {{"number", printed_number(puzzle, house)}});
}

std::string Names::houses(std::span<const House> houses) const {
  std::map<int, std::map<House::Shape, std::vector<House>>> by_grid;
  for (const House house : houses) by_grid[house.grid][house.shape].push_back(house);
  std::vector<std::string> parts;
  for (const auto& [grid, by_shape] : by_grid) {
    std::vector<std::string> names;
    for (const auto& [shape, alike] : by_shape) {
      for (std::string& name : names_in_own_grid(*this, alike)) names.push_back(std::move(name));
    }
    std::string list = language_->all_of(names);
    if (grid == 0) return list;
    parts.push_back(language_->say("terms.houses.in-grid." + grid_key(*puzzle_, puzzle_->grids[grid - 1]),
                                   {{"houses", std::move(list)}}));
  }
  return language_->all_of(parts);
}

std::string Names::cage(int index) const {
  const Cage& cage = puzzle_->cages[index];
  const Cell first = std::ranges::min(cage.cells);
  const char* sort = !has_runs(puzzle_->kind) ? "cage" : runs_across(*puzzle_, index) ? "across" : "down";
  if (cage.target == 0) return say(std::string("clueless.") + sort, {{"cell", cell(first)}});
  const std::string key = std::string("named.") + sort;
  const bool points = language_->points() && language_->simplifies("steps." + key);
  const std::string place = !points ? cell(first) : has_own_clue(*puzzle_, index) ? "" : address(first);
  const std::string sign = has_operations(puzzle_->kind) ? language_->sign(cage.operation) : "";
  return std::string(trimmed(say(key, {{"clue", std::to_string(cage.target) + sign}, {"cell", place}})));
}

std::string Names::cages(std::span<const int> indices) const {
  if (indices.size() == 1 || has_runs(puzzle_->kind) || language_->points()) {
    return language_->all_of(words_for(indices, [&](int index) { return cage(index); }));
  }
  std::vector<Cell> corners;
  for (const int index : indices) corners.push_back(std::ranges::min(puzzle_->cages[index].cells));
  std::ranges::sort(corners);
  return say("named.cages", {{"cells", all_cells(corners)}});
}

std::string Names::run(int index) const {
  return say(runs_across(*puzzle_, index) ? "named.this-across" : "named.this-down",
             {{"clue", puzzle_->cages[index].target}});
}

std::string Names::placements(std::span<const Placement> placed) const {
  const auto equation = [&](Placement one) { return cell(one.cell) + "\u00a0=\u00a0" + digit(one.digit); };
  return language_->all_of(words_for(placed, equation));
}

std::string Names::spaced_sign(Operation operation) const { return " " + language_->sign(operation) + " "; }

std::string Names::combination(const Combination& digits, Operation operation, std::int64_t target) const {
  return written_out(*language_, digits, operation, target, "");
}

std::string Names::equation(const Combination& digits, Operation operation, std::int64_t target) const {
  return written_out(*language_, digits, operation, target, " ") + " = " + std::to_string(target);
}

std::vector<std::string> Names::combinations(std::span<const Combination> list, Operation operation,
                                             std::int64_t target) const {
  return words_for(list, [&](const Combination& digits) { return combination(digits, operation, target); });
}

std::string Names::totals(std::span<const std::int64_t> totals) const {
  if (totals.size() > 3 && totals.back() - totals.front() + 1 == std::ssize(totals)) {
    return say("range", {{"first", totals.front()}, {"last", totals.back()}});
  }
  return language_->one_of(numerals(totals));
}

std::string Names::working(std::span<const std::int64_t> terms, Operation operation) const {
  const std::string result = std::to_string(result_of(terms, operation));
  return terms.size() < 2 ? result : joined(numerals(terms), spaced_sign(operation)) + " = " + result;
}

std::string Names::removals(std::span<const Marks> marks) const {
  std::vector<std::string> parts;
  for (const AlikeCells& group : gather_alike(marks)) {
    parts.push_back(say("removal", {{"digits", all_digits(group.digits)}, {"cells", all_cells(group.cells)}}));
  }
  return joined(parts, say("clause-joint"));
}

std::string Names::limits(std::span<const Marks> marks, Digits in_play) const {
  const Digits every = in_play.empty() ? Digits::up_to(top_digit(*puzzle_)) : in_play;
  std::vector<Marks> shown(marks.begin(), marks.end());
  for (Marks& one : shown) {
    if (one.digits.meets(every)) one.digits &= every;
  }
  std::ranges::sort(shown, {}, &Marks::cell);
  std::vector<std::string> parts;
  for (const AlikeCells& group : gather_alike(shown)) {
    const Digits gone = every - group.digits;
    if (gone.empty()) continue;
    const bool by_loss = is_told_by_loss(group.digits, every, !in_play.empty());
    parts.push_back(say(by_loss ? "limit.not" : "limit.only", {{"count", group.cells.size()},
                                                               {"cells", all_cells(group.cells)},
                                                               {"digits", any_digit(by_loss ? gone : group.digits)}}));
  }
  return joined(parts, say("clause-joint"));
}

std::string Names::conclusion(const Step& step) const {
  if (step.place) return say("place", {{"cell", cell(step.place->cell)}, {"digit", digit(step.place->digit)}});
  return say("remove", {{"removals", removals(step.remove)}});
}

std::string Names::conclusion(const Step& step, Digits digits, std::span<const House> houses) const {
  if (step.remove.size() <= 2) return conclusion(step);
  return say("remove-elsewhere", {{"digits", all_digits(digits)}, {"houses", this->houses(houses)}});
}

bool is_told_by_loss(Digits left, Digits every, bool by_clue) {
  const int gone = (every - left).size();
  // What is left of a clue's digits is not all that the reader has noted, so there the loss is the plainer.
  return by_clue ? gone <= left.size() : gone < left.size() && left.size() > 2;
}

Digits marks_in(std::span<const Marks> list, Cell cell) {
  Digits digits;
  for (const Marks& marks : list) {
    if (marks.cell == cell) digits |= marks.digits;
  }
  return digits;
}

Digits digits_removed(const Step& step) {
  Digits digits;
  for (const Marks& marks : step.remove) digits |= marks.digits;
  return digits;
}

int word_count(std::string_view text) {
  int count = 0;
  bool in_word = false;
  while (!text.empty()) {
    std::size_t gap = 0;
    for (const std::string_view space : {" ", "\n", "\u00a0", "\u202f"}) {
      if (text.starts_with(space)) gap = space.size();
    }
    if (gap == 0 && !in_word) ++count;
    in_word = gap == 0;
    text.remove_prefix(std::max<std::size_t>(gap, 1));
  }
  return count;
}

std::int64_t result_of(std::span<const std::int64_t> terms, Operation operation) {
  if (operation != Operation::multiply) return std::accumulate(terms.begin(), terms.end(), std::int64_t{0});
  return std::accumulate(terms.begin(), terms.end(), std::int64_t{1}, std::multiplies<>());
}

void add_sentence(std::string& paragraph, std::string_view sentence) {
  if (!paragraph.empty() && !sentence.empty()) paragraph += ' ';
  paragraph += sentence;
}

std::string paragraph_of(std::initializer_list<std::string_view> sentences) {
  std::string text;
  for (const std::string_view sentence : sentences) add_sentence(text, sentence);
  return text;
}

}  // namespace cagepress::words
