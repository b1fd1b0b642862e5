#include "pages/lesson/diagram.hpp"

#include <algorithm>

#include "words/explain/cell_letters.hpp"
#include "words/explain/focus.hpp"
#include "words/explain/passages.hpp"
#include "words/explain/signs.hpp"

namespace cagepress::pages::lesson {
namespace {

using graphics::Mark;
using words::Spot;

// The digits that a single's words call on: those across its signs, and those in sight for all that the signs leave.
std::vector<Cell> digits_called_on(const Puzzle& puzzle, const words::Scene& scene) {
  Step single = scene.step;
  std::vector<Cell> cells;
  for (const Step& step : scene.lead) {
    const auto* order = std::get_if<Order>(&step.facts);
    if (order == nullptr || step.technique != Technique::sign || single.technique != Technique::naked_single) continue;
    for (Marks& needed : single.because) {
      if (needed.cell == order->cell)
        needed.digits -= words::short_of(puzzle, words::reach_of(*order), order->is_above);
    }
    if (const Cell other = order->others.front().cell; scene.position.placed[other] != 0) cells.push_back(other);
  }
  words::add_cells(cells, words::witnesses(puzzle, scene.position.placed, single));
  return cells;
}

// The step's own spots and, for a single, the cages and digits of the scene that leave it no choice.
std::vector<Spot> spots_in(const Puzzle& puzzle, const words::Scene& scene) {
  std::vector<Spot> spots = words::focus_of(scene.step).spots;
  const bool naked = spots.empty();
  if (!naked && !std::holds_alternative<InHouse>(scene.step.facts)) return spots;
  if (naked) {
    std::vector<int>& cages = spots.emplace_back().cages;
    for (const Step& step : scene.lead) {
      const auto* read = std::get_if<Combinations>(&step.facts);
      if (read != nullptr && std::ranges::count(cages, read->cage) == 0) cages.push_back(read->cage);
    }
  }
  spots.push_back({.stress = Spot::Stress::dark,
                   .cells = digits_called_on(puzzle, scene),
                   .caption = naked ? "lessons.key.seen" : "lessons.key.blockers"});
  return spots;
}

// Marks the spot's cells, and says in the key what the mark means.
void point_at(Diagram& diagram, const words::Names& names, const Spot& spot) {
  const std::vector<Cell> cells = cells_of_spot(names.puzzle(), spot);
  if (cells.empty() || spot.stress == Spot::Stress::none) return;
  std::vector<graphics::Highlight>& marks = diagram.position.highlights;
  // "Darker" means nothing until something is lighter.
  const bool dark =
      spot.stress == Spot::Stress::dark && std::ranges::count(marks, Mark::shade, &graphics::Highlight::mark) > 0;
  const auto [mark, key] = spot.stress == Spot::Stress::outline ? std::pair(Mark::outline, "lessons.key.outline")
                           : dark                               ? std::pair(Mark::dark, "lessons.key.dark")
                                                                : std::pair(Mark::shade, "lessons.key.shade");
  marks.push_back({mark, cells});
  words::add_sentence(diagram.key, names.language().say(key, {{"what", words::name_of(names, spot)}}));
}

// A digit that is read straight off a clue or off other digits needs no pencil marks.
std::vector<Cell> cells_to_pencil(const Puzzle& puzzle, const words::Scene& scene) {
  const Step& step = scene.step;
  std::vector<Cell> cells;
  if (step.place && (std::holds_alternative<Sum>(step.facts) || (scene.lead.empty() && !scene.noted))) return {};
  if (step.place && !scene.noted) {
    for (const Step& earlier : scene.lead) words::add_cells(cells, words::cells_touched(earlier));
    std::erase_if(cells, [&](Cell cell) { return scene.position.candidates[cell].size() == top_digit(puzzle); });
  } else {
    cells = words::cells_touched(step);
  }
  for (const Spot& spot : words::focus_of(step).spots) {
    if (spot.pencilled) words::add_cells(cells, cells_of_spot(puzzle, spot));
  }
  for (const Step& later : scene.sequel) {
    if (scene.noted) words::add_cells(cells, words::cells_touched(later));
  }
  return words::still_open(scene.position.placed, std::move(cells));
}

Diagram bare_diagram(const Puzzle& puzzle, const words::Scene& scene) {
  Diagram diagram{.position = {.entries = scene.position.placed, .labels = true}};
  const Window window = window_for(puzzle, scene);
  if (window.rows * window.cols < cell_count(puzzle)) diagram.position.window = window;
  return diagram;
}

void ring_new_digit(Diagram& diagram, const words::Names& names, Placement placed) {
  diagram.position.entries[placed.cell] = static_cast<std::uint8_t>(placed.digit);
  diagram.position.highlights.push_back({Mark::ring, {placed.cell}});
  words::add_sentence(diagram.key, names.language().say("lessons.key.ring"));
}

void pencil_in(Diagram& diagram, const std::vector<Cell>& cells, const Position& position) {
  if (cells.empty()) return;
  diagram.position.candidates.resize(position.candidates.size());
  for (const Cell cell : cells) diagram.position.candidates[cell] = position.candidates[cell];
}

// `placed` is the digit that the scene's step places or leads to, which takes the place of its cell's candidates.
Diagram diagram_up_to(const words::Names& names, const words::Scene& scene, std::optional<Placement> placed) {
  const Puzzle& puzzle = names.puzzle();
  const Step& step = scene.step;
  Diagram diagram = bare_diagram(puzzle, scene);
  const std::vector<Spot> spots = spots_in(puzzle, scene);
  for (const Spot& spot : spots) point_at(diagram, names, spot);
  for (const Step& told : scene.steps()) {
    for (const int sign : told.signs) diagram.position.signs.push_back(puzzle.signs[sign]);
  }

  std::vector<Cell> pencilled = cells_to_pencil(puzzle, scene);
  Position shown = scene.position;
  if (placed) {
    std::erase(pencilled, placed->cell);
    ring_new_digit(diagram, names, *placed);
  }
  if (!step.place && (step.technique == Technique::combinations ||
                      (std::holds_alternative<Sum>(step.facts) && step.because.empty()))) {
    // Nobody writes out every digit in order to cross most of them off.
    apply_step(puzzle, step, shown);
  } else if (!step.place) {
    for (const Marks& marks : step.remove) {
      if (placed && marks.cell == placed->cell) continue;
      diagram.position.struck.resize(shown.candidates.size());
      diagram.position.struck[marks.cell] = marks.digits;
    }
  }
  // Other pencil marks would only hide the pattern of one digit.
  const Digit followed = scene.noted ? 0 : spots.back().digit;
  if (followed != 0) {
    for (const Cell cell : pencilled) shown.candidates[cell] &= Digits::of(followed);
  }
  pencil_in(diagram, pencilled, shown);
  if (pencilled.empty()) return diagram;
  const char* key = followed != 0 ? "lessons.key.followed"
                    : scene.noted ? "lessons.key.noted"
                                  : "lessons.key.candidates";
  diagram.key_to_candidates = names.language().say(key, {{"digit", followed == 0 ? "" : names.digit(followed)}});
  if (!diagram.position.struck.empty()) {
    words::add_sentence(diagram.key_to_candidates, names.language().say("lessons.key.struck"));
  }
  return diagram;
}

}  // namespace

std::vector<Cell> cells_of_spot(const Puzzle& puzzle, const Spot& spot) {
  std::vector<Cell> cells = spot.cells;
  words::add_cells(cells, words::cells_in(puzzle, spot.houses));
  words::add_cells(cells, words::cells_in(puzzle, spot.cages));
  return cells;
}

std::string crop_note(const Puzzle& puzzle, const graphics::Overlay& position, const words::Language& language) {
  if (!position.window || position.window->rows * position.window->cols == cell_count(puzzle)) return "";
  return language.say(family_of(puzzle), "lessons.key.part", {{"columns", puzzle.cols}, {"rows", puzzle.rows}});
}

void add_letters(const words::Names& names, graphics::Overlay& position, const std::vector<std::string*>& texts) {
  const Window whole{0, 0, names.puzzle().rows, names.puzzle().cols};
  position.letters = words::point_with_letters(names, position.window.value_or(whole), texts);
}

bool needs_diagram(const Step& step) { return rung(step.technique) > 2 && step.technique != Technique::sharing; }

Diagram diagram_of(const words::Names& names, const words::Scene& scene) {
  return diagram_up_to(names, scene, scene.step.place);
}

Diagram hint_diagram(const words::Names& names, const Trace& hint) {
  // Plain readings of cages only lead up to the digit. Anything harder is what there is to see.
  const Step& hardest = words::key_step(hint.steps);
  const Step& last = hint.steps.back();
  const Step& shown = needs_diagram(hardest) ? hardest : last;
  const Step* first = hint.steps.data();
  const words::Scene scene{.position = position_before(names.puzzle(), hint, static_cast<int>(&shown - first)),
                           .lead = {first, &shown},
                           .step = shown};
  return diagram_up_to(names, scene, last.place);
}

Diagram mistake_diagram(const Puzzle& puzzle, const Mistake& mistake) {
  Spot broken;
  std::vector<Cell> repeated;
  for (const Breach& breach : mistake.breaches) {
    if (breach.house) broken.houses.push_back(*breach.house);
    if (breach.cage) broken.cages.push_back(*breach.cage);
    if (breach.sort == Breach::Sort::order) words::add_cells(broken.cells, breach.cells);
    if (breach.sort == Breach::Sort::repeat) words::add_cells(repeated, breach.cells);
  }
  return {.position = {.entries = mistake.entries,
                       .highlights = {{Mark::shade, cells_of_spot(puzzle, broken)},
                                      {Mark::dark, repeated},
                                      {Mark::ring, {mistake.cell}}},
                       .labels = true}};
}

Diagram exercise_of(const words::Names& names, const words::Scene& scene) {
  const Puzzle& puzzle = names.puzzle();
  Diagram diagram = bare_diagram(puzzle, scene);
  if (!scene.noted) return diagram;
  // Marks in the cells that matter alone would point straight at them.
  pencil_in(diagram, words::still_open(scene.position.placed, white_cells(puzzle)), scene.position);
  diagram.key_to_candidates = names.language().say("lessons.key.noted");
  return diagram;
}

}  // namespace cagepress::pages::lesson
