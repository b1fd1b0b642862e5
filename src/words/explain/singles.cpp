#include "words/explain/singles.hpp"

#include <algorithm>
#include <utility>

#include "words/explain/scene.hpp"
#include "words/explain/signs.hpp"
#include "words/explain/sources.hpp"

namespace cagepress::words {
namespace {

// A single spells out a cage's combinations only if they are this few, and several cages' if all the cages and their
// combinations together are.
constexpr std::size_t most_ways_in_single = 3;
constexpr std::size_t most_cages_and_ways = 8;

// Gathers the clauses of one sentence, each of which accounts for some of what a single needs gone.
class Causes {
 public:
  Causes(const Names& names, const Step& step, const Backdrop& backdrop)
      : names_(names), step_(step), backdrop_(backdrop) {}

  std::string of_naked_single() {
    std::vector<OpenPart> parts;
    for (const int cage : cages_holding(puzzle_, cell_)) parts.push_back(open_part(names_, cage, placed_));
    if (backdrop_.told.empty() && cross(parts)) {
      return names_.say("single.cross", {{"cell", names_.cell(cell_)},
                                         {"first", crossing_run(parts.front())},
                                         {"second", crossing_run(parts.back())},
                                         {"digit", names_.digit(digit_)}});
    }
    const Digits told = marks_in(backdrop_.told, cell_);
    Digits left = every_.without(digit_) - told;
    if (!backdrop_.concluded && !left.empty()) {
      const Digits kept = every_ - told;
      const bool few = kept.size() <= told.size();
      add(few ? "single.that-leaves" : "single.that-removes",
          {{"cell", names_.cell(cell_)}, {"digits", few ? names_.any_digit(kept) : names_.all_digits(told)}});
    }

    // The digits in sight need no arithmetic, so a clue is called on only for what they leave.
    const Digits in_sight = digits_placed(placed_, peers_at(puzzle_, cell_));
    std::ranges::stable_sort(parts, {}, [&](const OpenPart& part) { return (left & part.allowed).size(); });
    for (const OpenPart& part : parts) {
      if (part.allowed.covers(left - in_sight)) continue;
      clauses_.push_back(cage_clause(part, left - part.allowed));
      left &= part.allowed;
    }
    for (const bool is_above : {true, false}) left -= name_sign_against(left - in_sight, is_above);
    std::vector<Marks> unseen{{cell_, left}};
    for (std::string& clause : holder_clauses(names_, holders_of(names_, placed_, unseen)))
      clauses_.push_back(std::move(clause));
    if (!unseen.empty()) {
      add("single.ruled-out", {{"cause", earlier(unseen)}, {"digits", names_.all_digits(unseen.front().digits)}});
    }
    return finished();
  }

  std::string of_hidden_single(House house) {
    std::vector<Cell> left = still_open(placed_, cells_of(puzzle_, house));
    std::erase(left, cell_);
    const std::vector<Cell> told = take(left, [&](Cell cell) { return marks_in(backdrop_.told, cell).has(digit_); });
    if (!backdrop_.concluded && !told.empty()) {
      add("single.that-bars", {{"digit", names_.digit(digit_)}, {"cells", names_.all_cells(told)}});
    }
    name_houses_with_digit(left);
    name_cages_without_room(left);
    name_cells_beyond_digit(left);
    if (!left.empty()) {
      std::vector<Marks> unseen;
      unseen.reserve(left.size());
      for (const Cell cell : left) unseen.push_back({cell, Digits::of(digit_)});
      add("single.barred",
          {{"cause", earlier(unseen)}, {"digit", names_.digit(digit_)}, {"cells", names_.all_cells(left)}});
    }
    return finished();
  }

 private:
  template <class Test>
  static std::vector<Cell> take(std::vector<Cell>& cells, Test test) {
    const auto kept = std::stable_partition(cells.begin(), cells.end(), test);
    std::vector<Cell> taken(cells.begin(), kept);
    cells.erase(cells.begin(), kept);
    return taken;
  }

  void add(std::string_view key, std::initializer_list<Fill> fills) { clauses_.push_back(names_.say(key, fills)); }

  std::string finished() const {
    const bool runs_on = !backdrop_.told.empty() && step_.technique == Technique::naked_single;
    std::string conclusion = runs_on ? names_.conclusion(step_) : wording_of(names_, step_).text();
    if (clauses_.empty()) return conclusion;
    return paragraph_of({names_.say("single.causes", {{"causes", clauses_joined(names_, clauses_)}}), conclusion});
  }

  bool is_read(const OpenPart& part) const { return std::ranges::count(backdrop_.read, part.cage) > 0; }

  bool shows_ways(const OpenPart& part) const {
    return !is_read(part) && !part.fits.empty() && part.fits.size() <= most_ways_in_single;
  }

  // Whose combinations `ways_of` lists.
  std::string subject(const OpenPart& part, const std::string& name) const {
    const bool rest = !part.working.empty() || (part.cells.size() == 1 && !part.placed.empty());
    return rest ? names_.say("named.rest", {{"cage", name}}) : name;
  }

