#include "app/api/puzzle_files.hpp"

#include <fmt/format.h>

#include "app/api/chosen_puzzles.hpp"
#include "base/threads.hpp"
#include "puzzles/notation/full_grid.hpp"
#include "puzzles/notation/json.hpp"

namespace cagepress::api {
namespace {

std::string error_line(const std::string& message, int line) {
  return notation::JsonLine().text("error", message).number("line", line).str() + "\n";
}

Result result_for(const notation::Entry& entry, const std::string& file, bool json, const PuzzleWork& work) {
  std::vector<Diagnostic> said = notation::diagnostics_of(entry, file);
  if (!entry.ok()) return {json ? error_line(entry.error, entry.line) : "", said, Failure::bad_input};
  const Place place{file, entry.line};
  Result result;
  try {
    result = work(entry, place);
  } catch (const Error& error) {
    result = {json ? error_line(error.diagnostics().front().message, entry.line) : "", error.diagnostics(),
              error.failure()};
    for (Diagnostic& diagnostic : result.diagnostics) {
      if (diagnostic.place.file.empty()) diagnostic.place = place;
    }
  }
  result.diagnostics.insert(result.diagnostics.begin(), said.begin(), said.end());
  return result;
}

}  // namespace

Diagnostic full_grid_warning(const Place& place) { return {std::string(notation::full_grid_message), "", place, true}; }

std::string slot_label(const notation::Entry& entry) {
  if (entry.slot.empty()) return "";
  std::string label = entry.slot;
  if (entry.number != 0) label += fmt::format(", puzzle {}", entry.number);
  if (!entry.date.empty() && !entry.slot.starts_with(entry.date)) label += ", " + entry.date;
  std::erase_if(label, [](unsigned char c) { return c < ' '; });
  return label;
}

std::string slot_comment(const notation::Entry& entry) {
  return entry.slot.empty() ? "" : "# " + slot_label(entry) + "\n";
}

void for_each_puzzle(World& world, recipe::PuzzleFile whole, const PuzzleFiles& files, const Client& client,
                     PuzzleCounts& counts, const PuzzleWork& work) {
  recipe::PuzzleFile reader = chosen_puzzles(world, std::move(whole), files);
  client.report(world.take_warnings());
  const std::string file = reader.file();
  const auto finish = [&](const Result& result) {
    client.print(result.output);
    client.report(result.diagnostics);
    if (result.then) result.then(counts.all + 1);
    counts.unmet += result.failure == Failure::unmet;
    counts.unreadable += result.failure == Failure::bad_input;
    client.progress("Puzzles done", ++counts.all, 0);
  };
  stream_in_order(files.jobs, [&]() -> Task {
    std::optional<notation::Entry> next = reader.next();
    if (!next) return {};
    return [&, entry = std::move(*next)]() -> Finish {
      return [&finish, result = result_for(entry, file, client.json, work)] { finish(result); };
    };
  });
}

PuzzleCounts for_each_puzzle(World& world, const PuzzleFiles& files, const Client& client, const PuzzleWork& work) {
  PuzzleCounts counts;
  for (const std::string& path : files.paths) {
    for_each_puzzle(world, recipe::open_puzzle_file(world, path), files, client, counts, work);
  }
  return counts;
}

}  // namespace cagepress::api
