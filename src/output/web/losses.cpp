#include "output/web/losses.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <limits>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "base/files/world.hpp"
#include "base/text.hpp"
#include "output/web/encode.hpp"

namespace cagepress::web {
namespace {

/// What a page, of any release, files its saves under.
struct Filing {
  std::string edition{};
  bool column = false;
  bool by_order = false;                        ///< Release 1.0, which filed a shared puzzle by the pupil's position.
  std::map<std::string, std::string> owners{};  ///< For each save, its chapter, month or pupil.
  std::map<std::string, std::string> heirs{};   ///< For each save of release 1.0, the pupil who takes it over.
};

Filing filing_of(std::string_view page) {
  constexpr std::string_view opening = "id=\"contents\">";
  const std::size_t start = page.find(opening);
  page = start == std::string_view::npos ? "" : page.substr(start + opening.size());
  const Json contents = Json::parse(page.substr(0, page.find('<')));
  Filing filing{.edition = contents.at("id").get<std::string>(), .by_order = !contents.contains("pupils")};
  for (const Json& puzzle : contents.at("puzzles")) {
    const auto owner = contents.at("groups").at(puzzle.at("group").get<std::size_t>()).get<std::string>();
    filing.column = puzzle.contains("date");
    filing.owners[puzzle.at("id").get<std::string>()] = owner;
    if (puzzle.contains("was")) filing.heirs[puzzle.at("was").get<std::string>()] = owner;
  }
  return filing;
}

/// A page with a new title knows its forerunner by the puzzles that they share, and a column's dates move on.
bool strands_streaks(const Filing& before, const Filing& now) {
  return before.column && now.column && before.edition != now.edition &&
         std::ranges::any_of(before.owners, [&](const auto& save) { return !now.owners.contains(save.first); });
}

/// The pupils whose puzzle is still there, but whose work on it would not open under their name.
std::vector<std::string> stranded_pupils(const Filing& before, const Filing& now) {
  const auto clues_of = [](const std::string& save) { return save.substr(0, save.find('-')); };
  using Holding = std::pair<std::string, std::string>;
  std::set<std::string> class_before;
  for (const auto& [save, owner] : before.owners) class_before.insert(owner);
  std::set<Holding> held;
  std::set<std::string> with_newcomers;
  for (const auto& [save, owner] : now.owners) {
    held.emplace(clues_of(save), owner);
    if (!class_before.contains(owner)) with_newcomers.insert(clues_of(save));
  }
  std::set<std::string> names;
  for (const auto& [save, owner] : before.owners) {
    const auto heir = now.heirs.find(save);
    if (now.owners.contains(save) || (heir != now.heirs.end() && heir->second == owner)) continue;
    // One who has left the class has lost nothing, unless a newcomer is the same pupil spelled anew.
    if (held.contains({clues_of(save), owner}) || with_newcomers.contains(clues_of(save))) names.insert(owner);
  }
  return {names.begin(), names.end()};
}

}  // namespace

std::optional<Diagnostic> lost_progress(const std::filesystem::path& path, std::string_view page) {
  Filing before;
  try {
    World disk;
    if (disk.find(path) != World::Found::file) return std::nullopt;
    before = filing_of(disk.bytes(path, std::numeric_limits<std::int64_t>::max(), "web edition"));
  } catch (const Error&) {
    return std::nullopt;
  } catch (const Json::exception&) {
    return std::nullopt;
  }
  const Filing now = filing_of(page);
  if (strands_streaks(before, now)) {
    return Diagnostic{
        "the title and the puzzles have both changed since this page was last built, so its readers may "
        "lose their streaks",
        "put the earlier `title` back, and give words that change in `text`",
        {path.string()},
        true};
  }
  std::vector<std::string> names = stranded_pupils(before, now);
  if (names.empty()) return std::nullopt;
  constexpr std::size_t most_named = 5;
  if (names.size() > most_named + 1) {
    names[most_named] = fmt::format("{} others", names.size() - most_named);
    names.resize(most_named + 1);
  }
  return Diagnostic{
      fmt::format("work that {} saved on the earlier page will not open under their name in this one",
                  listed(names, "and")),
      before.by_order
          ? "that page filed work by its place in `pupils`; keep the earlier names in their order, and add "
            "new ones at the end"
          : "where pupils share puzzles, work is filed by name; keep each name as it was until the work is done",
      {path.string()},
      true};
}

}  // namespace cagepress::web
