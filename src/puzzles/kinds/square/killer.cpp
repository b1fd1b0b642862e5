#include "puzzles/kinds/square/killer.hpp"

#include <utility>

#include "base/stop.hpp"

namespace cagepress::kinds::square {
namespace {

constexpr int usual_triples = 45;  ///< As `tile` takes it.

int givens_for(const Request& request) {
  if (!is_for_beginners(request)) return 0;
  const bool first = request.difficulty == 1;
  return request.rows == 9 ? (first ? 12 : 6) : request.rows == 6 ? (first ? 6 : 2) : (first ? 4 : 0);
}

Interval cages_for(const Request& request, Random& random) {
  const int cells = request.rows * request.cols;
  if (givens_for(request) > 0) return {2 * cells / 5, cells / 2};
  // By level; a Killer has no `master`.
  constexpr std::array most_at_six{16, 14, 13, 12, 0, 12};
  constexpr std::array most_at_nine{36, 31, 29, 29, 0, 29};
  const int level = static_cast<int>(request.level);
  // Mirrored cages come in pairs about a centre cage, so an even limit gives one fewer.
  const bool at_limit = request.level == Level::easy || request.level == Level::hard || random.percent(50);
  const int ceiling = request.variant == Variant::classic ? cells : 35;
  const int most = request.rows == 4   ? random.between(5, 8)
                   : request.rows == 6 ? most_at_six[level] - random.below(3)
                                       : std::min(most_at_nine[level], ceiling) - (at_limit ? 0 : 2);
  return {most - (request.level == Level::easy && request.rows == 9 ? 3 : 2), most};
}

int largest_cage_for(const Request& request) {
  if (givens_for(request) > 0) return 3;
  if (request.rows < 9) return request.level <= Level::medium ? 4 : 5;
  return request.level == Level::easy ? 4 : request.level <= Level::hard ? 5 : 6;
}

}  // namespace

KillerDraft::KillerDraft(const Fill& fill, const Request& request)
    : fill_(fill),
      tiling_(request.rows),
      allowed_(aim_of(request).finishes),
      symmetric_(request.symmetric),
      small_sums_(request.difficulty == 1),
      largest_cage_(largest_cage_for(request)),
      opening_cells_(request.level == Level::easy     ? 0
                     : request.level == Level::medium ? 1
                                                      : 2) {}

KillerDraft::KillerDraft(const Request& request, Random& random) : KillerDraft(Fill(request, random), request) {
  const Interval cages = cages_for(request, random);
  const int givens = givens_for(request);
  const bool needs_door = request.rows == largest_side && request.level == Level::easy && givens == 0;
  const int triples = request.difficulty == 1 ? 0 : needs_door ? 12 : usual_triples;
  while ((needs_door && !plant_door(random)) || !tile(cages, triples, random)) {
    stop_if_asked();
    tiling_ = Tiling(request.rows);
    door_ = {};
    if (random.percent(20)) fill_ = Fill(request, random);
  }
  while (givens_.size() < givens) give(random.below(fill_.cell_count()));
  count_openings();
  trades_ = find_trades();
  // Most fresh drafts have a trade or lack an opening, and neither takes a solve to see or to mend.
  for (int tries = 0; tries < fill_.cell_count() && !(trades_ | flaws()).empty(); ++tries) {
    KillerDraft next = *this;
    const Cell cell = any_of(trades_.empty() ? flaws() : trades_, random);
    if (next.change(cell, random) && next.blemish() <= blemish()) *this = next;
  }
}

std::optional<KillerDraft> KillerDraft::around(std::span<const Cells> cages, const Fill& fill, const Request& request,
                                               Random& random) {
  constexpr int most_tries = 40;
  KillerDraft planted(fill, request);
  for (const Cells cage : cages) {
    planted.draw(cage);
    planted.door_ |= planted.with_twins(cage);
  }
  const Interval count = cages_for(request, random);
  for (int tries = 0; tries < most_tries; ++tries) {
    KillerDraft draft = planted;
    if (!draft.tile(count, usual_triples, random)) continue;
    draft.count_openings();
    draft.trades_ = draft.find_trades();
    return draft;
  }
  return std::nullopt;
}

/// Without givens or the rule of 45, three steps reach a digit in only one way: two cages fill all but one cell of a
/// house, and neither can hold some digit. So this draws two such cages, and names the digits to make one sum low and
/// the other high.
bool KillerDraft::plant_door(Random& random) {
  const Cells house = random.pick(fill_.geometry().houses).mask;
  if (symmetric_ && house.meets(opposite(house))) return false;
  const Cell last = any_of(house, random);
  door_ = house - Cells::of(last);
  const int size = random.percent(70) ? 4 : random.percent(50) ? 3 : 5;
  Cells low = Cells::of(any_of(door_, random));
  while (low.size() < size && tiling_.beside(low).meets(door_)) low.add(any_of(tiling_.beside(low) & door_, random));
  const Cells high = door_ - low;
  if (low.size() < size || !tiling_.is_connected(high)) return false;

  const Digit left_over = size + random.below(3);
  Digits unused = Digits::up_to(largest_side).without(left_over);
  std::array<Digit, largest_side + 1> names{};
  names[fill_[last]] = left_over;
  for (Cells cage : {low, high}) {
    draw(cage);
    while (!cage.empty()) {
      const Cell cell = any_of(cage, random);
      cage -= Cells::of(cell);
      names[fill_[cell]] = unused.lowest();
      unused.remove(unused.lowest());
    }
  }
  fill_.rename(names);
  door_ = with_twins(door_);
  return true;
}

/// Gives the cell's digit, and its twin's, unless its cage has one given already.
bool KillerDraft::give(Cell cell) {
  if (tiling_.cage_at(cell).meets(givens_) || tiling_.cage_at(cell).has(fill_.opposite(cell))) return false;
  givens_ |= with_twins(Cells::of(cell));
  return true;
}

Cells KillerDraft::with_twins(Cells cells) const { return symmetric_ ? cells | opposite(cells) : cells; }

Cells KillerDraft::opposite(Cells cells) const {
  Cells turned;
  for (const Cell cell : cells) turned.add(fill_.opposite(cell));
  return turned;
}

/// Whether these cells, and with symmetry those opposite, are few enough and repeat no digit.
bool KillerDraft::can_be_cage(Cells cells) const {
  const int size = cells.size();
  if (size < 2 || size > largest_cage_ || cells.meets(door_) || (cells & givens_).size() > 1) return false;
  Digits own;
  Digits turned;
  for (const Cell cell : cells) {
    own.add(fill_[cell]);
    turned.add(fill_[fill_.opposite(cell)]);
  }
  const auto will_do = [&](Digits digits) {
    return digits.size() == size && (!small_sums_ || digits.sum() < 2 * fill_.side());
  };
  return will_do(own) && (!symmetric_ || will_do(turned));
}

void KillerDraft::draw(Cells cage) {
  tiling_.draw(cage);
  if (symmetric_) tiling_.draw(opposite(cage));
}

/// Joins lone cells, the most enclosed first, and then small cages until few enough are left. `triples` is the
/// percentage of new cages that take a third cell.
bool KillerDraft::tile(Interval cages, int triples, Random& random) {
  Cells lone = tiling_.all() - door_;
  const Cell centre = fill_.cell_count() / 2;
  while (!lone.empty()) {
    const bool at_centre = symmetric_ && centre == fill_.opposite(centre) && lone.has(centre);
    const Cell cell = at_centre ? centre : tiling_.most_enclosed(lone, random);
    if (!join_to_neighbour(cell, random)) return false;
    if (random.percent(triples)) add_lone_cell(cell, lone, random);
    lone -= tiling_.cage_at(cell);
    if (symmetric_) lone -= tiling_.cage_at(fill_.opposite(cell));
  }
  for (int tries = 0; tiling_.count() > cages.most; ++tries) {
    if (tries == fill_.cell_count()) return false;
    join_to_neighbour(any_of(tiling_.heads(), random), random);
  }
  return tiling_.count() >= cages.least;
}

/// Makes a new domino a cage of three, if it can. Joining dominoes alone would make every larger cage even.
void KillerDraft::add_lone_cell(Cell cell, Cells lone, Random& random) {
  const Cells near = tiling_.beside(tiling_.cage_at(cell)) & lone;
  if (near.empty()) return;
  const Cells three = tiling_.cage_at(cell) | Cells::of(any_of(near, random));
  const bool has_own_twin = !symmetric_ || (lone.covers(three) && !three.meets(opposite(three)));
  if (has_own_twin && can_be_cage(three)) draw(three);
}

/// Joins the cell's cage to a small one beside it, and by choice to one in the same box: cages that keep to the
/// boxes leave few innies and outies.
bool KillerDraft::join_to_neighbour(Cell cell, Random& random) {
  const Cells own = tiling_.cage_at(cell);
  Cells best;
  int best_cost = 1000;
  for (const Cell neighbour : tiling_.beside(own)) {
    Cells joined = own | tiling_.cage_at(neighbour);
    if (symmetric_ && joined.meets(opposite(joined))) joined |= opposite(joined);
    if (!can_be_cage(joined)) continue;
    const bool same_box = (fill_.geometry().around[cell].houses & fill_.geometry().around[neighbour].houses).size() > 1;
    const int cost = 8 * joined.size() + random.below(8) - (same_box ? 2 : 0);
    if (cost >= best_cost) continue;
    best = joined;
    best_cost = cost;
  }
  if (!best.empty()) draw(best);
  return !best.empty();
}

/// Where two digits could trade places unnoticed: cages that hold both, and that between them have both or neither in
/// every house. Such a draft has a second answer. Starting from all pairs of cells in a cage, this drops those that
/// break the rule until none does.
Cells KillerDraft::find_trades() const {
  constexpr int most_pairs = most_cells * (largest_side - 1) / 2;
  std::array<std::array<std::uint8_t, 2>, most_pairs> pairs;
  std::size_t count = 0;
  Cells later = tiling_.all() - givens_;
  for (const Cell one : tiling_.all() - givens_) {
    later -= Cells::of(one);
    for (const Cell other : tiling_.cage_at(one) & later)
      pairs[count++] = {static_cast<std::uint8_t>(one), static_cast<std::uint8_t>(other)};
  }
  const auto houses_of = [&](Cell cell) { return fill_.geometry().around[cell].houses; };
  for (std::size_t before = 0; count != before;) {
    before = std::exchange(count, 0);
    // The houses in which one digit is paired with another.
    std::array<std::array<logic::Houses, largest_side + 1>, largest_side + 1> paired{};
    for (const auto [one, other] : std::span(pairs).first(before)) {
      paired[fill_[one]][fill_[other]] |= houses_of(one);
      paired[fill_[other]][fill_[one]] |= houses_of(other);
    }
    for (const auto [one, other] : std::span(pairs).first(before)) {
      const logic::Houses both = paired[fill_[one]][fill_[other]] & paired[fill_[other]][fill_[one]];
      pairs[count] = {one, other};
      count += both.covers(houses_of(one) | houses_of(other)) ? 1 : 0;
    }
  }
  Cells trades;
  for (const auto [one, other] : std::span(pairs).first(count)) trades |= Cells::of(one) | Cells::of(other);
  return trades;
}

bool KillerDraft::change(Cell cell, Random& random) {
  if (!change_freely(cell, random)) return false;
  const int before = trades_.size();
  trades_ = find_trades();
  return trades_.size() <= before;
}

bool KillerDraft::change_freely(Cell cell, Random& random) {
  if (!givens_.empty() && random.percent(25)) {
    givens_ -= with_twins(Cells::of(any_of(givens_, random)));
    return give(cell);
  }
  if (random.percent(30)) return change_digits(cell, random);
  const Cells others = tiling_.beside(cell) - tiling_.cage_at(cell);
  if (others.empty()) return false;
  const Cell neighbour = any_of(others, random);
  const bool changed = random.percent(40)   ? split_again(cell, neighbour, random)
                       : random.percent(50) ? move_cell(cell, neighbour)
                                            : move_cell(neighbour, cell);
  if (changed) count_openings();
  return changed;
}

/// Moves a cell into its neighbour's cage.
bool KillerDraft::move_cell(Cell cell, Cell neighbour) {
  Cells from = tiling_.cage_at(cell) - Cells::of(cell);
  Cells to = tiling_.cage_at(neighbour) | Cells::of(cell);
  if (symmetric_) {
    const Cell twin = fill_.opposite(cell);
    if (twin == cell || to.has(twin)) return false;
    from -= Cells::of(twin);
    if (to.has(fill_.opposite(neighbour))) to.add(twin);
  }
  if (!can_be_cage(from) || !can_be_cage(to) || !tiling_.is_connected(from)) return false;
  draw(from);
  draw(to);
  return true;
}

/// Draws the border between two cages afresh.
bool KillerDraft::split_again(Cell cell, Cell neighbour, Random& random) {
  const Cells both = tiling_.cage_at(cell) | tiling_.cage_at(neighbour);
  if (symmetric_ && both.meets(opposite(both))) return false;
  Cells part = Cells::of(any_of(both, random));
  for (int size = random.between(2, both.size() / 2); size > 1; --size) {
    part.add(any_of(tiling_.beside(part) & both, random));
  }
  const Cells rest = both - part;
  if (part == tiling_.cage_at(part.front())) return false;
  if (!can_be_cage(part) || !can_be_cage(rest) || !tiling_.is_connected(rest)) return false;
  draw(part);
  draw(rest);
  return true;
}

bool KillerDraft::change_digits(Cell cell, Random& random) {
  const Cells changed = fill_.disturb(cell, random).narrow();
  for (const Cell link : changed) {
    if (!can_be_cage(tiling_.cage_at(link))) return false;
  }
  return !changed.empty();
}

/// An opening is a few innies or outies whose total the rule of 45 gives before any digit is placed.
void KillerDraft::count_openings() {
  if (opening_cells_ == 0) return;
  if (regions_ == nullptr) regions_ = &logic::regions_of(fill_.blank());
  missing_openings_ = fill_.side() == largest_side ? 2 * opening_cells_ : 1;
  std::array<Cells, 4 * largest_side> reach{};
  for (int house = 0; house < std::ssize(fill_.geometry().houses); ++house) {
    for (const Cell cell : fill_.geometry().houses[house].cells) reach[house] |= tiling_.cage_at(cell);
  }
  Cells opened;
  for (const logic::Region& region : regions_->list) {
    Cells outies;
    for (const int house : region.houses) outies |= reach[house];
    outies -= region.cells;
    Cells innies;
    for (Cells left = outies; !left.empty() && innies.size() <= opening_cells_; left -= tiling_.cage_at(left.front())) {
      innies |= tiling_.cage_at(left.front()) & region.cells;
    }
    for (const auto& [cells, technique] : {std::pair{innies, Technique::innies}, {outies, Technique::outies}}) {
      const bool is_allowed =
          allowed_.techniques.has(technique) && (region.houses.size() == 1 || !allowed_.in_one_house.has(technique));
      if (!is_allowed || cells.size() > opening_cells_ || opened.covers(cells)) continue;
      opened |= cells;
      if (--missing_openings_ == 0) return;
    }
  }
}

int KillerDraft::blemish() const { return 64 * missing_openings_; }

void KillerDraft::write(Puzzle& puzzle) const {
  tiling_.write(puzzle);
  for (Cage& cage : puzzle.cages) {
    cage.target = 0;
    for (const Cell cell : cage.cells) cage.target += fill_[cell];
  }
  if (givens_.empty()) return;
  puzzle.givens.assign(fill_.cell_count(), 0);
  for (const Cell cell : givens_) puzzle.givens[cell] = static_cast<std::uint8_t>(fill_[cell]);
}

}  // namespace cagepress::kinds::square
