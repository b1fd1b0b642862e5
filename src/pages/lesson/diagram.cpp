#include "pages/lesson/diagram.hpp"

#include <algorithm>

namespace cagepress::pages::lesson {
namespace {

using graphics::Mark;

// Points at the cells of one step's facts, and says in the key what each mark means.
class Pointer {
 public:
  Pointer(const words::Names& names, const words::Scene& scene, Diagram& diagram)
      : names_(names), puzzle_(names.puzzle()), scene_(scene), diagram_(diagram) {}

  void operator()(std::monostate /*facts*/) {
    std::vector<int> cages;
    std::vector<std::string> words;
    for (const Step& step : scene_.lead) {
      const auto* read = std::get_if<Combinations>(&step.facts);
      if (read == nullptr || std::ranges::count(cages, read->cage) > 0) continue;
      cages.push_back(read->cage);
      words.push_back(names_.cage(read->cage));
    }
    mark(Mark::shade, words::cells_in(puzzle_, cages), names_.language().all_of(words));
    mark(Mark::dark, words::witnesses(puzzle_, scene_.position.placed, scene_.step), term("seen"));
  }
  void operator()(const InHouse& facts) {
    shade(facts.house);
    mark(Mark::dark, words::witnesses(puzzle_, scene_.position.placed, scene_.step), term("blockers"));
  }
  void operator()(const Combinations& facts) {
    mark(Mark::shade, puzzle_.cages[facts.cage].cells, names_.cage(facts.cage));
  }
  void operator()(const Sum& facts) {
    mark(Mark::shade, words::cells_in(puzzle_, facts.cages), term("counted"));
    mark(Mark::outline, words::cells_in(puzzle_, facts.houses), names_.houses(facts.houses));
    if (scene_.step.place) return;
    std::vector<Cell> open = facts.innies;
    words::add_cells(open, facts.outies);
    mark(Mark::dark, open, names_.all_cells(open));
  }
  void operator()(const Locked& facts) {
    shade(facts.from);
    darken(facts.cells);
  }
  void operator()(const Subset& facts) {
    shade(facts.house);
    darken(facts.cells);
  }
  void operator()(const Overlap& facts) {
    shade(facts.house);
    mark(Mark::dark, cells_of_cage(facts.cage), names_.any_cage(facts.cage));
  }
  void operator()(const WipeOut& facts) {
    mark(Mark::outline, cells_of(puzzle_, facts.house), names_.house(facts.house));
    mark(Mark::shade, cells_of_cage(facts.victim), names_.any_cage(facts.victim));
    mark(Mark::dark, cells_of_cage(facts.cage), names_.any_cage(facts.cage));
  }
  void operator()(const PossibleTotals& facts) {
    shade(facts.house);
    darken(facts.parts[facts.subject].cells);
  }
  void operator()(const Fish& facts) {
    mark(Mark::shade, words::cells_in(puzzle_, facts.base), names_.houses(facts.base));
    mark(Mark::dark, facts.cells, names_.language().say("lessons.key.places", {{"digit", facts.digit}}));
  }
  void operator()(const Wing& facts) {
    const std::vector<Cell> pincers{facts.first.cell, facts.second.cell};
    mark(Mark::shade, pincers, names_.all_cells(pincers));
    darken({facts.pivot.cell});
  }
  void operator()(const WhatIf& facts) {
    std::vector<Cell> chain;
    for (const Step& link : facts.chain) {
      for (const Marks& marks : link.remove) words::add_cells(chain, {marks.cell});
      if (link.place) words::add_cells(chain, {link.place->cell});
    }
    std::erase(chain, facts.assumption.cell);
    mark(Mark::shade, chain, term("chain"));
    darken({facts.assumption.cell});
  }

