#include "pages/image/image.hpp"

#include <fmt/format.h>

#include "graphics/draw/grid.hpp"
#include "pages/image/card.hpp"
#include "pages/image/turns.hpp"
#include "puzzles/model/rules.hpp"
#include "words/explain/passages.hpp"
#include "words/explain/sentence.hpp"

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
std::string rows_of(const Puzzle& puzzle, const Grid& digits) {
  std::string rows;
  for (Cell cell = 0; cell < cell_count(puzzle); ++cell) {
    if (cell > 0) rows += column_of(puzzle, cell) == 0 ? "; " : " ";
    const Digit digit = given_at(puzzle, cell) != 0 ? given_at(puzzle, cell) : digits[cell];
    rows += digit != 0 ? std::to_string(digit) : "–";
  }
  return rows;
}

// "12+ (r1c1 r1c2); 3− (r1c3 r2c3); …"
std::string cages_of(const Puzzle& puzzle, const edition::Edition& edition) {
  std::string cages;
  for (const Cage& cage : puzzle.cages) {
    if (!cages.empty()) cages += "; ";
    cages += cage.target != 0 ? std::to_string(cage.target) : "?";
    if (has_operations(puzzle.kind) && cage.cells.size() > 1) cages += edition.sign(cage.operation);
    for (const Cell cell : cage.cells) {
      cages += cell == cage.cells.front() ? " (" : " ";
      cages += edition.language.say("terms.cell",
                                    {{"row", row_of(puzzle, cell) + 1}, {"column", column_of(puzzle, cell) + 1}});
    }
    cages += ")";
  }
  return cages;
}

// Everything that the picture shows, so that it can be solved without being seen.
std::string description_of(const Puzzle& puzzle, const ImageContent& content, const edition::Edition& edition) {
  const words::Language& language = edition.language;
  std::string text = language.say(
      "image.grid", {{"kind", language.kind(puzzle.kind)}, {"rows", puzzle.rows}, {"columns", puzzle.cols}});
  if (content.solution.empty() && !puzzle.cages.empty()) {
    text += " " +
            language.say(has_runs(puzzle.kind) ? "image.runs" : "image.cages", {{"clues", cages_of(puzzle, edition)}});
  }
  const Grid& written = content.solution.empty() ? content.entries : content.solution;
  const Grid& digits = written.empty() ? puzzle.givens : written;
  if (!digits.empty()) text += " " + language.say("image.digits", {{"digits", rows_of(puzzle, digits)}});
  return text;
}

std::string title_of(const Puzzle& puzzle, const ImageContent& content, const words::Language& language) {
  const std::string name = !puzzle.name.empty()
                               ? puzzle.name
                               : fmt::format("{} {}×{}", language.kind(puzzle.kind), puzzle.cols, puzzle.rows);
  if (!content.solution.empty()) return language.say("image.solution", {{"puzzle", name}});
  return content.entries.empty() ? name : language.say("image.position", {{"puzzle", name}});
}

// "Step 3 of 12. ", for one of `steps`.
std::string label_of(const Step& step, const std::vector<Step>& steps, const words::Language& language) {
  return language.say("lessons.slides.step", {{"number", &step - steps.data() + 1}, {"total", steps.size()}}) + ". ";
}

// The hardest step and the last, each with its place among the others. Empty if that would leave nothing out.
std::string gist_of(const Walkthrough& hint, const words::Language& language) {
  const std::vector<Step>& steps = hint.trace.steps;
  if (steps.size() < 3) return "";
  const words::Narrator narrator(hint.puzzle, language);
  const auto told = [&](const Step& step) { return label_of(step, steps, language) + narrator.reason(step); };
  const Step& hardest = words::key_step(steps);
  return (&hardest == &steps.back() ? "" : told(hardest) + "\n") + told(steps.back());
}

Commentary hint_in_words(const Walkthrough& hint, const lesson::Diagram& diagram, const words::Language& language) {
  if (hint.mistake) return {language.say("lessons.slides.mistake"), hint.mistake->text};
  const std::vector<Step>& steps = hint.trace.steps;
  const words::Narrator narrator(hint.puzzle, language);
  const bool read_off = steps.size() == 1 && steps.front().technique == Technique::combinations;
  Commentary said{.heading = read_off ? question_about({hint.puzzle, language}, steps.front()) : narrator.nudge(steps),
                  .key = words::paragraph_of({diagram.key, diagram.key_to_candidates})};
  constexpr std::size_t most_steps_in_a_paragraph = 3;
  if (steps.size() <= most_steps_in_a_paragraph) {
    said.body = words::reasoning(hint.puzzle, steps, language);
    return said;
  }
  int number = 0;
  said.body = joined(
      words_for(steps, [&](const Step& step) { return fmt::format("{}. {}", ++number, narrator.reason(step)); }), "\n");
  // The key speaks of "this step".
  if (!diagram.position.struck.empty()) said.key = label_of(words::key_step(steps), steps, language) + said.key;
  return said;
}

}  // namespace
}  // namespace image

frame::Document compose_image(const Puzzle& puzzle, const ImageContent& content, const Look& look,
                              const edition::Edition& edition) {
  const auto draw = [&](Length cell) {
    if (!content.solution.empty()) return graphics::draw_answer(puzzle, content.solution, cell, edition);
    if (content.entries.empty()) return graphics::draw_puzzle(puzzle, cell, edition);
    return graphics::draw_position(puzzle, {.entries = content.entries}, cell, edition);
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

HintPicture compose_hint(const Walkthrough& hint, const Look& look, const edition::Edition& edition) {
  const Puzzle& puzzle = hint.puzzle;
  const words::Language language = edition::language_of(edition);
  const lesson::Diagram diagram = hint.mistake ? lesson::mistake_diagram(puzzle, *hint.mistake)
                                               : lesson::hint_diagram(words::Names(puzzle, language), hint.trace);
  const graphics::Overlay position = image::framed(puzzle, diagram.position);
  const image::Commentary said = image::hint_in_words(hint, diagram, language);
  const image::Subject subject{
      .puzzle = puzzle,
      .draw = [&](Length cell) { return graphics::draw_position(puzzle, position, cell, edition); },
      .smallest = graphics::smallest_cell(puzzle, position, edition),
      .keeps_proportions = true,
      .labelled = true};
  image::Commentary shown = look.caption.empty() ? said : image::Commentary{};
  const std::string gist = image::has_room_for(subject, shown, look, edition) ? "" : image::gist_of(hint, language);
  if (!gist.empty()) shown.body = gist;
  frame::Document document = image::compose_card(subject, shown, look, edition);
  document.title = look.caption.empty() ? title_of(hint, language) : look.caption;
  const Grid& digits = hint.mistake ? hint.mistake->entries : hint.trace.start;
  document.description =
      words::paragraph_of({image::description_of(puzzle, {.entries = digits}, edition), said.heading, said.body});
  return {std::move(document), !gist.empty()};
}

}  // namespace cagepress::pages