  static bool cross(const std::vector<OpenPart>& parts) {
    return parts.size() == 2 && !parts.front().fits.empty() && !parts.back().fits.empty() &&
           (parts.front().allowed & parts.back().allowed).single();
  }

  std::string crossing_run(const OpenPart& part) const {
    std::string name = subject(part, names_.run(part.cage));
    if (is_read(part) || part.allowed == every_) return name;
    const Digits lost = every_ - part.allowed;
    const std::string ways = shows_ways(part) ? ways_of(names_, part)
                             : lost.size() < part.allowed.size()
                                 ? names_.say("single.without", {{"digits", names_.any_digit(lost)}})
                                 : names_.any_digit(part.allowed);
    return names_.say("single.with-ways", {{"cage", name}, {"ways", ways}});
  }

  std::string cage_clause(const OpenPart& part, Digits lost) const {
    const std::string name = names_.cage(part.cage);
    if (shows_ways(part))
      return names_.say("single.ways", {{"cage", subject(part, name)}, {"ways", ways_of(names_, part)}});
    if (part.allowed.size() <= lost.size()) {
      return names_.say("single.allows", {{"cage", subject(part, name)}, {"digits", names_.any_digit(part.allowed)}});
    }
    return names_.say("single.no-room", {{"count", 1}, {"cages", name}, {"digits", names_.any_digit(lost)}});
  }

  // "columns 2 and 5 already have their 7", for as few houses as bar it from all that they can of `cells`.
  void name_houses_with_digit(std::vector<Cell>& cells) {
    std::vector<House> chosen;
    while (true) {
      House best{};
      std::ptrdiff_t most = 0;
      const auto within = [&](House house) {
        return [this, house](Cell cell) { return std::ranges::count(cells_of(puzzle_, house), cell) > 0; };
      };
      for (const House house : houses_of(puzzle_)) {
        if (!digits_placed(placed_, cells_of(puzzle_, house)).has(digit_)) continue;
        if (const std::ptrdiff_t barred = std::ranges::count_if(cells, within(house)); barred > most) {
          best = house;
          most = barred;
        }
      }
      if (most == 0) break;
      take(cells, within(best));
      chosen.push_back(best);
    }
    if (chosen.empty()) return;
    add("single.have-digit",
        {{"count", chosen.size()}, {"places", names_.houses(chosen)}, {"digit", names_.digit(digit_)}});
  }

  void name_cages_without_room(std::vector<Cell>& cells) {
    std::vector<int> holding;
    std::vector<OpenPart> full;
    for (int cage = 0; cage < std::ssize(puzzle_.cages); ++cage) {
      const std::vector<Cell>& own = puzzle_.cages[cage].cells;
      const auto within = [&](Cell cell) { return std::ranges::count(own, cell) > 0; };
      if (std::ranges::none_of(cells, within)) continue;
      const OpenPart part = open_part(names_, cage, placed_);
      const bool holds = !cages_may_repeat(puzzle_.kind) && digits_placed(placed_, own).has(digit_);
      if (!holds && part.allowed.has(digit_)) continue;
      take(cells, within);
      if (holds) {
        holding.push_back(cage);
      } else {
        full.push_back(part);
      }
    }
    if (!holding.empty()) {
      add("single.have-digit",
          {{"count", holding.size()}, {"places", names_.cages(holding)}, {"digit", names_.digit(digit_)}});
    }
    if (full.size() == 1 && lists_ways(full.front())) {
      clauses_.push_back(cage_clause(full.front(), {}));
    } else if (!full.empty()) {
      add("single.no-room",
          {{"count", full.size()}, {"cages", cages_with_ways(full)}, {"digits", names_.digit(digit_)}});
    }
  }

  // The shortest chain of signs that rules out as many of `digits` as any does. Gives all that it rules out.
  Digits name_sign_against(Digits digits, bool is_above) {
    digits &= barred_by_signs(puzzle_, placed_, cell_, is_above);
    if (digits.empty()) return {};
    const auto barred = [&](const SignReading& reading) { return short_of(puzzle_, reading.reach, is_above); };
    const std::vector<SignReading> readings = sign_readings(puzzle_, placed_, cell_, is_above);
    const auto enough = std::ranges::find_if(readings, [&](const auto& one) { return barred(one).covers(digits); });
    clauses_.push_back(sign_clause(names_, *enough));
    return barred(*enough);
  }

  void name_cells_beyond_digit(std::vector<Cell>& cells) {
    for (const bool is_above : {true, false}) {
      const std::vector<Cell> beyond =
          take(cells, [&](Cell cell) { return barred_by_signs(puzzle_, placed_, cell, is_above).has(digit_); });
      if (beyond.empty()) continue;
      add(sign_key(is_above) + "beyond", {{"cells", names_.all_cells(beyond)}, {"digit", names_.digit(digit_)}});
    }
  }

