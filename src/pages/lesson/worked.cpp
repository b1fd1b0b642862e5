#include "pages/lesson/worked.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "words/explain/example_text.hpp"
#include "words/explain/narrator.hpp"

namespace cagepress::pages::lesson {
namespace {

constexpr double shortest_measure_in_ems = 14;

Group set_column(const Blocks& blocks, const edition::Edition& edition, Length width) {
  const Length height = height_of(blocks, edition, width);
  return {width, height, flow(blocks, edition, {width, height + points(1)}).front().items};
}

std::vector<Paragraph> numbered(const std::vector<std::string>& texts) {
  std::vector<Paragraph> paragraphs;
  paragraphs.reserve(texts.size());
  for (const std::string& text : texts) {
    paragraphs.push_back(step_paragraph(text, texts.size() > 1 ? std::to_string(paragraphs.size() + 1) + "." : ""));
  }
  return paragraphs;
}

Window around_marks(const Puzzle& puzzle, const graphics::Overlay& position) {
  std::vector<Cell> cells;
  for (const graphics::Highlight& highlight : position.highlights) words::add_cells(cells, highlight.cells);
  for (Cell cell = 0; cell < std::ssize(position.candidates); ++cell) {
    if (!position.candidates[cell].empty()) words::add_cells(cells, {cell});
  }
  return window_around(puzzle, cells, 2);
}

}  // namespace

Group drawing_of(const Puzzle& puzzle, graphics::Overlay position, Length cell, const edition::Edition& edition) {
  const Extent size = graphics::grid_extent(puzzle, position, cell, edition);
  return {size.width,
          size.height,
          {{std::make_shared<const DiagramItem>(DiagramItem{puzzle, std::move(position), cell, edition.symbols()})}}};
}

std::optional<FittedDiagram> fitted(const Puzzle& puzzle, Diagram diagram, const edition::Edition& edition, Extent room,
                                    Scale scale) {
  graphics::Overlay& position = diagram.position;
  const auto fits = [&] {
    return graphics::smallest_cell(puzzle, position, edition) <= graphics::cell_to_fit(puzzle, position, room, edition);
  };
  const std::optional<Window> window = position.window;
  bool tightened = !fits() && !position.candidates.empty();
  if (tightened) position.window = around_marks(puzzle, position);
  if (!fits()) {
    tightened = false;
    position.window = window;
    position.candidates = position.struck = {};
  }
  if (!fits()) position.labels = false;
  if (!fits() || (!position.labels && position.window)) return std::nullopt;

  const bool has_candidates = !position.candidates.empty();
  const std::string key = words::paragraph_of(
      {crop_note(puzzle, position, edition.language), diagram.key, has_candidates ? diagram.key_to_candidates : ""});
  // A few cells can afford to be larger than a whole grid, and to have pencil marks above the smallest type.
  const int side = position.window ? std::max(position.window->rows, position.window->cols) : puzzle.cols;
  const bool compact = scale == Scale::compact;
  const double ems = (has_cages(puzzle.kind) ? 2.4 : 2.0) + (compact ? -0.5 : side <= 5 ? 0.4 : 0);
  const bool larger_marks =
      has_candidates && !compact && !edition.large_print && (side <= 6 || !has_walls(puzzle.kind));
  const Length least = graphics::smallest_cell(puzzle, position, edition);
  const Length wanted = std::max(edition.style(edition::Type::body).size * ems, least * (larger_marks ? 1.12 : 1));
  const Length cell = std::min(wanted, graphics::cell_to_fit(puzzle, position, room, edition));
  return FittedDiagram{
      {drawing_of(puzzle, std::move(position), cell, edition), step_paragraph(key).text}, has_candidates, tightened};
}

std::optional<FittedDiagram> fitted_to(const Setting& setting, const Puzzle& puzzle, Diagram diagram,
                                       std::span<std::string> texts, Extent room, Scale scale) {
  std::optional<FittedDiagram> plain = fitted(puzzle, diagram, setting.edition, room, scale);
  if (!plain || !setting.language.points()) return plain;
  std::vector<std::string> pointing(texts.begin(), texts.end());
  std::vector<std::string*> all;
  all.reserve(pointing.size() + 1);
  for (std::string& text : pointing) all.push_back(&text);
  all.push_back(&diagram.key);
  add_letters({puzzle, setting.language}, diagram.position, all);
  std::optional<FittedDiagram> lettered = fitted(puzzle, diagram, setting.edition, room, scale);
  if (!lettered || lettered->tightened || lettered->has_candidates != plain->has_candidates) return plain;
  std::ranges::move(pointing, texts.begin());
  return lettered;
}

Paragraph step_paragraph(std::string_view text, std::string label) {
  const std::vector<std::string_view> words = split(text, ' ');
  const auto binds = [](std::string_view word) {
    return word == "=" || word == "+" || word == "−" || word == "×" || word == "÷" || word == ":";
  };
  const auto is_small_number = [](std::string_view word) {
    const std::size_t digits = std::min(word.find_first_not_of("0123456789"), word.size());
    return digits > 0 && digits <= 2 && digits < word.size() &&
           word.find_first_not_of(".,)*", digits) == std::string_view::npos;
  };
  std::string tied;
  for (std::size_t index = 0; index < words.size(); ++index) {
    // A long sum or product must be able to break somewhere: before a sign, from its third on.
    const std::string_view word = words[index];
    const bool is_long =
        index >= 4 && (word == "+" || word == "×") && words[index - 2] == word && words[index - 4] == word;
    const bool ties =
        index > 0 && !is_long &&
        (binds(words[index - 1]) || binds(word) || (is_small_number(word) && !words[index - 1].ends_with(',')));
    if (index > 0) tied += ties ? "\u00a0" : " ";
    tied += word;
  }
  return {.text = std::move(tied), .label = std::move(label), .align = frame::Align::left};
}

std::optional<Block> side_by_side(const Setting& setting, const Figure& figure, std::span<const Paragraph> paragraphs,
                                  Length tallest) {
  const edition::Edition& edition = setting.edition;
  const Length em = edition.style(edition::Type::body).size;
  const Length width = setting.room.width;
  const Length measure = width - figure.drawing.width - em * 1.4;
  if (measure < em * shortest_measure_in_ems) return std::nullopt;
  Blocks beside;
  for (const Paragraph& paragraph : paragraphs) beside.push_back({paragraph});
  if (!figure.caption.empty())
    beside.push_back({Paragraph{figure.caption, "", edition::Type::caption, frame::Align::left}});
  const Length height = std::max(figure.drawing.height, height_of(beside, edition, measure));
  if (height > tallest) return std::nullopt;
  Group column = set_column(beside, edition, measure);
  const frame::Point corner{width - measure, (height - column.height) / 2};
  return Block{Figure{{width, height, {{figure.drawing}, {std::move(column), corner}}}}};
}

Blocks illustrated(const Setting& setting, Figure figure, std::vector<Paragraph> paragraphs) {
  const Length em = setting.edition.style(edition::Type::body).size;
  const Length tallest = std::min(std::max(figure.drawing.height * 1.5, em * 16), setting.diagram_room().height);
  if (std::optional<Block> row = side_by_side(setting, figure, paragraphs, tallest)) return {std::move(*row)};
  Blocks blocks{{std::move(figure)}};
  for (Paragraph& paragraph : paragraphs) blocks.push_back({std::move(paragraph)});
  return together(std::move(blocks));
}

Blocks worked_example(const Setting& setting, const words::Example& example) {
  const words::Names names(example.puzzle, setting.language);
  std::vector<std::string> texts = words::example_in_words(names, example.scene);
  std::optional<FittedDiagram> diagram =
      fitted_to(setting, example.puzzle, diagram_of(names, example.scene), texts, setting.diagram_room());
  std::vector<Paragraph> paragraphs = numbered(texts);

  // Whatever the page cannot show is said.
  std::string unseen = diagram && !diagram->tightened ? "" : words::digits_in_words(names, example.scene);
  if (!diagram || !diagram->has_candidates) words::add_sentence(unseen, candidates_in_words(names, example.scene));
  if (!unseen.empty()) paragraphs.insert(paragraphs.begin(), step_paragraph(unseen));
  if (diagram) return illustrated(setting, std::move(diagram->figure), std::move(paragraphs));
  Blocks blocks;
  for (Paragraph& paragraph : paragraphs) blocks.push_back({std::move(paragraph)});
  return blocks;
}

Blocks exercise(const Setting& setting, const words::Example& example) {
  const words::Names names(example.puzzle, setting.language);
  const words::Scene& scene = example.scene;
  std::array texts{words::Narrator(example.puzzle, setting.language).nudge({&scene.step, 1}, scene.position.placed, 0),
                   joined(words::example_in_words(names, scene), " ")};
  auto& [question, reasoning] = texts;
  // The answer's letters would give it away, unless they are in the cage that the question names.
  const std::size_t lettered = std::holds_alternative<Combinations>(scene.step.facts) ? 2 : 1;
  std::optional<FittedDiagram> diagram =
      fitted_to(setting, example.puzzle, exercise_of(names, scene), {texts.data(), lettered}, setting.diagram_room());
  if (!diagram || (scene.noted && !diagram->has_candidates)) return {};

  const bool tests_clue = scene.step.technique == Technique::sharing || scene.step.technique == Technique::sign;
  const bool places = scene.step.place || (tests_clue && !scene.sequel.empty());
  if (scene.step.technique != Technique::combinations)
    words::add_sentence(question, setting.say(places ? "exercise.place" : "exercise.remove"));
  Blocks blocks{{Heading{setting.say("exercise.title"), 2}}};
  append(blocks, illustrated(setting, std::move(diagram->figure), {step_paragraph(question)}));

  Paragraph answer = step_paragraph(setting.say("exercise.answer", {{"text", reasoning}}));
  answer.type = edition::Type::caption;
  const edition::Edition& edition = setting.edition;
  const Extent size{setting.room.width, height_of({{answer}}, edition, setting.room.width)};
  if (edition.large_print || size.height > setting.room.height / 4) {
    blocks.push_back({answer});
    return blocks;
  }
  const PlacedItem turned{set_column({{answer}}, edition, size.width), {size.width, size.height}, 180};
  blocks.push_back({Figure{{size.width, size.height, {turned}}}});
  return together(std::move(blocks));
}

}  // namespace cagepress::pages::lesson
