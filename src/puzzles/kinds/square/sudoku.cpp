#include "puzzles/kinds/square/sudoku.hpp"

#include <algorithm>
#include <array>

#include "puzzles/kinds/chance.hpp"
#include "puzzles/search/count.hpp"

namespace cagepress::kinds::square {
namespace {

/// How many digits a grid of so many white cells gives.
struct Givens {
  int cells = 0;
  std::array<Interval, 5> easy{};  ///< By level alone, and then by difficulty.
  Interval usual{};                ///< Above `easy`, about as published.
};

const Givens& givens_of(const Fill& fill) {
  // clang-format off
  static constexpr auto rows = std::to_array<Givens>({
      { 16, {{{4, 8},     {9, 11},    {6, 8},     {4, 6},     {4, 4}}},     {4, 4}},
      { 25, {{{7, 10},    {13, 15},   {10, 12},   {7, 9},     {6, 7}}},     {5, 8}},
      { 36, {{{12, 16},   {20, 22},   {15, 18},   {12, 14},   {10, 12}}},   {8, 10}},
      { 49, {{{17, 21},   {27, 30},   {21, 25},   {17, 20},   {14, 17}}},   {12, 16}},
      { 64, {{{25, 30},   {35, 38},   {29, 33},   {25, 28},   {22, 25}}},   {18, 24}},
      { 81, {{{32, 38},   {44, 48},   {37, 42},   {32, 36},   {28, 32}}},   {22, 26}},
      {144, {{{66, 74},   {84, 92},   {74, 82},   {66, 72},   {60, 66}}},   {58, 66}},
      {256, {{{130, 142}, {158, 170}, {140, 152}, {130, 138}, {120, 130}}}, {112, 120}},
      {369, {{{150, 170}, {200, 216}, {172, 190}, {150, 166}, {134, 150}}}, {122, 134}},
  });
  // clang-format on
  return *std::ranges::find(rows, fill.geometry().cells.size(), &Givens::cells);
}

int fewest_givens_for(const Fill& fill, const Request& request, Random& random) {
  if (request.level != Level::easy || request.difficulty > 4 || (request.teach && request.difficulty == 0)) return 0;
  const Interval range = givens_of(fill).easy[request.difficulty];
  return random.between(range.least, range.most);
}

/// Counting is quick on a plain grid, and on any small one it is quicker than what-ifs that lead nowhere.
bool is_proved_by_counting(const Request& request) {
  return is_plain(request) || (request.level >= Level::expert && !is_wide(request));
}

}  // namespace

SudokuDraft::SudokuDraft(const Fill& fill, const Request& request, Random& random)
    : fill_(fill),
      omissions_(fill),
      symmetric_(request.symmetric),
      fewest_givens_(fewest_givens_for(fill, request, random)),
      givens_(fill.geometry().cells) {
  const Judge judge(aim_of(request));
  if (!is_proved_by_counting(request)) proof_ = judge.aim().finishes;
  WideCells batch;
  for (const Cell cell : fill_.loopholes(random)) batch |= with_twin(cell);
  if (take_away(batch)) loopholes_ = batch;
  // The first half or so can nearly always go, so one proof serves for all of them.
  if (proof_ || !take_away_batch(50, random)) take_away_batch(40, random);
  const Interval usual = givens_of(fill_).usual;
  const int wanted = proof_ && !judge.aim().obstacles.empty() ? random.between(usual.least, usual.most) : 0;
  if (dig(judge, wanted, random)) pad(judge, wanted, random);
}

WideCells SudokuDraft::with_twin(Cell cell) const {
  WideCells cells = WideCells::of(cell);
  if (symmetric_) cells.add(fill_.opposite(cell));
  return cells;
}

/// Good until the thread's next call.
const Puzzle& SudokuDraft::written() const {
  thread_local Puzzle puzzle;
  if (house_layout(puzzle) != fill_.geometry().layout) puzzle = fill_.blank();
  write(puzzle);
  return puzzle;
}

bool SudokuDraft::has_one_answer() const {
  if (!keeps_one_answer_) return true;
  return proof_ ? is_finished_by(written(), *proof_) : search::count(written()).verdict == Verdict::unique;
}

/// Whether the givens alone show singles at all these open cells, and the proof may use them.
bool SudokuDraft::are_evident(const WideCells& cells) const {
  if (proof_ && !proof_->techniques.covers(kin::singles)) return false;
  for (const Cell cell : cells) {
    if (!omissions_.is_evident(fill_, cell, givens_)) return false;
  }
  return true;
}

bool SudokuDraft::are_ambiguous(const WideCells& cells, const WideCells& givens) const {
  if (!keeps_one_answer_ || fill_.cell_count() > most_cells) return false;
  for (const Cell cell : cells.narrow()) {
    if (omissions_.is_ambiguous(fill_, cell, givens.narrow())) return true;
  }
  return false;
}

/// Takes these givens away if one answer remains.
bool SudokuDraft::take_away(const WideCells& cells) {
  givens_ -= cells;
  if (givens_.size() >= fewest_givens_ && !are_ambiguous(cells, givens_) && (are_evident(cells) || has_one_answer()))
    return true;
  givens_ |= cells;
  return false;
}

/// Takes givens away until this share of the cells is empty, if one answer remains.
bool SudokuDraft::take_away_batch(int percent, Random& random) {
  const int kept = std::max(fewest_givens_ + 1, fill_.geometry().cells.size() * (100 - percent) / 100);
  const WideCells before = givens_;
  for (WideCells untried = givens_; givens_.size() > kept && !untried.empty();) {
    const WideCells pair = with_twin(any_of(untried, random));
    untried -= pair;
    if (!are_ambiguous(pair, givens_ - pair)) givens_ -= pair;
  }
  if (has_one_answer()) return true;
  givens_ = before;
  return false;
}

/// Takes away every given that can go, or stops and says so once it is hard enough with no more than are wanted.
bool SudokuDraft::dig(const Judge& judge, int wanted, Random& random) {
  for (WideCells untried = givens_; !untried.empty();) {
    const WideCells pair = with_twin(any_of(untried, random));
    untried -= pair;
    if (take_away(pair) && givens_.size() <= wanted && judge.is_hard_enough(written())) return true;
  }
  return false;
}

/// Digging goes on until a draft is hard enough, often to fewer givens than are wanted. This puts back some that leave
/// it so.
void SudokuDraft::pad(const Judge& judge, int wanted, Random& random) {
  WideCells untried = fill_.geometry().cells - givens_ - loopholes_;
  for (int tries = 2 * (wanted - givens_.size()); tries > 0 && givens_.size() < wanted && !untried.empty(); --tries) {
    const WideCells pair = with_twin(any_of(untried, random));
    untried -= pair;
    givens_ |= pair;
    if (!judge.is_hard_enough(written())) givens_ -= pair;
  }
}

bool SudokuDraft::change(Cell cell, Random& random) {
  if (fill_[cell] == 0 || loopholes_.has(cell)) return false;
  if (random.percent(20)) {
    const WideCells changed = fill_.disturb(cell, random);
    if (!changed.meets(givens_) || changed.meets(loopholes_) || !has_one_answer()) return false;
    omissions_ = Omissions(fill_);
    return true;
  }
  if (givens_.has(cell)) return take_away(with_twin(cell));
  const WideCells before = givens_;
  give(cell);
  return random.percent(keeps_one_answer_ ? 10 : 30) || take_away(with_twin(any_of(before, random)));
}

int SudokuDraft::blemish() const { return (fill_.side() > 6 ? 4 : 30) * givens_.size(); }

void SudokuDraft::write(Puzzle& puzzle) const {
  puzzle.givens.assign(fill_.cell_count(), 0);
  for (const Cell cell : givens_) puzzle.givens[cell] = static_cast<std::uint8_t>(fill_[cell]);
}

namespace {

std::optional<SudokuDraft> sample_from(const Fill& fill, const Request& request, Random& random) {
  constexpr int least_help = 4;
  SudokuDraft draft(fill, request, random);
  Puzzle puzzle = fill.blank();
  draft.write(puzzle);
  const Judge judge(aim_of(request));
  std::optional<WideCells> open = judge.open_if_hard_enough(puzzle);
  if (!open) return std::nullopt;
  int spare = 3;
  for (WideCells untried = *open; !open->empty();) {
    if (untried.empty()) return std::nullopt;
    const Cell cell = any_of(untried, random);
    untried -= draft.with_twin(cell);
    SudokuDraft next = draft;
    next.give(cell);
    next.write(puzzle);
    const std::optional<WideCells> still_open = judge.open_if_hard_enough(puzzle);
    if (!still_open) continue;
    // A given that leaves the puzzle too hard is kept only if it has helped, since there are few to spare.
    if (!still_open->empty() && (spare == 1 || still_open->size() + least_help > open->size())) continue;
    draft = next;
    open = still_open;
    untried = *open;
    --spare;
  }
  return draft;
}

}  // namespace

std::optional<SudokuDraft> sample_sudoku(const Request& request, Random& random) {
  const Fill fill(request, random);
  std::optional<SudokuDraft> draft;
  // A jigsaw takes longer to fill than to dig.
  for (int tries = request.variant == Variant::jigsaw ? 8 : 1; tries > 0 && !draft; --tries) {
    draft = sample_from(fill, request, random);
  }
  return draft;
}

std::optional<SudokuDraft> climb_sudoku(const Request& request, Random& random) {
  SudokuDraft draft(request, random);
  Puzzle puzzle = draft.fill().blank();
  const Judge judge(aim_of(request));
  const int cells = cell_count(puzzle);
  const int worth_judging = 24 * cells;
  int height = 0;
  int highest = 0;
  for (int idle = 0; idle < 10 * cells; ++idle) {
    SudokuDraft next = draft;
    if (!next.change(random.below(cells), random)) continue;
    next.write(puzzle);
    const int doubt = doubt_after(puzzle, techniques_of(request.family(), Level::medium));
    if (doubt + tolerance(random, 40) < height) continue;
    if (doubt != height && doubt > worth_judging && judge.open_if_hard_enough(puzzle) == WideCells{}) return next;
    draft = next;
    height = doubt;
    if (doubt > highest) idle = 0;
    highest = std::max(highest, doubt);
  }
  return std::nullopt;
}

}  // namespace cagepress::kinds::square
