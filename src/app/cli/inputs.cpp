#include "app/cli/inputs.hpp"

#include <fmt/format.h>

#include "app/cli/console.hpp"
#include "base/text.hpp"
#include "base/threads.hpp"
#include "puzzles/model/names.hpp"
#include "puzzles/notation/json.hpp"

namespace cagepress::cli {
namespace {

std::string error_line(const std::string& message, int line) {
  return notation::JsonLine().text("error", message).number("line", line).str() + "\n";
}

Result result_for(const notation::Entry& entry, const std::string& file, bool json, const PuzzleWork& work) {
  std::vector<Diagnostic> said = notation::diagnostics_of(entry, file);
  if (!entry.ok()) return {json ? error_line(entry.error, entry.line) : "", said, static_cast<int>(Failure::bad_input)};
  const Place place{file, entry.line};
  Result result;
  try {
    result = work(entry, place);
  } catch (const Error& error) {
    result = {json ? error_line(error.diagnostics().front().message, entry.line) : "", error.diagnostics(),
              static_cast<int>(error.failure())};
    for (Diagnostic& diagnostic : result.diagnostics) {
      if (diagnostic.place.file.empty()) diagnostic.place = place;
    }
  }
  result.diagnostics.insert(result.diagnostics.begin(), said.begin(), said.end());
  return result;
}

}  // namespace

Kind kind_named(const std::string& word) {
  if (const std::optional<Kind> kind = parse_kind(word)) return *kind;
  const std::vector<std::string_view> names = split(kind_choices, ' ');
  throw Error(Failure::bad_input, fmt::format("`{}` is not a kind of puzzle", word),
              suggestion(word, {names.begin(), names.end()}));
}

void for_each_puzzle(notation::Reader reader, int jobs, bool json, Tally& tally, const PuzzleWork& work) {
  ProgressLine progress;
  const std::string file = reader.file();
  const auto finish = [&](const Result& result) {
    print(result.output);
    tell(result.diagnostics);
    if (result.then) result.then();
    tally.unmet += result.status == static_cast<int>(Failure::unmet);
    tally.unreadable += result.status == static_cast<int>(Failure::bad_input);
    progress.show("Puzzles done", ++tally.entries, 0);
  };
  stream_in_order(jobs, [&]() -> Task {
    std::optional<notation::Entry> next = reader.next();
    if (!next) return {};
    return [&, entry = std::move(*next)]() -> Finish {
      return [&finish, result = result_for(entry, file, json, work)] { finish(result); };
    };
  });
}

void for_each_puzzle(const Arguments& arguments, bool json, Tally& tally, const PuzzleWork& work) {
  const int jobs = arguments.jobs();
  World world;
  for (const std::string& path : arguments.words)
    for_each_puzzle(notation::open_puzzles(world, path), jobs, json, tally, work);
}

std::string label_of(const Puzzle& puzzle, const Place& place) {
  std::string name = puzzle.name.empty() ? "" : " “" + puzzle.name + "”";
  std::erase_if(name, [](unsigned char c) { return c < ' '; });
  return fmt::format("{}:{}: {}×{} {}{}", place.file, place.line, puzzle.cols, puzzle.rows, id_of(puzzle.kind), name);
}

}  // namespace cagepress::cli
