#include "words/explain/hint_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "words/explain/brief.hpp"
#include "words/explain/narrator.hpp"
#include "words/explain/walkthrough.hpp"

namespace cagepress::words {
namespace {

// The rows and columns in which the scene's steps read or change candidates, under their numbers.
std::string notes_table(const Names& names, const Scene& scene) {
  const Puzzle& puzzle = names.puzzle();
  const char* joint = names.digit(top_digit(puzzle)).size() > 1 ? "," : "";
  const Position& position = scene.position;
  std::vector<Cell> noted;
  for (const Step& step : scene.steps()) add_cells(noted, cells_touched(step));
  std::erase_if(noted, [&](Cell cell) { return position.placed[cell] != 0; });
  std::set<int> rows;
  std::set<int> columns;
  for (const Cell cell : noted) {
    rows.insert(row_of(puzzle, cell));
    columns.insert(column_of(puzzle, cell));
  }
  std::vector<std::string> lines{std::string(4, ' ')};
  for (const int row : rows) lines.push_back(fmt::format("{:>4}", row + 1));
  for (const int column : columns) {
    std::vector<std::string> entries{std::to_string(column + 1)};
    for (const int row : rows) {
      const Cell cell = row * puzzle.cols + column;
      const bool shown = std::ranges::count(noted, cell) > 0;
      entries.push_back(shown ? "[" + joined(names.each_digit(position.candidates[cell]), joint) + "]" : "");
    }
    const std::size_t width = std::ranges::max(entries, {}, &std::string::size).size();
    for (std::size_t line = 0; line < lines.size(); ++line)
      lines[line] += fmt::format("  {:^{}}", entries[line], width);
  }
  std::string table;
  for (const std::string& line : lines) table += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
  return table;
}

}  // namespace

std::string hint_text(const Puzzle& puzzle, const Trace& hint, const Language& language, int width) {
  const auto paragraph = [&](std::string_view text) { return wrapped("", text, width); };
  if (hint.steps.empty()) return paragraph(language.say("steps.ending.no-hint"));
  const Names names(puzzle, language);
  const Scene scene = scene_of_hint(puzzle, hint);
  const Brief whole = brief_of(names, scene, hint.start);
  const auto tells_all = [&](const Scene& drawn) {
    return !drawn.noted && drawn.steps().size() == hint.steps.size() && whole.text == whole.unpictured;
  };
  if (!whole.scene || tells_all(*whole.scene)) {
    const std::string nudge = Narrator(puzzle, language).nudge(hint.steps, hint.start);
    const bool has_room = Allowance{}.less(nudge).less(whole.text).usual >= 0;
    return (has_room ? paragraph(nudge) + "\n" : "") + paragraph(whole.text);
  }
  const std::string heading = language.say("hints.terminal.notes");
  const std::string rest = language.say("hints.terminal.rest");
  constexpr int largest_table = 36;
  Allowance allowance = Allowance{}.less(heading).less(rest);
  allowance.most -= largest_table;
  const Brief brief = brief_of(names, scene, hint.start, allowance);
  const Scene& shown = brief.scene.value();
  const std::string table = shown.noted ? notes_table(names, shown) : "";
  if (word_count(table) > largest_table) return paragraph(brief.unpictured) + "\n" + paragraph(rest);
  const std::string notes = table.empty() ? "" : paragraph(heading) + table + "\n";
  return notes + paragraph(brief.text) + "\n" + paragraph(rest);
}

}  // namespace cagepress::words
