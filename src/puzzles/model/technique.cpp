#include "puzzles/model/technique.hpp"

#include <array>
#include <string>

#include "base/text.hpp"

namespace cagepress {
namespace {

/// `from` is the easiest level with the technique for each kind, in the order of `Kind`.
struct LadderRow {
  std::string_view id;
  int rung;
  std::array<Level, 4> from;
};

constexpr std::array<LadderRow, technique_count> make_ladder() {
  using enum Level;
  constexpr Level never = beyond;
  // clang-format off
  return {{
      //                       Calcudoku Kakuro    Killer    Sudoku
      {"naked-single",     1, {easy,     easy,     easy,     easy}},
      {"hidden-single",    1, {easy,     never,    easy,     easy}},
      {"combinations",     2, {easy,     easy,     easy,     never}},
      {"innies",           3, {never,    never,    medium,   never}},
      {"outies",           3, {never,    never,    medium,   never}},
      {"line-total",       3, {master,   never,    never,    never}},
      {"line-product",     3, {master,   never,    never,    never}},
      {"sharing",          4, {easy,     medium,   easy,     never}},
      {"pointing",         5, {never,    never,    hard,     medium}},
      {"claiming",         5, {never,    never,    hard,     medium}},
      {"naked-pair",       5, {master,   never,    hard,     medium}},
      {"hidden-pair",      5, {master,   never,    hard,     medium}},
      {"cage-pointing",    6, {master,   never,    hard,     never}},
      {"cage-claiming",    6, {master,   never,    hard,     never}},
      {"hidden-cage",      7, {master,   never,    hard,     never}},
      {"naked-triple",     7, {master,   never,    hard,     hard}},
      {"hidden-triple",    7, {master,   never,    hard,     hard}},
      {"naked-quad",       7, {master,   never,    hard,     hard}},
      {"hidden-quad",      7, {master,   never,    hard,     hard}},
      {"difference",       8, {master,   never,    expert,   never}},
      {"wipe-out",         9, {master,   never,    expert,   never}},
      {"possible-totals",  9, {master,   never,    expert,   never}},
      {"x-wing",          10, {master,   never,    expert,   hard}},
      {"swordfish",       10, {master,   never,    expert,   hard}},
      {"jellyfish",       10, {master,   never,    expert,   hard}},
      {"xy-wing",         10, {master,   never,    expert,   hard}},
      {"xyz-wing",        10, {never,    never,    expert,   hard}},
      {"short-what-if",   11, {fiendish, hard,     fiendish, expert}},
      {"long-what-if",    12, {fiendish, fiendish, fiendish, fiendish}},
      {"deep-what-if",    13, {fiendish, never,    fiendish, fiendish}},
  }};
  // clang-format on
}

constexpr std::array<LadderRow, technique_count> ladder_rows = make_ladder();

constexpr int level_count = static_cast<int>(Level::beyond) + 1;

constexpr auto level_sets = [] {
  std::array<std::array<TechniqueSet, level_count>, all_kinds.size()> sets{};
  for (std::size_t kind = 0; kind < sets.size(); ++kind) {
    for (const Technique technique : TechniqueSet::all()) {
      const Level from = ladder_rows[static_cast<int>(technique)].from[kind];
      if (from == Level::beyond) continue;
      for (int level = static_cast<int>(from); level < level_count; ++level) sets[kind][level].add(technique);
    }
  }
  return sets;
}();

const LadderRow& row_for(Technique technique) { return ladder_rows[static_cast<int>(technique)]; }

std::string_view singular(std::string_view word) { return word.substr(0, word.size() - (word.ends_with('s') ? 1 : 0)); }

}  // namespace

std::string_view id_of(Technique technique) { return row_for(technique).id; }

std::optional<Technique> parse_technique(std::string_view text) {
  const std::string word = folded(text);
  for (const Technique technique : TechniqueSet::all()) {
    if (singular(id_of(technique)) == singular(word)) return technique;
  }
  return std::nullopt;
}

int rung(Technique technique) { return row_for(technique).rung; }

bool applies(Technique technique, Kind kind) { return techniques_of(kind).has(technique); }

TechniqueSet techniques_of(Kind kind) { return techniques_of(kind, Level::beyond); }

TechniqueSet techniques_of(Kind kind, Level level) {
  return level_sets[static_cast<int>(kind)][static_cast<int>(level)];
}

TechniqueSet techniques_below(Kind kind, Level level) {
  if (level == Level::easy) return {};
  const TechniqueSet below = techniques_of(kind, static_cast<Level>(static_cast<int>(level) - 1));
  return below == techniques_of(kind, level) && level != Level::beyond ? TechniqueSet{} : below;
}

TechniqueSet techniques_up_to(Kind kind, Technique technique) {
  TechniqueSet set;
  for (const Technique other : techniques_of(kind)) {
    if (rung(other) <= rung(technique) || other == Technique::combinations) set.add(other);
  }
  return set;
}

Level lowest_level(Kind kind, Technique technique) { return row_for(technique).from[static_cast<int>(kind)]; }

}  // namespace cagepress
