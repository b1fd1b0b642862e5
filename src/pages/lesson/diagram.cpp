#include "pages/lesson/diagram.hpp"

#include <algorithm>

#include "words/explain/focus.hpp"

namespace cagepress::pages::lesson {
namespace {

using graphics::Mark;
using words::Spot;

std::vector<Cell> cells_of_spot(const Puzzle& puzzle, const Spot& spot) {
  std::vector<Cell> cells = spot.cells;
  words::add_cells(cells, words::cells_in(puzzle, spot.houses));
  words::add_cells(cells, words::cells_in(puzzle, spot.cages));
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
                   .cells = words::witnesses(puzzle, scene.position.placed, scene.step),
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
  std::erase_if(cells, [&](Cell cell) { return scene.position.placed[cell] != 0; });
  return cells;
}

Diagram bare_diagram(const Puzzle& puzzle, const words::Scene& scene) {
  Diagram diagram{.position = {.entries = scene.position.placed, .labels = true}};
  const Window window = window_for(puzzle, scene);
  if (window.rows * window.cols < cell_count(puzzle)) diagram.position.window = window;
  return diagram;
}

void pencil_in(Diagram& diagram, const std::vector<Cell>& cells, const Position& position) {
  if (cells.empty()) return;
  diagram.position.candidates.resize(position.candidates.size());
  for (const Cell cell : cells) diagram.position.candidates[cell] = position.candidates[cell];
}

}  // namespace

Diagram diagram_of(const words::Names& names, const words::Scene& scene) {
  const Puzzle& puzzle = names.puzzle();
  const Step& step = scene.step;
  Diagram diagram = bare_diagram(puzzle, scene);
  const std::vector<Spot> spots = spots_in(puzzle, scene);
  for (const Spot& spot : spots) point_at(diagram, names, spot);

  std::vector<Cell> pencilled = cells_to_pencil(puzzle, scene);
  Position shown = scene.position;
  if (step.place) {
    std::erase(pencilled, step.place->cell);
    diagram.position.entries[step.place->cell] = static_cast<std::uint8_t>(step.place->digit);
    diagram.position.highlights.push_back({Mark::ring, {step.place->cell}});
    words::add_sentence(diagram.key, names.language().say("lessons.key.ring"));
  } else if (step.technique == Technique::combinations ||
             (std::holds_alternative<Sum>(step.facts) && step.because.empty())) {
    // Nobody writes out every digit in order to cross most of them off.
    apply_step(puzzle, step, shown);
  } else {
    diagram.position.struck.resize(shown.candidates.size());
    for (const Marks& marks : step.remove) diagram.position.struck[marks.cell] = marks.digits;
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
  diagram.key_to_candidates = names.language().say(key, {{"digit", followed}});
  if (!diagram.position.struck.empty()) {
    words::add_sentence(diagram.key_to_candidates, names.language().say("lessons.key.struck"));
  }
  return diagram;
}

Diagram exercise_of(const words::Names& names, const words::Scene& scene) {
  const Puzzle& puzzle = names.puzzle();
  Diagram diagram = bare_diagram(puzzle, scene);
  if (!scene.noted) return diagram;
  // Marks in the cells that matter alone would point straight at them.
  std::vector<Cell> open = white_cells(puzzle);
  std::erase_if(open, [&](Cell cell) { return scene.position.placed[cell] != 0; });
  pencil_in(diagram, open, scene.position);
  diagram.key_to_candidates = names.language().say("lessons.key.noted");
  return diagram;
}

}  // namespace cagepress::pages::lesson
