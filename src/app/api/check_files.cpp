#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

#include "app/api/check.hpp"
#include "app/api/findings.hpp"
#include "app/api/puzzle_files.hpp"
#include "app/api/session.hpp"
#include "base/files/decode.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "puzzles/model/rules.hpp"
#include "puzzles/notation/full_grid.hpp"
#include "puzzles/notation/json.hpp"
#include "puzzles/notation/write.hpp"
#include "puzzles/search/proofread.hpp"
#include "recipe/read/recipe.hpp"

namespace cagepress::api {
namespace {

std::string indented(std::string_view table) {
  std::string text;
  for (const std::string_view line : split(table, '\n')) {
    if (!line.empty()) text += fmt::format("    {}\n", line);
  }
  return text;
}

template <class Items>
std::vector<std::string> described(const Puzzle& puzzle, const Items& items) {
  return words_for(items, [&](const auto& item) { return search::describe(puzzle, item); });
}

std::string one_answer_text(const Puzzle& puzzle, const CheckReport& report) {
  std::string text = "one answer";
  if (report.grade && report.grade->level == "beyond") {
    text += ", beyond the techniques that cagepress knows";
  } else if (report.grade) {
    text += fmt::format(", {}, score {:.2f}, difficulty {}", report.grade->level, report.grade->score,
                        difficulty_of(puzzle, *report.grade));
  }
  if (report.mistakes) text += fmt::format("; {} in the entries", counted(*report.mistakes, "mistake"));
  return text + "\n";
}

std::string two_answers_text(const Puzzle& puzzle, const Findings& found) {
  const std::vector<Grid>& answers = found.report.solutions;
  const std::vector<Cell> differing = search::differences(answers[0], answers[1]);
  return fmt::format("more than one answer\n  {}:\n{}\n{}  {}\n", difference_text(puzzle, differing),
                     indented(notation::digit_table(puzzle, answers[0], differing)),
                     indented(notation::digit_table(puzzle, answers[1], differing)), repair_sentence(puzzle, found));
}

std::string no_answer_text(const Puzzle& puzzle, const search::Diagnosis& diagnosis) {
  std::string text = "no answer\n";
  for (const std::string& sentence : clash_sentences(puzzle, diagnosis)) text += fmt::format("  {}\n", sentence);
  for (const std::string& sentence : misprint_sentences(puzzle, diagnosis)) text += fmt::format("  {}\n", sentence);
  return text;
}

// "week.txt:12: 9×9 killer “Tuesday”", "daily.lock:3: 9×9 killer (2027-03-04)"
std::string label_of(const notation::Entry& entry, const Place& place) {
  const Puzzle& puzzle = entry.puzzle;
  std::string name = puzzle.name.empty() ? "" : " “" + puzzle.name + "”";
  std::erase_if(name, [](unsigned char c) { return c < ' '; });
  if (!entry.slot.empty()) name += " (" + slot_label(entry) + ")";
  return fmt::format("{}:{}: {}×{} {}{}", place.file, place.line, puzzle.cols, puzzle.rows, rules_name(puzzle), name);
}

notation::Json rows_json(const Puzzle& puzzle, const Grid& digits) {
  notation::Json rows;
  for (Cell cell = 0; cell < cell_count(puzzle); ++cell) rows[row_of(puzzle, cell)].push_back(digits[cell]);
  return rows;
}

std::string findings_json(const notation::Entry& entry, const Findings& found) {
  const Puzzle& puzzle = entry.puzzle;
  const CheckReport& report = found.report;
  notation::JsonLine line(puzzle);
  line.slot_of(entry).grid("entries", entry.entries).text("verdict", id_of(report.verdict));
  if (report.verdict == Verdict::unique && entry.entries.empty()) line.grid("solution", report.solutions.front());
  if (report.grade) add_grade(line, *report.grade, difficulty_of(entry.puzzle, *report.grade));
  if (report.mistakes) line.number("mistakes", *report.mistakes);
  if (found.wrong_stored_solution) line.text("stored_solution", "wrong");
  if (report.verdict == Verdict::multiple) {
    notation::Json cells;
    for (const Cell cell : search::differences(report.solutions[0], report.solutions[1]))
      cells.push_back({row_of(puzzle, cell), column_of(puzzle, cell)});
    line.add("solutions", {rows_json(puzzle, report.solutions[0]), rows_json(puzzle, report.solutions[1])})
        .add("differences", cells);
  }
  if (found.repair) {
    notation::Json givens = notation::Json::array();
    for (const auto& [cell, digit] : *found.repair)
      givens.push_back({row_of(puzzle, cell), column_of(puzzle, cell), digit});
    line.add("repair", givens);
  }
  if (report.verdict == Verdict::none) {
    line.texts("clash", described(puzzle, found.diagnosis.clash))
        .texts("misprints", described(puzzle, found.diagnosis.misprints));
  }
  return line.str() + "\n";
}

std::string findings_text(const notation::Entry& entry, const Place& place, const Findings& found) {
  std::string text = fmt::format("{}: {}: ", label_of(entry, place), id_of(found.report.verdict));
  switch (found.report.verdict) {
    case Verdict::unique: text += one_answer_text(entry.puzzle, found.report); break;
    case Verdict::multiple: text += two_answers_text(entry.puzzle, found); break;
    case Verdict::none: text += no_answer_text(entry.puzzle, found.diagnosis); break;
    case Verdict::unknown: text += "its answers could not be counted within the search's limit\n"; break;
  }
  if (found.with_other_houses)
    text += fmt::format("  But {}.\n", other_houses_text(entry.puzzle, *found.with_other_houses));
  if (found.wrong_stored_solution) text += fmt::format("  {}\n", stored_solution_sentence(entry, found.report));
  return text;
}

bool is_named_recipe(World& world, const std::string& path) {
  if (!lower_case(path).ends_with(".yaml") && !lower_case(path).ends_with(".yml")) return false;
  try {
    return world.find(path) != World::Found::file ||
           !notation::is_json_with_cages(world.bytes(path, limits::recipe_bytes, "recipe"));
  } catch (const Error&) {
    return true;  // The recipe's reader says what is wrong.
  }
}

// `text` is that of a file which has been read already, and may be a pipe.
void check_recipe(const std::string& path, std::optional<std::string> text, const PuzzleFiles& files,
                  const Client& client) {
  if (!files.slots.empty() || !files.entries.empty()) {
    throw Error(Failure::bad_input, "--slot and --entries are for puzzles, and this is a recipe",
                fmt::format("name its lock, {}", std::filesystem::path(path).replace_extension(".lock").string()),
                {files::display_name(path)});
  }
  Session session(path, {.jobs = files.jobs, .progress = client.progress});
  session.draft(path, std::move(text));
  const Outline outline = session.check();
  client.report(outline.warnings);
  for (const std::string& note : outline.font_notes) client.note(note);
  const std::string name = files::display_name(path);
  const int locked = outline.puzzles - outline.to_make;
  notation::JsonLine line;
  line.text("recipe", name).number("puzzles", outline.puzzles).number("verified", locked);
  client.print(client.json ? line.str() + "\n"
                           : fmt::format("{}: no mistakes. {}: {} chosen and verified, {} for `build` to make.\n", name,
                                         counted(outline.puzzles, "puzzle"), locked, outline.to_make));
}

}  // namespace

PuzzleCounts check_files(const PuzzleFiles& files, bool grade, const Client& client) {
  const auto check_one = [&](const notation::Entry& entry, const Place& place) {
    const Findings found = proofread(entry, grade);
    Result result{.output = client.json ? findings_json(entry, found) : findings_text(entry, place, found)};
    if (found.report.verdict != Verdict::unique || found.wrong_stored_solution) result.failure = Failure::unmet;
    if (client.json && found.wrong_stored_solution) result.diagnostics = {{"the stored solution is wrong", "", place}};
    if (client.json && found.report.verdict == Verdict::none && entry.warnings.empty()) {
      if (const std::optional<std::string> sums = miscount(entry.puzzle))
        result.diagnostics.push_back({"the " + *sums, "", place, true});
    }
    if (client.json && found.with_other_houses) {
      result.diagnostics.push_back({other_houses_text(entry.puzzle, *found.with_other_houses), "", place, true});
    }
    if (found.report.verdict == Verdict::unique && notation::is_full_grid(entry.puzzle)) {
      result.diagnostics.push_back(full_grid_warning(place));
    }
    return result;
  };
  World world;
  PuzzleCounts counts;
  for (const std::string& path : files.paths) {
    if (is_named_recipe(world, path)) {
      check_recipe(path, std::nullopt, files, client);
      continue;
    }
    std::string text = notation::puzzle_file_text(world, path);
    client.report(world.take_warnings());
    if (recipe::looks_like_recipe(text)) {
      check_recipe(path, std::move(text), files, client);
    } else {
      for_each_puzzle(world, {std::move(text), files::display_name(path)}, files, client, counts, check_one);
    }
  }
  if (!client.json && counts.all > 1) {
    client.note(fmt::format("{} checked: {} sound, {} unsound, {} unreadable.", counted(counts.all, "puzzle"),
                            counts.all - counts.unmet - counts.unreadable, counts.unmet, counts.unreadable));
  }
  return counts;
}

}  // namespace cagepress::api