 private:
  std::string term(const std::string& key) const { return names_.language().say("lessons.key." + key); }
  std::vector<Cell> cells_of_cage(const AnyCage& cage) const {
    return cage.index >= 0 ? puzzle_.cages[cage.index].cells : cage.open;
  }
  void shade(House house) { mark(Mark::shade, cells_of(puzzle_, house), names_.house(house)); }
  void darken(const std::vector<Cell>& cells) { mark(Mark::dark, cells, names_.all_cells(cells)); }

  void mark(Mark how, const std::vector<Cell>& cells, const std::string& what) {
    if (cells.empty()) return;
    // "Darker" means nothing until something is lighter.
    std::vector<graphics::Highlight>& marks = diagram_.position.highlights;
    if (how == Mark::dark && std::ranges::count(marks, Mark::shade, &graphics::Highlight::mark) == 0) how = Mark::shade;
    marks.push_back({how, cells});
    const std::string key = how == Mark::shade ? "shade" : how == Mark::dark ? "dark" : "outline";
    words::add_sentence(diagram_.key, names_.language().say("lessons.key." + key, {{"what", what}}));
  }

  const words::Names& names_;
  const Puzzle& puzzle_;
  const words::Scene& scene_;
  Diagram& diagram_;
};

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
  if (const auto* subset = std::get_if<Subset>(&step.facts)) words::add_cells(cells, subset->cells);
  if (const auto* locked = std::get_if<Locked>(&step.facts)) words::add_cells(cells, locked->cells);
  if (const auto* fish = std::get_if<Fish>(&step.facts)) words::add_cells(cells, fish->cells);
  if (const auto* overlap = std::get_if<Overlap>(&step.facts)) words::add_cells(cells, overlap->cells);
  if (const auto* read = std::get_if<Combinations>(&step.facts))
    words::add_cells(cells, puzzle.cages[read->cage].cells);
  for (const Step& later : scene.sequel) {
    if (scene.noted) words::add_cells(cells, words::cells_touched(later));
  }
  std::erase_if(cells, [&](Cell cell) { return scene.position.placed[cell] != 0; });
  return cells;
}

// The one digit that a step is about, whose pattern other pencil marks would only hide; or 0.
Digit digit_followed(const Step& step) {
  if (const auto* locked = std::get_if<Locked>(&step.facts)) return locked->digit;
  const auto* fish = std::get_if<Fish>(&step.facts);
  return fish != nullptr ? fish->digit : 0;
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
  std::visit(Pointer(names, scene, diagram), step.facts);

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
  const Digit followed = scene.noted ? 0 : digit_followed(step);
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

std::optional<FittedDiagram> fitted(const Puzzle& puzzle, Diagram diagram, const edition::Edition& edition,
                                    Extent room) {
  graphics::Overlay& position = diagram.position;
  const auto fits = [&] {
    return graphics::smallest_cell(puzzle, position, edition) <= graphics::cell_to_fit(puzzle, position, room, edition);
  };
  if (!fits()) position.candidates = position.struck = {};
  if (!fits()) position.labels = false;
  if (!fits() || (!position.labels && position.window)) return std::nullopt;

  const bool has_candidates = !position.candidates.empty();
  if (has_candidates) words::add_sentence(diagram.key, diagram.key_to_candidates);
  // A few cells can afford to be larger than a whole grid.
  const int side = position.window ? std::max(position.window->rows, position.window->cols) : puzzle.cols;
  const double ems = (puzzle.kind == Kind::sudoku ? 2.0 : 2.4) + (side <= 5 ? 0.4 : 0);
  const Length comfortable = edition.style(edition::Type::body).size * ems;
  const Length cell = std::clamp(comfortable, graphics::smallest_cell(puzzle, position, edition),
                                 graphics::cell_to_fit(puzzle, position, room, edition));
  const Extent size = graphics::grid_extent(puzzle, position, cell, edition);
  const auto draw = [puzzle, &edition, position, cell] {
    return graphics::draw_position(puzzle, position, cell, edition);
  };
  return FittedDiagram{{size, draw, std::move(diagram.key)}, has_candidates};
}

}  // namespace cagepress::pages::lesson
