#include "pages/lesson/walkthrough.hpp"

#include <memory>

#include "pages/layout/render.hpp"
#include "pages/lesson/worked.hpp"
#include "words/explain/narrator.hpp"
#include "words/explain/passages.hpp"
#include "words/explain/rules.hpp"
#include "words/explain/walkthrough.hpp"

namespace cagepress::pages {
namespace lesson {
namespace {

// Reading one cage needs no picture, but a reader who has gone this long without one needs to see the grid again.
constexpr int most_passages_without_diagram = 24;

Blocks whole_grid(const Setting& setting, const Puzzle& puzzle, const Grid& digits) {
  const Diagram diagram{.position = {.entries = digits, .labels = true}};
  std::optional<FittedDiagram> grid = fitted(puzzle, diagram, setting.edition, setting.diagram_room());
  if (!grid) return {};
  return {{std::move(grid->figure)}};
}

// The whole grid, with a ring on each digit that a passage writes.
Diagram passage_diagram(const words::Names& names, const Position& position, const words::Passage& passage,
                        std::span<const Step> steps) {
  Diagram diagram{.position = {.entries = position.placed, .labels = true}};
  std::vector<Cell> written;
  for (const Step& step : steps.subspan(passage.first, passage.count)) {
    if (!step.place) continue;
    diagram.position.entries[step.place->cell] = static_cast<std::uint8_t>(step.place->digit);
    written.push_back(step.place->cell);
  }
  const std::vector<Cell> place = cells_of_spot(names.puzzle(), words::where_to_look(steps[passage.key]));
  if (written.size() < 2) diagram.position.highlights.push_back({graphics::Mark::shade, place});
  diagram.position.highlights.push_back({graphics::Mark::ring, written});
  return diagram;
}

Blocks set_passages(const Setting& setting, const Walkthrough& walkthrough) {
  const Puzzle& puzzle = walkthrough.puzzle;
  const std::vector<Step>& steps = walkthrough.trace.steps;
  const words::Names names(puzzle, setting.language);
  Position position = position_before(puzzle, walkthrough.trace, 0);
  Blocks blocks;
  int number = 0;
  int last_diagram = 0;
  for (const words::Passage& passage : words::passages(puzzle, steps, setting.language, walkthrough.trace.start)) {
    const Step& step = steps[passage.key];
    for (int made = passage.first; made < passage.key; ++made) apply_step(puzzle, steps[made], position);
    std::string text = setting.say("hints.titled", {{"name", passage.title}, {"text", passage.text}});
    const bool wanted = needs_diagram(step) || (walkthrough.hint && &step == &words::key_step(steps));
    std::optional<FittedDiagram> diagram;
    if (wanted && (!passage.routine || walkthrough.hint)) {
      const words::Scene scene{.position = position, .noted = true, .step = step};
      diagram = fitted_to(setting, puzzle, diagram_of(names, scene), {&text, 1}, setting.diagram_room());
    } else if (setting.language.points()) {
      diagram = fitted_to(setting, puzzle, passage_diagram(names, position, passage, steps), {&text, 1},
                          setting.diagram_room());
    }
    const Paragraph words = step_paragraph(text, std::to_string(++number) + ".");
    if (diagram) {
      append(blocks, illustrated(setting, std::move(diagram->figure), {words}));
      last_diagram = number;
    } else {
      blocks.push_back({words});
    }
    for (int made = passage.key; made < passage.first + passage.count; ++made)
      apply_step(puzzle, steps[made], position);
    if (passage.routine && number - last_diagram > most_passages_without_diagram &&
        position.placed != walkthrough.trace.end) {
      append(blocks, whole_grid(setting, puzzle, position.placed));
      last_diagram = number;
    }
  }
  return blocks;
}

Blocks set_walkthrough(const Setting& setting, const Walkthrough& walkthrough) {
  const Puzzle& puzzle = walkthrough.puzzle;
  const Trace& trace = walkthrough.trace;
  Blocks blocks{{PageBreak{}}, {Heading{title_of(walkthrough, setting.language), 0}}};
  if (const std::optional<Mistake>& mistake = walkthrough.mistake) {
    std::string text = mistake->text;
    if (auto grid = fitted_to(setting, puzzle, mistake_diagram(puzzle, *mistake), {&text, 1}, setting.diagram_room()))
      blocks.push_back({std::move(grid->figure)});
    blocks.push_back({step_paragraph(text)});
    return blocks;
  }
  append(blocks, whole_grid(setting, puzzle, trace.start));
  std::string opening = words::rules_in_brief(setting.language, words::rules_of(puzzle));
  words::add_sentence(opening, words::cell_legend(family_of(puzzle), setting.language));
  blocks.push_back({Paragraph{opening}});
  if (walkthrough.hint && !trace.steps.empty()) {
    blocks.push_back({Paragraph{words::Narrator(puzzle, setting.language).nudge(trace.steps, trace.start)}});
  }
  append(blocks, set_passages(setting, walkthrough));
  if (walkthrough.hint && !trace.steps.empty()) return blocks;
  blocks.push_back({Paragraph{words::ending_text(puzzle, trace, setting.language)}, true});
  if (!trace.steps.empty()) append(blocks, whole_grid(setting, puzzle, trace.end));
  return blocks;
}

}  // namespace
}  // namespace lesson

std::string title_of(const Walkthrough& walkthrough, const words::Language& language) {
  const Puzzle& puzzle = walkthrough.puzzle;
  return language.say(walkthrough.hint ? "lessons.walkthrough.hint" : "lessons.walkthrough.title",
                      {{"puzzle", puzzle.name.empty() ? language.kind(family_of(puzzle)) : puzzle.name}});
}

frame::Document compose_walkthroughs(const std::vector<Walkthrough>& walkthroughs, const edition::Edition& edition,
                                     Extent paper) {
  const words::Language language = edition::language_of(edition);
  PageLayout layout = bound_layout(edition, paper, 1);
  layout.outside = layout.inside;  // Loose sheets have no gutter.
  const lesson::Setting setting{edition, language, layout.body()};
  Blocks blocks;
  for (const Walkthrough& walkthrough : walkthroughs) append(blocks, lesson::set_walkthrough(setting, walkthrough));

  DocumentPlan document{.trim = paper};
  std::vector<FlowPage> pages = flow(blocks, edition, layout.body());
  for (FlowPage& page : pages) {
    for (const Heading& heading : page.headings)
      document.bookmarks.push_back({heading.text, document.page_count(), heading.depth});
    document.pages.push_back(
        {{.layout = layout, .folio = pages.size() > 1 ? document.page_count() + 1 : 0}, std::move(page.items)});
  }
  if (!document.bookmarks.empty()) document.title = document.bookmarks.front().title;
  const auto plan = std::make_shared<const Plan>(Plan{edition, {std::move(document)}});
  return document_of(plan, std::make_shared<const recipe::Contents>(), plan->main());
}

}  // namespace cagepress::pages
