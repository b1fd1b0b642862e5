#include <fmt/format.h>

#include <algorithm>

#include "app/cli/console.hpp"
#include "app/cli/inputs.hpp"
#include "app/cli/listings.hpp"
#include "base/text.hpp"

namespace cagepress::cli {
namespace {

std::string aligned(const std::vector<std::vector<std::string>>& rows) {
  std::vector<int> widths(rows.front().size());
  for (const auto& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], characters_in(row[i]));
  }
  std::string text;
  for (const auto& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i)
      line += row[i] + std::string(widths[i] + 2 - characters_in(row[i]), ' ');
    text += line.erase(line.find_last_not_of(' ') + 1) + "\n";
  }
  return text;
}

int run_list(const Arguments& arguments) {
  const std::string wanted = folded(arguments.words[0]);
  std::vector<Kind> kinds(all_kinds.begin(), all_kinds.end());
  if (arguments.words.size() > 1) kinds = {kind_named(arguments.words[1])};
  std::vector<std::string> names;
  for (const Topic& topic : topics()) {
    names.emplace_back(topic.name);
    if (wanted != topic.name && wanted + "s" != topic.name) continue;
    const Listing listing = topic.list(kinds);
    if (!arguments.has("json")) {
      print(aligned(listing.rows) + (listing.footnote.empty() ? "" : "\n" + listing.footnote + "\n"));
    } else {
      for (const notation::JsonLine& line : listing.json) print(line.str() + "\n");
    }
    return 0;
  }
  throw Error(Failure::bad_input, fmt::format("there is no list of `{}`", arguments.words[0]),
              suggestion(wanted, names));
}

}  // namespace

Command list_command() {
  std::string choices;
  for (const Topic& topic : topics()) choices += (choices.empty() ? "" : " ") + std::string(topic.name);
  std::string usage = choices;
  std::replace(usage.begin(), usage.end(), ' ', '|');
  return {.name = "list",
          .usage = usage + " [KIND]",
          .summary = "Show the kinds, levels, techniques, themes, papers, printers, languages or formats.",
          .details = "KIND narrows the first three to one kind.",
          .most_words = 2,
          .choices = choices,
          .options = {json_option(), jobs_option()},
          .examples = {"cagepress list levels", "cagepress list techniques killer"},
          .run = run_list};
}

}  // namespace cagepress::cli
