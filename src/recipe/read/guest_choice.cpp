#include "recipe/read/guest_choice.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "puzzles/logic/solve.hpp"
#include "puzzles/model/names.hpp"
#include "recipe/read/dates.hpp"
#include "recipe/read/families.hpp"
#include "recipe/read/phrases.hpp"
#include "recipe/read/puzzle_values.hpp"

namespace cagepress::recipe {
namespace {

// As `kind` reads it or, failing that, the first kind that can: a Killer has no `master`, but it has what lies below.
template <class Parse>
auto as_any_kind(Kind kind, const std::string& text, Parse parse) {
  auto value = parse(kind, text);
  for (const Kind other : all_kinds) {
    if (!value) value = parse(other, text);
  }
  return value;
}

bool fits_within(Size inner, Size outer) { return inner.rows <= outer.rows && inner.cols <= outer.cols; }

// Ranges are kept as typed, since each kind reads them in its own words.
template <class Parse, class InOrder, class Advise>
std::vector<Ends> read_typed_ends(const yaml::Node& node, Parse parse, InOrder in_order, Advise advise,
                                  yaml::Mistakes& mistakes) {
  std::vector<Ends> ranges;
  for (const yaml::Node& item : comma_items(node, mistakes)) {
    const Ends ends = ends_of(item);
    const auto first = as_any_kind(all_kinds.front(), ends.first, parse);
    const auto last = as_any_kind(all_kinds.front(), ends.second, parse);
    if (!first || !last) {
      const std::string& text = first ? ends.second : ends.first;
      mistakes.add(item, fmt::format("unknown {} {}", folded(node.key), yaml::cited(text)), advise(text));
    } else if (!in_order(*first, *last)) {
      report_backwards(item, ends, mistakes);
    } else {
      ranges.push_back(ends);
    }
  }
  return ranges;
}

template <class Value, class Parse, class InOrder>
bool lies_in(const std::vector<Ends>& ranges, Kind kind, Value value, Parse parse, InOrder in_order) {
  return std::ranges::any_of(ranges, [&](const Ends& ends) {
    const auto first = as_any_kind(kind, ends.first, parse);
    const auto last = as_any_kind(kind, ends.second, parse);
    const bool spoken = parse(kind, ends.first) || parse(kind, ends.second);
    return spoken && first && last && in_order(*first, value) && in_order(value, *last);
  });
}

}  // namespace

std::optional<Date> date_of(const notation::Entry& entry) {
  try {
    return entry.date.empty() ? std::nullopt : std::optional(parse_date(entry.date));
  } catch (const Error&) {
    return std::nullopt;
  }
}

GuestChoice::Sieve GuestChoice::by_dates(Reading& reading, const yaml::Node& node) {
  return {&node, [ranges = read_date_ranges(node, reading.mistakes)](const notation::Entry& entry) {
            const std::optional<Date> date = date_of(entry);
            return date ? Trait{*date - Date(), date->iso(), covered(ranges, *date)} : Trait{};
          }};
}

GuestChoice::Sieve GuestChoice::by_kind(Reading& reading, const yaml::Node& node) {
  std::vector<Kind> kinds;
  for (const yaml::Node& item : comma_items(node, reading.mistakes)) {
    if (const std::optional<Kind> kind = parse_kind(item.text)) {
      kinds.push_back(*kind);
    } else {
      refuse_kind(item, reading.mistakes);
    }
  }
  return {&node, [kinds](const notation::Entry& entry) {
            const Kind kind = entry.puzzle.kind;
            return Trait{static_cast<int>(kind), std::string(id_of(kind)), std::ranges::count(kinds, kind) > 0};
          }};
}

GuestChoice::Sieve GuestChoice::by_variant(Reading& reading, const yaml::Node& node) {
  std::set<Variant> variants;
  for (const yaml::Node& item : comma_items(node, reading.mistakes)) {
    if (const std::optional<Variant> variant = read_variant(item, reading.mistakes)) variants.insert(*variant);
  }
  return {&node, [variants](const notation::Entry& entry) {
            const Variant variant = family_of(entry.puzzle).variant;
            return Trait{static_cast<int>(variant), std::string(id_of(variant)), variants.contains(variant)};
          }};
}

GuestChoice::Sieve GuestChoice::by_size(Reading& reading, const yaml::Node& node) {
  const auto advise = [](const std::string&) { return "write a side such as 6, `4 to 6`, or WIDTHxHEIGHT"; };
  return {&node, [ranges = read_typed_ends(node, parse_size, fits_within, advise, reading.mistakes)](
                     const notation::Entry& entry) {
            const Puzzle& puzzle = entry.puzzle;
            const Size size = size_of(puzzle);
            const auto is_asked = [&](Size one) { return lies_in(ranges, puzzle.kind, one, parse_size, fits_within); };
            return Trait{size.cols * (largest_kakuro_side + 1) + size.rows, fmt::format("{}x{}", size.cols, size.rows),
                         is_asked(size) || is_asked({puzzle.rows, puzzle.cols})};
          }};
}

GuestChoice::Sieve GuestChoice::by_level(Reading& reading, const yaml::Node& node) {
  const auto advise = [](const std::string& text) { return suggestion(text, choices_of(*find_key("level", in_book))); };
  return {&node, [ranges = read_typed_ends(node, parse_level, std::less_equal<>(), advise, reading.mistakes)](
                     const notation::Entry& entry) {
            const Kind kind = entry.puzzle.kind;
            const std::optional<Level> printed = parse_level(kind, entry.level);
            const Level level = printed ? *printed : logic::grade(entry.puzzle).level;
            // Kinds that share a level's name share its rank.
            const bool own_name = id_of(kind, level) != id_of(all_kinds.front(), level);
            return Trait{static_cast<int>(level) * 2 + (own_name ? 1 : 0), std::string(id_of(kind, level)),
                         lies_in(ranges, kind, level, parse_level, std::less_equal<>())};
          }};
}

GuestChoice::Sieve GuestChoice::by_difficulty(Reading& reading, const yaml::Node& node) {
  const std::set<int> wanted = read_difficulties(node, reading.mistakes).all;
  return {&node, [wanted](const notation::Entry& entry) {
            if (wanted.empty()) return Trait{.wanted = true};
            const int difficulty = entry.difficulty != 0 ? entry.difficulty : logic::grade(entry.puzzle).difficulty;
            return Trait{difficulty, std::to_string(difficulty), wanted.contains(difficulty)};
          }};
}

GuestChoice::GuestChoice(Reading& reading, const yaml::Node& map) {
  // The grades are last, since they may take a solve to find.
  for (const auto& [key, sieve] : {std::pair{"dates", &by_dates},
                                   {"kind", &by_kind},
                                   {"variant", &by_variant},
                                   {"size", &by_size},
                                   {"level", &by_level},
                                   {"difficulty", &by_difficulty}}) {
    if (const yaml::Node* node = map.find(key)) sieves_.push_back(sieve(reading, *node));
  }
}

bool GuestChoice::takes(const notation::Entry& entry) {
  for (Sieve& sieve : sieves_) {
    const Trait trait = sieve.judge(entry);
    if (!trait.name.empty()) sieve.met[trait.rank] = trait.name;
    ++(trait.wanted ? sieve.passed : sieve.stopped);
    if (!trait.wanted) return false;
  }
  return true;
}

bool GuestChoice::narrowed() const {
  return std::ranges::any_of(sieves_, [](const Sieve& sieve) { return sieve.stopped > 0; });
}

void GuestChoice::report(const std::string& file, yaml::Mistakes& mistakes) const {
  std::vector<std::string> earlier;
  for (const Sieve& sieve : sieves_) {
    const std::string key = folded(sieve.node->key);
    if (sieve.passed > 0 || sieve.stopped == 0) {
      if (sieve.stopped > 0) earlier.push_back("`" + key + "`");
      continue;
    }
    const std::vector<std::string> names = words_for(sieve.met, [](const auto& met) { return met.second; });
    const std::string offer = names.empty() ? "no date"
                              : key == "dates" && names.size() > 2
                                  ? "dates from " + names.front() + " to " + names.back()
                                  : "only " + listed(names, "and");
    const std::string where = earlier.empty() ? "it has" : fmt::format("with this {} it has", listed(earlier, "and"));
    mistakes.add(*sieve.node, fmt::format("`{}` chooses no puzzle of {}: {} {}", key, file, where, offer),
                 names.empty() ? "remove `dates`, or name a column's lock in `from`"
                               : fmt::format("choose among those, or remove `{}`", key));
  }
}

}  // namespace cagepress::recipe
