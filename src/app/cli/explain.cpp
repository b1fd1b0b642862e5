#include <fmt/format.h>

#include "app/api/grades.hpp"
#include "app/api/picture.hpp"
#include "app/api/reasoning.hpp"
#include "app/cli/console.hpp"
#include "app/cli/inputs.hpp"
#include "app/cli/step_json.hpp"
#include "base/files/staging.hpp"
#include "base/text.hpp"
#include "base/threads.hpp"
#include "graphics/edition/paper.hpp"
#include "pages/lesson/walkthrough.hpp"
#include "puzzles/notation/write.hpp"
#include "words/explain/sentence.hpp"
#include "words/explain/walkthrough.hpp"

namespace cagepress::cli {
namespace {

std::string reasoning_json(const notation::Entry& entry, const api::Reasoning& reasoning,
                           const words::Language& language) {
  notation::JsonLine line(entry.puzzle);
  if (!entry.entries.empty()) line.grid("entries", entry.entries);
  api::add_grade(line, reasoning.grade);
  if (reasoning.mistake) {
    line.cell("mistake", *reasoning.mistake);
  } else {
    line.raw("steps", steps_json(entry.puzzle, reasoning.trace.steps, language));
  }
  return line.str() + "\n";
}

std::string reasoning_text(const notation::Entry& entry, const api::Reasoning& reasoning, bool hint,
                           const words::Language& language) {
  const Puzzle& puzzle = entry.puzzle;
  if (const std::optional<Cell> cell = reasoning.mistake) {
    return words::Narrator(puzzle, language).mistake(*cell, entry.entries[*cell]) + "\n";
  }
  if (hint) return words::hint_text(puzzle, reasoning.trace.steps, language);
  return notation::text_grid(puzzle, {.level = reasoning.grade.level}) + "\n" +
         words::walkthrough_text(puzzle, reasoning.trace, language) + "\n";
}

Extent walkthrough_paper(const Arguments& arguments) {
  const std::string file = arguments.text("output");
  if (!lower_case(file).ends_with(".pdf")) {
    throw Error(Failure::bad_input, "`explain -o` writes a PDF", "end the name in .pdf, or use `> FILE` for text",
                {file});
  }
  const std::string name = arguments.text("paper", "a4");
  if (const std::optional<Extent> paper = edition::parse_paper(name)) return *paper;
  throw Error(Failure::bad_input, fmt::format("`{}` is not a paper size", name), "try a4, letter or 6x9in");
}

int run_explain(const Arguments& arguments) {
  const bool json = arguments.has("json");
  const bool hint = arguments.has("hint");
  const bool to_file = arguments.has("output");
  const Extent paper = to_file ? walkthrough_paper(arguments) : Extent{};
  const edition::Edition edition = api::desk_edition(arguments.text("theme"), arguments.text("language"));
  std::vector<pages::Walkthrough> walkthroughs;
  Tally tally;
  for_each_puzzle(arguments, json, tally, [&](const notation::Entry& entry, const Place& place) {
    api::Reasoning reasoning = api::reason_through(entry.puzzle, hint, entry.entries, place);
    const bool has_pages = to_file && !reasoning.mistake && !(hint && reasoning.trace.steps.empty());
    Result result;
    if (json) {
      result.output = reasoning_json(entry, reasoning, edition.language);
    } else if (!has_pages) {
      result.output = reasoning_text(entry, reasoning, hint, edition.language);
    }
    if (json && hint && !reasoning.mistake && reasoning.trace.steps.empty()) {
      const bool full = reasoning.trace.outcome == Outcome::finished;
      result.diagnostics.push_back({full ? "there is no hint to give: the grid is finished"
                                         : "there is no hint to give: the techniques find no new digit here",
                                    "", place, true});
    }
    if (has_pages) {
      result.then = [&, made = pages::Walkthrough{entry.puzzle, std::move(reasoning.trace), hint}] {
        walkthroughs.push_back(made);
      };
    }
    return result;
  });
  if (!walkthroughs.empty()) {
    with_jobs(arguments.jobs(), [&] {
      files::write_file(arguments.text("output"),
                        output::make_pdf(pages::compose_walkthroughs(walkthroughs, edition, paper), edition).bytes);
    });
    tell("Wrote " + arguments.text("output"));
  }
  return tally.status();
}

}  // namespace

Command explain_command() {
  return {.name = "explain",
          .usage = "PUZZLES",
          .summary = "Show how to solve a puzzle step by step, or give one hint.",
          .details = "No step guesses. `-` reads standard input.",
          .most_words = any_number_of_words,
          .options = {{"hint", "", "From the puzzle's `entries`: point at a mistake, or else reason to one new digit."},
                      output_option("FILE", "Print the walkthrough as a PDF, with diagrams."),
                      {"paper", "PAPER", "The PDF's paper (default: a4).", "a4 a5 letter"},
                      theme_option(),
                      language_option(),
                      json_option(),
                      jobs_option()},
          .examples = {"cagepress explain puzzle.txt", "cagepress explain stuck.json --hint",
                       "cagepress generate killer | cagepress explain - -o walkthrough.pdf"},
          .run = run_explain};
}

}  // namespace cagepress::cli
