#include "app/api/puzzle_files.hpp"
#include "puzzles/model/rules.hpp"
#include "puzzles/notation/full_grid.hpp"
#include "puzzles/notation/write.hpp"

namespace cagepress::api {

PuzzleCounts convert_files(const PuzzleFiles& files, std::string_view form, Client client) {
  const notation::Form to = notation::parse_form(form);
  if (client.json && to != notation::Form::json) {
    throw Error(Failure::bad_input, "--json and --to ask for different forms", "keep one of them");
  }
  client.json = to == notation::Form::json;
  World world;
  return for_each_puzzle(world, files, client, [&](notation::Entry entry, const Place& place) {
    Result result;
    if (!entry.solution.empty() && !is_solution(entry.puzzle, entry.solution)) {
      entry.solution.clear();
      result.diagnostics = {{"the stored solution is wrong, and was left out", "`cagepress check` shows where", place}};
      result.failure = Failure::unmet;
    }
    if (notation::is_full_grid(entry.puzzle)) result.diagnostics.push_back(full_grid_warning(place));
    result.output = notation::write_entry(entry, to);
    if (to == notation::Form::text) result.output = slot_comment(entry) + result.output + "\n";
    return result;
  });
}

}  // namespace cagepress::api
