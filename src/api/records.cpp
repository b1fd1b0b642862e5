#include "api/records.hpp"

#include <fmt/core.h>

#include <map>

#include "api/grades.hpp"
#include "edition/paper.hpp"
#include "model/counted.hpp"

namespace cagepress::api {
namespace {

std::string levels_by_kind(std::span<const selection::Numbered> puzzles) {
  std::map<Kind, std::map<Level, int>> counts;
  for (const selection::Numbered& numbered : puzzles) ++counts[numbered.verified.puzzle().kind][numbered.level];
  std::string text;
  for (const auto& [kind, levels] : counts) {
    std::string line;
    for (const auto& [level, count] : levels)
      line += fmt::format("{}{} {}", line.empty() ? "" : ", ", count, id_of(kind, level));
    text += fmt::format("\n         {}: {}", id_of(kind), line);
  }
  return text;
}

// Pages and issues are counted rather than listed.
std::string files_written(std::span<const std::filesystem::path> written, const std::filesystem::path& pages) {
  std::vector<std::string> lines;
  int in_folder = 0;
  for (const std::filesystem::path& path : written) {
    if (path.parent_path() == pages) {
      ++in_folder;
    } else {
      lines.push_back(path.string());
    }
  }
  if (in_folder > 0) lines.push_back(fmt::format("{}/ ({})", pages.string(), counted(in_folder, "file")));
  std::string text;
  for (const std::string& line : lines) text += (text.empty() ? "" : "\n         ") + line;
  return text;
}

std::string pages_printed(const recipe::Recipe& recipe, const compose::Publication& publication) {
  std::string text = fmt::format("{}, {}", publication.main.page_count, edition::paper_name(publication.main.trim));
  if (recipe.use == recipe::Use::column)
    text += ", in the proof of " + counted(std::ssize(publication.issues), "issue");
  if (publication.answers) text += fmt::format(", and {} of answers", publication.answers->page_count);
  return text;
}

}  // namespace

std::string puzzle_list(const recipe::Recipe& recipe, std::span<const selection::Numbered> puzzles,
                        std::span<const compose::Location> locations) {
  std::string text;
  for (std::size_t index = 0; index < puzzles.size(); ++index) {
    const selection::Numbered& numbered = puzzles[index];
    notation::JsonLine line(numbered.verified.puzzle());
    line.grid("solution", numbered.verified.solution());
    add_grade(line, public_grade(numbered.verified, numbered.level));
    line.text("slot", numbered.slot).number("number", numbered.number);
    switch (recipe.use) {
      case recipe::Use::book: line.number("chapter", numbered.group + 1); break;
      case recipe::Use::column: line.text("date", recipe.issues[numbered.group].date.iso()); break;
      case recipe::Use::worksheets: {
        const std::string& name = recipe.pupils[numbered.group].name;
        line.text("pupil", name.empty() ? std::to_string(numbered.group + 1) : name);
      }
    }
    if (!locations.empty()) {
      line.number("page", locations[index].page);
      if (locations[index].solution_page > 0) line.number("solution_page", locations[index].solution_page);
    }
    text += line.str() + "\n";
  }
  return text;
}

std::string build_summary(const recipe::Recipe& recipe, std::span<const selection::Numbered> puzzles,
                          const compose::Publication* publication, const Proof& proof,
                          std::span<const std::filesystem::path> written, const std::filesystem::path& output) {
  std::string text;
  if (publication != nullptr) text += fmt::format("Pages    {}\n", pages_printed(recipe, *publication));
  text += fmt::format("Puzzles  {}{}\n", counted(std::ssize(puzzles), "puzzle"), levels_by_kind(puzzles));
  text += "Checked  each has one answer, by two separate solvers\n";
  if (publication != nullptr) {
    text +=
        fmt::format("         {} and {} read back from the PDF{}\n", counted(proof.puzzles_read, "puzzle"),
                    counted(proof.answers_read, "answer"), proof.issue_files > 0 ? ", and again from each issue" : "");
    text += fmt::format("         printer rules for {}: type from {:.1f}pt, lines from {:.2f}pt, margins, black ink\n",
                        recipe.edition.printer.id, proof.smallest_type.pt, proof.thinnest_line.pt);
    if (const std::optional<Length> spine = publication->spine) {
      text += fmt::format("Spine    {:.3f}in ({:.1f}mm)\n", spine->inches(), spine->millimetres());
    }
  }
  return text + fmt::format("Wrote    {}\n", files_written(written, output / recipe.name));
}

}  // namespace cagepress::api