  bool lists_ways(const OpenPart& part) const { return shows_ways(part) && part.cells.size() > 1; }

  // "the 11 cage at r1c1 (1+2+3+5) and the 30 cage at r1c5 (6+7+8+9)", or just where they are.
  std::string cages_with_ways(const std::vector<OpenPart>& parts) const {
    std::vector<int> cages;
    std::size_t ways = 0;
    for (const OpenPart& part : parts) {
      cages.push_back(part.cage);
      ways += lists_ways(part) ? part.fits.size() : 0;
    }
    if (ways == 0 || cages.size() + ways > most_cages_and_ways) return names_.cages(cages);
    return names_.language().all_of(words_for(parts, [&](const OpenPart& part) {
      std::string name = names_.cage(part.cage);
      if (!lists_ways(part)) return name;
      return names_.say("single.with-ways", {{"cage", subject(part, name)}, {"ways", ways_of(names_, part)}});
    }));
  }

  // "earlier work on row 2": what took the candidates that nothing in the grid accounts for.
  std::string earlier(const std::vector<Marks>& unseen) const {
    const auto places = places_behind(names_, names_.story().before, unseen);
    // A cage is not worth naming twice.
    const auto is_named = [&](const std::string& place) {
      return std::ranges::any_of(clauses_,
                                 [&](const std::string& clause) { return clause.find(place) != std::string::npos; });
    };
    if (!places || places->size() > most_steps_recalled || names_.brief() || std::ranges::any_of(*places, is_named)) {
      return names_.say("single.earlier");
    }
    return names_.say("single.earlier-at", {{"places", names_.language().all_of(*places)}});
  }

  const Names& names_;
  const Step& step_;
  const Backdrop& backdrop_;
  const Puzzle& puzzle_ = names_.puzzle();
  const Grid& placed_ = names_.story().placed;
  const Cell cell_ = step_.place->cell;
  const Digit digit_ = step_.place->digit;
  const Digits every_ = Digits::up_to(top_digit(puzzle_));
  std::vector<std::string> clauses_;
};

}  // namespace

bool is_single(const Step& step) {
  return step.place && (step.technique == Technique::naked_single || step.technique == Technique::hidden_single);
}

bool fills_last_cell(const Names& names, const Grid& placed, const Step& step) {
  if (!step.place) return false;
  if (std::holds_alternative<Combinations>(step.facts)) return true;
  return is_single(step) && !placed.empty() &&
         (house_closed_by(names.puzzle(), placed, step) || cage_closed_by(names, placed, step.place->cell));
}

std::optional<House> house_closed_by(const Puzzle& puzzle, const Grid& placed, const Step& step) {
  const auto closed = [&](House house) { return still_open(placed, cells_of(puzzle, house)).size() == 1; };
  if (const auto* hidden = std::get_if<InHouse>(&step.facts); hidden != nullptr && closed(hidden->house)) {
    return hidden->house;
  }
  const std::span<const House> houses = houses_at(puzzle, step.place->cell);
  const auto found = std::ranges::find_if(houses, closed);
  return found == houses.end() ? std::nullopt : std::optional(*found);
}

std::optional<OpenPart> cage_closed_by(const Names& names, const Grid& placed, Cell cell) {
  for (const int cage : cages_holding(names.puzzle(), cell)) {
    if (still_open(placed, names.puzzle().cages[cage].cells).size() != 1) continue;
    if (OpenPart part = open_part(names, cage, placed); part.allowed.single()) return part;
  }
  return std::nullopt;
}

Wording reason_for(const Names& names, const Step& step, std::monostate /*facts*/) {
  if (!step.place) return {names.conclusion(step)};
  return {
      names.say("naked-single", {{"cell", names.cell(step.place->cell)}, {"digit", names.digit(step.place->digit)}})};
}

Wording reason_for(const Names& names, const Step& step, const InHouse& facts) {
  if (!step.place) return {names.conclusion(step)};
  return {names.say("hidden-single", {{"house", names.house(facts.house)},
                                      {"cell", names.cell(step.place->cell)},
                                      {"digit", names.digit(step.place->digit)}})};
}

std::string single_reason(const Names& names, const Step& step, const Backdrop& backdrop) {
  const auto [cell, digit] = *step.place;
  const Grid& placed = names.story().placed;
  if (backdrop.told.empty()) {
    if (const std::optional<House> house = house_closed_by(names.puzzle(), placed, step)) {
      return names.say("single.last",
                       {{"house", names.house(*house)}, {"cell", names.cell(cell)}, {"digit", names.digit(digit)}});
    }
    if (const std::optional<OpenPart> part = cage_closed_by(names, placed, cell)) {
      return last_cell_of(names, *part, digit);
    }
  }
  Causes causes(names, step, backdrop);
  const auto* hidden = std::get_if<InHouse>(&step.facts);
  return hidden != nullptr ? causes.of_hidden_single(hidden->house) : causes.of_naked_single();
}

}  // namespace cagepress::words
