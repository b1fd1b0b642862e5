#include "pages/image/image.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "graphics/draw/grid.hpp"
#include "graphics/draw/symbols.hpp"
#include "pages/image/card.hpp"
#include "pages/image/turns.hpp"
#include "puzzles/model/rules.hpp"
#include "words/explain/brief.hpp"
#include "words/explain/narrator.hpp"

namespace cagepress::pages {
namespace image {
namespace {

// Paper may be too small for an answer's clues. A screen shows whatever it is given.
Length smallest_cell(const Puzzle& puzzle, const ImageContent& content, bool on_screen,
                     const edition::Edition& edition) {
  using graphics::Detail;
  if (!content.solution.empty())
    return graphics::smallest_cell(puzzle, on_screen ? Detail::entries : Detail::answer, edition);
  if (!content.entries.empty()) return graphics::smallest_cell(puzzle, {.entries = content.entries}, edition);
  return graphics::smallest_cell(puzzle, Detail::puzzle, edition);
}

// "5 3 – – 7; 6 – – 1 9; …"
std::string rows_of(const Puzzle& puzzle, const Grid& digits, const words::Language& language) {
  std::string rows;
  for (Cell cell = 0; cell < cell_count(puzzle); ++cell) {
    if (cell > 0) rows += column_of(puzzle, cell) == 0 ? "; " : " ";
    rows += digits[cell] != 0 ? language.digit(digits[cell]) : "–";
  }
  return rows;
}

std::string spoken_cell(const Puzzle& puzzle, Cell cell, const words::Language& language) {
  return language.say("terms.cell", {{"row", row_of(puzzle, cell) + 1}, {"column", column_of(puzzle, cell) + 1}});
}

// "12+ (r1c1 r1c2); 3− (r1c3 r2c3); …"
std::string cages_of(const Puzzle& puzzle, const edition::Edition& edition) {
  std::string cages;
  for (const Cage& cage : puzzle.cages) {
    if (!cages.empty()) cages += "; ";
    cages += cage.target != 0 ? std::to_string(cage.target) : "?";
    if (has_operations(puzzle.kind) && cage.cells.size() > 1) cages += edition.sign(cage.operation);
    for (const Cell cell : cage.cells) {
      cages += cell == cage.cells.front() ? " (" : edition.language.points() ? " / " : " ";
      cages += spoken_cell(puzzle, cell, edition.language);
    }
    cages += ")";
  }
  return cages;
}

// Everything that the picture shows, so that it can be solved without being seen.
std::string description_of(const Puzzle& puzzle, const ImageContent& content, const edition::Edition& edition) {
  const words::Language& language = edition.language;
  std::string text = language.say(
      "image.grid", {{"kind", language.kind(family_of(puzzle))}, {"rows", puzzle.rows}, {"columns", puzzle.cols}});
  if (content.solution.empty() && !puzzle.cages.empty()) {
    text += " " +
            language.say(has_runs(puzzle.kind) ? "image.runs" : "image.cages", {{"clues", cages_of(puzzle, edition)}});
  }
  if (puzzle.diagonals) text += " " + language.say("steps.rules.diagonals");
  if (puzzle.windows) text += " " + language.say("image.windows");
  if (!puzzle.grids.empty()) text += " " + language.say("image.grids");
  if (!puzzle.regions.empty())
    text +=
        " " + language.say("image.regions", {{"regions", rows_of(puzzle, puzzle.regions, language.with_symbols({}))}});
  if (content.solution.empty() && !puzzle.signs.empty()) {
    const auto spoken = [&](Sign sign) {
      return spoken_cell(puzzle, sign.smaller, language) + " < " + spoken_cell(puzzle, sign.larger, language);
    };
    text += " " + language.say("image.signs", {{"signs", joined(words_for(puzzle.signs, spoken), "; ")}});
  }
  const Grid& written = content.solution.empty() ? content.entries : content.solution;
  Grid digits = written.empty() ? puzzle.givens : written;
  for (Cell cell = 0; cell < std::ssize(digits); ++cell) {
    if (given_at(puzzle, cell) != 0) digits[cell] = puzzle.givens[cell];
  }
  if (!digits.empty()) text += " " + language.say("image.digits", {{"digits", rows_of(puzzle, digits, language)}});
  return text;
}

std::string title_of(const Puzzle& puzzle, const ImageContent& content, const words::Language& language) {
  const std::string name = !puzzle.name.empty()
                               ? puzzle.name
                               : fmt::format("{} {}×{}", language.kind(family_of(puzzle)), puzzle.cols, puzzle.rows);
  if (!content.solution.empty()) return language.say("image.solution", {{"puzzle", name}});
  return content.entries.empty() ? name : language.say("image.position", {{"puzzle", name}});
}

// A hint's picture, and its words.
struct Shown {
  lesson::Diagram diagram{};
  Commentary said{};
};

Shown shown_of(const Walkthrough& hint, const words::Language& language) {
  const Puzzle& puzzle = hint.puzzle;
  if (hint.mistake)
    return {lesson::mistake_diagram(puzzle, *hint.mistake),
            {language.say("lessons.slides.mistake"), hint.mistake->text}};
  const words::Names names(puzzle, language);
  const Trace& trace = hint.trace;
  const words::Brief brief = words::brief_of(names, words::scene_of_hint(puzzle, trace), trace.start);
  lesson::Diagram diagram = brief.scene ? lesson::diagram_of(names, *brief.scene) : lesson::hint_diagram(names, trace);
  const std::vector<Step> told = brief.scene ? brief.scene->steps() : trace.steps;
  const bool read_off = told.size() == 1 && told.front().technique == Technique::combinations;
  Commentary said{
      read_off ? question_about(names, told.front()) : words::Narrator(puzzle, language).nudge(told, trace.start),
      brief.text, words::paragraph_of({diagram.key, diagram.key_to_candidates})};
  // The key goes first, since the words name what it does.
  if (words::Allowance{}.less(said.heading).less(said.body).less(said.key).most < 0) said.key.clear();
  return {std::move(diagram), std::move(said)};
}

}  // namespace
}  // namespace image

frame::Document compose_image(const Puzzle& puzzle, const ImageContent& content, const Look& look,
                              const edition::Edition& edition) {
  const auto draw = [&](Length cell) {
    if (!content.solution.empty()) return graphics::draw_answer(puzzle, content.solution, cell, edition);
    frame::Frame grid = content.entries.empty()
                            ? graphics::draw_puzzle(puzzle, cell, edition)
                            : graphics::draw_position(puzzle, {.entries = content.entries}, cell, edition);
    if (!edition.symbols()) return grid;
    frame::Frame key =
        graphics::draw_key(puzzle, {grid.width, std::max(cell * 0.9, edition.smallest_type() * 2)}, edition);
    return frame::stacked({std::move(grid), std::move(key)});
  };
  const image::Subject subject{.puzzle = puzzle,
                               .draw = draw,
                               .smallest = image::smallest_cell(puzzle, content, look.on_screen, edition),
                               .keeps_proportions = look.on_screen};
  frame::Document document = image::compose_card(subject, {}, look, edition);
  document.title = look.caption.empty() ? image::title_of(puzzle, content, edition.language) : look.caption;
  document.description = image::description_of(puzzle, content, edition);
  return document;
}

frame::Document compose_hint(const Walkthrough& hint, const Look& look, const edition::Edition& edition) {
  const Puzzle& puzzle = hint.puzzle;
  const words::Language language = edition::language_of(edition);
  auto [diagram, said] = image::shown_of(hint, language);
  graphics::Overlay position = image::framed(puzzle, diagram.position);
  // A reader who cannot see the picture has no use for its letters.
  const std::string spoken = words::paragraph_of({said.heading, said.body});
  if (look.caption.empty()) lesson::add_letters({puzzle, language}, position, {&said.heading, &said.body, &said.key});
  said.key = words::paragraph_of({lesson::crop_note(puzzle, position, language), said.key});
  const image::Subject subject{
      .puzzle = puzzle,
      .draw = [&](Length cell) { return graphics::draw_position(puzzle, position, cell, edition); },
      .smallest = graphics::smallest_cell(puzzle, position, edition),
      .keeps_proportions = true,
      .labelled = true};
  frame::Document document =
      image::compose_card(subject, look.caption.empty() ? said : image::Commentary{}, look, edition);
  document.title = look.caption.empty() ? title_of(hint, language) : look.caption;
  const Grid& digits = hint.mistake ? hint.mistake->entries : hint.trace.start;
  document.description = words::paragraph_of({image::description_of(puzzle, {.entries = digits}, edition), spoken});
  return document;
}

}  // namespace cagepress::pages
