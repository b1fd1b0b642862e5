#include "words/explain/brief.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "words/explain/cell_letters.hpp"
#include "words/explain/narrator.hpp"
#include "words/explain/open_part.hpp"
#include "words/explain/passages.hpp"
#include "words/explain/singles.hpp"

namespace cagepress::words {
namespace {

// More digits than this are easier to take in from a diagram, and more steps are never quickly told.
constexpr std::size_t most_digits_listed = 4;
constexpr std::size_t most_steps_told = 8;

// A step's own reason is worth this many words over the usual, since its outline leaves the work to the reader.
constexpr int reason_overrun = 20;

// As it is read beside its diagram.
int pictured_length(const Names& names, std::string text) {
  point_with_letters(names, {0, 0, names.puzzle().rows, names.puzzle().cols}, std::array{&text});
  return word_count(text);
}

// A what-if is told link by link, or else in outline.
Detail detail_for(const Step& step) {
  return std::holds_alternative<WhatIf>(step.facts) ? Detail::full : Detail::brief;
}

std::string breakdown_of(const Names& names, const Contradiction& end) {
  const Language& language = names.language();
  if (end.form == Contradiction::Form::empty_cell)
    return language.say("hints.what-if.empty-cell", {{"cell", names.cell(end.cell)}});
  if (end.form == Contradiction::Form::no_home)
    return language.say("hints.what-if.no-home",
                        {{"house", names.house(end.house)}, {"digit", names.digit(end.digit)}});
  if (end.form == Contradiction::Form::broken_cage || !end.sum)
    return language.say("hints.what-if.broken-cage", {{"cage", names.cage(end.cage)}});
  return language.say("hints.what-if.broken-sum", {{"houses", names.houses(end.sum->houses)}});
}

// Where it starts, as many of the digits that it forces as there is room for, and where it breaks down.
std::string what_if_outline(const Names& names, const WhatIf& facts, int room) {
  const Language& language = names.language();
  const Contradiction& end = facts.contradiction;
  std::vector<std::string> forced;
  for (const Step& link : facts.chain) {
    // A digit that is forced on a cell which cannot take it is the breakdown itself.
    const bool breaks = end.form == Contradiction::Form::empty_cell && link.place && link.place->cell == end.cell;
    if (link.place && !breaks) forced.push_back(names.cell(link.place->cell) + "=" + names.digit(link.place->digit));
  }
  const std::string breakdown = breakdown_of(names, end);
  // A chain that forces no digit is told by the places that it goes through on its way.
  constexpr std::size_t most_places = 3;
  std::vector<std::string> places = places_of(names, facts.chain);
  std::erase_if(places, [&](const std::string& place) { return breakdown.find(place) != std::string::npos; });
  const bool names_places =
      !places.empty() && places.size() <= most_places && word_count(language.all_of(places)) <= room / 2;
  const char* unforced = names_places ? "hints.what-if.through" : "hints.what-if.follow";
  const auto told = [&](std::size_t count) {
    const char* key = count == 0              ? unforced
                      : count < forced.size() ? "hints.what-if.forces-some"
                                              : "hints.what-if.forces";
    return language.say(key, {{"cell", names.cell(facts.assumption.cell)},
                              {"digit", names.digit(facts.assumption.digit)},
                              {"digits", joined(std::span(forced).first(count), ", ")},
                              {"places", language.all_of(places)},
                              {"breakdown", breakdown}});
  };
  constexpr int fewest_forced = 3;
  const int each = forced.empty() ? 1 : word_count(forced.front());
  const int spare =
      std::max(fewest_forced, (room - word_count(told(std::min<std::size_t>(1, forced.size())))) / each + 1);
  return told(std::min<std::size_t>(spare, forced.size()));
}

std::string outline_of(const Names& names, Step step, int room) {
  if (const auto* what_if = std::get_if<WhatIf>(&step.facts)) return what_if_outline(names, *what_if, room);
  const std::string where = Narrator(names.puzzle(), names.language()).nudge(step);
  constexpr std::size_t most_cells_concluded = 4;
  if (step.remove.size() > most_cells_concluded) step.remove.resize(most_cells_concluded);
  return paragraph_of({where, names.conclusion(step)});
}

void restore_digits_named(const Step& step, Position& position) {
  for (const Marks& marks : step.remove) position.candidates[marks.cell] |= marks.digits;
  if (step.place) position.candidates[step.place->cell].add(step.place->digit);
  if (const auto* what_if = std::get_if<WhatIf>(&step.facts)) {
    for (const Step& link : what_if->chain) restore_digits_named(link, position);
  }
}

// Keeps the removals that `wanted` has for their cells, unless that would leave none.
template <class Wanted>
void narrow_removals(Step& step, const Wanted& wanted) {
  std::vector<Marks> kept;
  for (const Marks& marks : step.remove) {
    if (const Digits digits = marks.digits & wanted(marks.cell); !digits.empty()) kept.push_back({marks.cell, digits});
  }
  if (!kept.empty()) step.remove = std::move(kept);
}

// A trace removes only what it needs to. Nobody pencils in a digit that the cell's own clue rules out.
void thin_notes(const Names& names, Scene& scene) {
  const Puzzle& puzzle = names.puzzle();
  Position& position = scene.position;
  const std::vector<Step> steps = scene.steps();
  std::vector<Cell> touched;
  for (const Step& step : steps) add_cells(touched, cells_touched(step));
  const auto is_touched = [&](Cell cell) { return std::ranges::count(touched, cell) > 0; };
  for (int cage = 0; cage < std::ssize(puzzle.cages); ++cage) {
    const std::vector<Cell>& cells = puzzle.cages[cage].cells;
    if (puzzle.cages[cage].target == 0 || std::ranges::none_of(cells, is_touched)) continue;
    const Digits allowed = open_part(names, cage, position.placed).allowed;
    for (const Cell cell : cells) {
      if (position.placed[cell] == 0) position.candidates[cell] &= allowed;
    }
  }
  narrow_removals(scene.step, [&](Cell cell) { return position.candidates[cell]; });
  for (const Step& step : scene.steps()) restore_digits_named(step, position);
}

// The other digits are not the hint's to give away.
void hide_digits_not_needed(const Puzzle& puzzle, Scene& scene, const Grid& known) {
  Grid shown = known;
  Grid& placed = scene.position.placed;
  std::vector<Cell> needed;
  for (const Step& step : scene.steps()) {
    add_cells(needed, cells_touched(step));
    if (!std::holds_alternative<Sum>(step.facts)) add_cells(needed, cells_in(puzzle, step.cages));
    // Candidates stand in for the digits that leave them.
    if (!scene.noted) add_cells(needed, witnesses(puzzle, placed, step));
  }
  for (const Cell cell : needed) shown[cell] = placed[cell];
  placed = std::move(shown);
}

Digits needed_gone(std::span<const Step> steps, Cell cell) {
  Digits digits;
  for (const Step& step : steps) digits |= marks_in(step.because, cell);
  return digits;
}

// The key step, with its sequel if that is to be told, and the candidates that stand in for its lead.
Scene scene_to_draw(const Names& names, const Scene& scene, bool with_sequel, const Grid& known) {
  const Puzzle& puzzle = names.puzzle();
  Scene drawn{.position = scene.position, .step = scene.step};
  if (with_sequel) drawn.sequel = scene.sequel;
  // A cage that is tried cell by cell is told only as far as the digit needs, and always from its candidates.
  drawn.noted = scene.step.technique == Technique::sharing;
  if (drawn.noted) narrow_removals(drawn.step, [&](Cell cell) { return needed_gone(scene.sequel, cell); });
  Position plain = plain_position(puzzle, scene.position.placed);
  Position reached = plain;
  for (const Step& step : drawn.steps()) {
    const auto is_there = [&](const Marks& gone) { return reached.candidates[gone.cell].meets(gone.digits); };
    drawn.noted = drawn.noted || std::ranges::any_of(step.because, is_there);
    apply_step(puzzle, step, reached);
  }
  if (drawn.noted) {
    thin_notes(names, drawn);
  } else {
    drawn.position = std::move(plain);
  }
  hide_digits_not_needed(puzzle, drawn, known);
  return drawn;
}

bool reads_clue(const Step& step) { return rung(step.technique) == rung(Technique::combinations); }

// The reading of a cage or a sign is better drawn as the digit that it leads to.
Scene with_digit_shown(const Puzzle& puzzle, Scene scene) {
  while (reads_clue(scene.step) && !scene.sequel.empty()) {
    apply_step(puzzle, scene.step, scene.position);
    scene.lead.push_back(std::exchange(scene.step, scene.sequel.front()));
    scene.sequel.erase(scene.sequel.begin());
  }
  return scene;
}

std::vector<Placement> digits_to_find_first(const Puzzle& puzzle, const Scene& scene, const Grid& known) {
  std::vector<Placement> digits = digits_relied_on(puzzle, scene);
  std::erase_if(digits, [&](Placement placed) { return known[placed.cell] != 0; });
  return digits;
}

std::string digits_first(const Names& names, std::span<const Placement> digits) {
  return digits.empty() ? "" : names.language().say("lessons.hints.digits", {{"digits", names.placements(digits)}});
}

// A single reads its cages and signs afresh from the grid, so such a scene needs digits and no candidates.
bool is_read_off_grid(const Scene& scene) {
  return std::ranges::all_of(scene.steps(), [](const Step& step) { return is_single(step) || reads_clue(step); });
}

// Every step of a scene, and the digits that a reader must have for them.
struct Telling {
  std::vector<Placement> digits{};
  std::string text{};
};

// The words speak of no digit but those and the `known` ones.
Telling told_in_full(const Names& names, const Scene& scene, Grid known) {
  const Puzzle& puzzle = names.puzzle();
  const std::vector<Step> steps = scene.steps();
  const auto tell = [&] { return reasoning(puzzle, steps, names.language(), " ", known); };
  Telling told{digits_to_find_first(puzzle, scene, known)};
  for (const Placement placed : told.digits) known[placed.cell] = static_cast<std::uint8_t>(placed.digit);
  told.text = tell();
  if (!is_read_off_grid(scene)) return told;
  std::vector<Cell> in_cages;
  for (const Step& step : steps) add_cells(in_cages, cells_in(puzzle, step.cages));
  std::erase_if(told.digits, [&](Placement placed) {
    known[placed.cell] = 0;
    if (std::ranges::count(in_cages, placed.cell) == 0 && tell() == told.text) return true;
    known[placed.cell] = static_cast<std::uint8_t>(placed.digit);
    return false;
  });
  return told;
}

// The digit that a sequel ends in, without its reasons.
std::string upshot_of(const Names& names, std::span<const Step> sequel) {
  if (sequel.empty()) return "";
  const Placement placed = sequel.back().place.value();
  const bool at_once = sequel.size() == 1 && sequel.back().technique == Technique::naked_single;
  return names.language().say(at_once ? "hints.leaves" : "hints.leads-to",
                              {{"cell", names.cell(placed.cell)}, {"digit", names.digit(placed.digit)}});
}

// Digits are listed as far as the limit allows. A long list of candidates tells less than the reader's own notes do.
std::string without_diagram(const Names& names, const Scene& scene, const Grid& known, const std::string& upshot,
                            Allowance allowance) {
  const Puzzle& puzzle = names.puzzle();
  const std::string reason =
      Narrator(puzzle, names.language()).reason(scene.step, scene.noted ? Grid{} : scene.position.placed);
  const std::string digits = digits_first(names, digits_to_find_first(puzzle, scene, known));
  std::string text = paragraph_of({digits, candidates_in_words(names, scene), reason, upshot});
  if (word_count(text) <= (scene.noted ? allowance.usual : allowance.most)) return text;
  const std::string first = names.language().say("hints.notes-first");
  return paragraph_of({first, step_in_brief(names, scene.step, {}, allowance.less(first).less(upshot)), upshot});
}

}  // namespace

Allowance Allowance::less(std::string_view said) const {
  const int count = word_count(said);
  return {usual - count, most - count};
}

bool reads_notes(const Puzzle& puzzle, const Grid& placed, const Step& step) {
  const Position plain = plain_position(puzzle, placed);
  return std::ranges::any_of(step.because, [&](const Marks& gone) {
    return placed[gone.cell] == 0 && plain.candidates[gone.cell].meets(gone.digits);
  });
}

int worth_seeing(const Step& step) {
  // Plain readings of cages only lead up to the single that they leave, unless that is there for all to see.
  if (step.technique == Technique::naked_single) return 0;
  return std::max(rung(Technique::combinations), rung(step.technique));
}

Scene scene_of_hint(const Puzzle& puzzle, const Trace& hint) {
  std::size_t key = 0;
  for (std::size_t index = 1; index < hint.steps.size(); ++index) {
    if (worth_seeing(hint.steps[index]) >= worth_seeing(hint.steps[key])) key = index;
  }
  return scene_of_hint(puzzle, hint, key);
}

Scene scene_of_hint(const Puzzle& puzzle, const Trace& hint, std::size_t key) {
  Scene scene{.position = position_before(puzzle, hint, 0), .step = hint.steps[key]};
  for (std::size_t index = 0; index < hint.steps.size(); ++index) {
    if (index == key) continue;
    const Step& step = hint.steps[index];
    const auto feeds = [&](const Step& earlier) { return earlier.place || removes_any(earlier, step.because); };
    if (step.place || (index > key && (feeds(scene.step) || std::ranges::any_of(scene.sequel, feeds)))) {
      scene.sequel.push_back(step);
    } else {
      scene.lead.push_back(step);
      apply_step(puzzle, step, scene.position);
    }
  }
  return scene;
}

std::string step_in_brief(const Names& names, const Step& step, const Grid& placed, Allowance allowance) {
  std::string reason = Narrator(names.puzzle(), names.language()).reason(step, placed, detail_for(step));
  // A what-if's outline is its chain with less said of each link, so it can spare the overrun.
  const int overrun = std::holds_alternative<WhatIf>(step.facts) ? 0 : reason_overrun;
  if (pictured_length(names, reason) <= allowance.usual + overrun && word_count(reason) <= allowance.most)
    return reason;
  return outline_of(names, step, allowance.usual);
}

Brief brief_of(const Names& names, const Scene& scene, const Grid& known, Allowance allowance) {
  const Puzzle& puzzle = names.puzzle();
  const auto is_quick = [&](const std::string& text) {
    return pictured_length(names, text) <= allowance.usual && word_count(text) <= allowance.most;
  };
  if (!scene.noted && scene.lead.size() + scene.sequel.size() < most_steps_told) {
    Telling told = told_in_full(names, scene, known);
    std::string text = paragraph_of({digits_first(names, told.digits), told.text});
    // Children get a picture even of this.
    const bool points = names.language().points();
    if (!points && told.digits.size() <= most_digits_listed && is_quick(text)) return {std::move(text)};
    const bool suits_picture = is_read_off_grid(scene)
                                   ? pictured_length(names, told.text) <= allowance.usual + reason_overrun
                                   : points && is_quick(told.text);
    if (suits_picture && word_count(text) <= allowance.most) {
      Scene drawn = with_digit_shown(puzzle, scene);
      drawn.position.placed = known;
      for (const auto [cell, digit] : told.digits) drawn.position.placed[cell] = static_cast<std::uint8_t>(digit);
      return {std::move(told.text), std::move(drawn), std::move(text)};
    }
  }

  // Beside candidates, a single has no need to say which digits leave them.
  const auto digits_read = [](const Scene& drawn) { return drawn.noted ? Grid{} : drawn.position.placed; };
  const std::string upshot = upshot_of(names, scene.sequel);
  Brief brief{.scene = scene_to_draw(names, scene, false, known)};
  brief.unpictured = without_diagram(names, *brief.scene, known, upshot, allowance);
  brief.text = paragraph_of(
      {step_in_brief(names, brief.scene->step, digits_read(*brief.scene), allowance.less(upshot)), upshot});
  if (scene.sequel.empty() || scene.sequel.size() >= most_steps_told) return brief;
  Scene longer = scene_to_draw(names, scene, true, known);
  std::string text =
      reasoning(puzzle, longer.steps(), names.language(), " ", digits_read(longer), detail_for(scene.step));
  if (is_quick(text) || word_count(text) <= word_count(brief.text)) {
    brief.text = std::move(text);
    brief.scene = std::move(longer);
  }
  return brief;
}

}  // namespace cagepress::words
