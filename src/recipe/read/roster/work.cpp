#include "recipe/read/roster/work.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/files/decode.hpp"
#include "base/text.hpp"
#include "puzzles/model/names.hpp"
#include "puzzles/model/request.hpp"
#include "recipe/read/keys.hpp"
#include "recipe/read/phrases.hpp"
#include "recipe/read/puzzle_values.hpp"
#include "words/language/language.hpp"

namespace cagepress::recipe::roster {
namespace {

constexpr std::array<std::pair<Holds, std::string_view>, 4> work_headings{
    {{Holds::kind, "Kind"}, {Holds::size, "Size"}, {Holds::level, "Level"}, {Holds::difficulty, "Difficulty"}}};

bool is_numeric(Holds holds) { return holds == Holds::size || holds == Holds::difficulty; }

std::string_view sample_setting(Holds holds) {
  if (is_numeric(holds)) return holds == Holds::size ? "6" : "3";
  return holds == Holds::kind ? "sudoku" : "easy";
}

bool has_figure(std::string_view text) { return text.find_first_of("0123456789") != std::string_view::npos; }

std::string plain_form(std::string_view text) { return joined(files::plain_words(text), ""); }

// The ids of kinds and levels, by their printed names. A word that two levels share gives the one that all kinds take.
std::map<std::string, std::string> ids_by_printed_name() {
  std::map<std::string, std::string> ids{{"einfach", "easy"}, {"schwierig", "hard"}};
  World world;
  for (const std::string& tag : words::Language::bundled()) {
    const words::Language language = words::Language::load(world, tag);
    for (const Level level : levels_of(Kind::calcudoku)) {
      ids.emplace(plain_form(language.level(Kind::calcudoku, level)), id_of(Kind::calcudoku, level));
    }
    for (const Kind kind : all_kinds) {
      ids.emplace(plain_form(language.kind(kind)), id_of(kind));
      for (const Level level : levels_of(kind))
        ids.emplace(plain_form(language.level(kind, level)), id_of(kind, level));
    }
  }
  return ids;
}

bool is_setting(Holds holds, std::string_view text) {
  if (holds == Holds::difficulty) return parse_difficulty(text).has_value();
  return std::ranges::any_of(all_kinds, [&](Kind kind) {
    if (holds == Holds::kind) return parse_kind(text) == kind;
    if (holds == Holds::level) return parse_level(kind, text).has_value();
    const std::optional<Size> size = parse_size(kind, text);
    return size && size_allowed(kind, *size);
  });
}

std::string in_english(Holds holds, std::string_view text) {
  if (text.empty() || is_numeric(holds) || is_setting(holds, text)) return std::string(text);
  static const std::map<std::string, std::string> ids = ids_by_printed_name();
  const auto found = ids.find(plain_form(text));
  return found != ids.end() && is_setting(holds, found->second) ? found->second : std::string(text);
}

bool is_blank_column(Rows body, std::size_t column) {
  return share_of(body, column, [](const std::string&, const Row&) { return false; }) > 0;
}

}  // namespace

WorkColumns::WorkColumns(const Header& header, const Row& headings, Rows body) : headings_(headings), body_(body) {
  if (header[Holds::person]) columns_[Holds::person] = header[Holds::person]->column;
  for (const auto& [holds, title] : work_headings) {
    const std::optional<Heading>& heading = header[holds];
    if (!heading || holds == Holds::difficulty) continue;
    if (heading->rank == Rank::plain || suits(holds, heading->column)) columns_[holds] = heading->column;
  }
  if (header[Holds::difficulty]) take_difficulty(*header[Holds::difficulty], header[Holds::level]);
  for (std::size_t column = 0; column < headings.cells.size(); ++column) {
    const std::optional<KeyColumn> keyed = KeyColumn::headed(headings, column, body);
    if (keyed && keyed->suits() && std::ranges::count(keyed_, keyed->key(), &KeyColumn::key) == 0)
      keyed_.push_back(*keyed);
    if (!keyed && !heading_of(headings.cells[column]) && !is_blank_column(body, column)) exported_ = true;
  }
}

// "Difficulty" also heads columns of levels, as in release 1.0. Of two of those, the plainer or earlier is used.
void WorkColumns::take_difficulty(const Heading& heading, const std::optional<Heading>& level) {
  const bool outranks = !columns_.contains(Holds::level) ||
                        (level && std::pair(heading.rank, heading.column) < std::pair(level->rank, level->column));
  if (!suits(Holds::difficulty, heading.column)) {
    if (!outranks || (heading.rank != Rank::plain && !suits(Holds::level, heading.column))) return;
    columns_.erase(Holds::level);
  }
  columns_[Holds::difficulty] = heading.column;
}

bool WorkColumns::suits(Holds holds, std::size_t column) const {
  return share_of(body_, column, [&](const std::string& cell, const Row&) {
           const auto range = ends_of_range(cell, true);
           return is_setting(holds, in_english(holds, cell)) || (range && is_setting(holds, range->first)) ||
                  (holds == Holds::difficulty && is_setting(holds, cell.substr(0, cell.find(','))));
         }) >= 0.5;
}

RosterRow WorkColumns::work_in(const Row& row) const {
  RosterRow pupil{.line = row.line};
  for (const auto& [holds, title] : work_headings) {
    if (columns_.contains(holds)) pupil.work[lower_case(title)] = in_english(holds, cell_at(row, columns_.at(holds)));
  }
  if (const std::string cell = pupil.value_of("difficulty"); !has_figure(cell) && !is_among(folded(cell), "none no")) {
    pupil.work.erase("difficulty");
    if (pupil.value_of("level").empty()) pupil.work["level"] = in_english(Holds::level, cell);
  }
  for (const KeyColumn& keyed : keyed_) pupil.work[std::string(keyed.key())] = keyed.value_in(row);
  std::erase_if(pupil.work, [](const auto& cell) { return cell.second.empty(); });
  return pupil;
}

bool WorkColumns::sets_work(const Row& row) const {
  const RosterRow::Work work = work_in(row).work;
  return std::ranges::any_of(work_headings, [&](const auto& one) { return work.contains(lower_case(one.second)); });
}

bool WorkColumns::uses(std::size_t column) const {
  return std::ranges::any_of(columns_, [&](const auto& one) { return one.second == column; }) ||
         std::ranges::count(keyed_, column, &KeyColumn::column) > 0;
}

std::optional<std::string> WorkColumns::advice_on(std::size_t column) const {
  const std::string& title = headings_.cells[column];
  if (const std::optional<KeyColumn> keyed = KeyColumn::resembling(headings_, column, body_)) {
    const auto used = std::ranges::find(keyed_, keyed->key(), &KeyColumn::key);
    if (used == keyed_.end()) return keyed->advice();
    return fmt::format("`{}` comes from the column {}; keep one of the two", used->key(),
                       yaml::cited(headings_.cells[used->column()]));
  }
  // School systems have their own titles, languages and credits.
  const Key* key = find_key(title, in_pupil | in_worksheets);
  if (key != nullptr && is_among(key->name, "name pupils title subtitle author text credit language")) key = nullptr;
  const std::optional<Heading> heading = heading_of(title);
  for (const auto& [holds, usual] : work_headings) {
    const bool headed = heading && heading->holds == holds;
    const bool alike = !nearest(title, {std::string(usual)}).empty() ||
                       std::ranges::any_of(files::plain_words(title), [wanted = holds](const std::string& word) {
                         const std::optional<Heading> part = heading_of(word);
                         return part && part->holds == wanted;
                       });
    // Any column may hold small numbers, but only one of kinds or levels holds their names.
    if (!headed && !((alike || !is_numeric(holds)) && suits(holds, column))) continue;
    auto used = columns_.find(holds);
    if (used == columns_.end() && holds == Holds::level && suits(holds, column))
      used = columns_.find(Holds::difficulty);
    if (used != columns_.end()) {
      return fmt::format("the {} comes from the column {}; keep one of the two", lower_case(usual),
                         yaml::cited(headings_.cells[used->second]));
    }
    if (suits(holds, column)) return fmt::format("head it `{}` to set each pupil's {}", usual, lower_case(usual));
    return fmt::format("to set each pupil's {}, fill it with values such as `{}`", lower_case(usual),
                       sample_setting(holds));
  }
  if (key == nullptr) return std::nullopt;
  return fmt::format("`{}` is the same for all, so set it in the recipe", key->name);
}

void WorkColumns::warn(const std::string& file, yaml::Mistakes& mistakes) const {
  for (const KeyColumn& keyed : keyed_) {
    if (std::optional<Diagnostic> doubt = keyed.doubt(exported_, file)) mistakes.add(std::move(*doubt));
  }
  for (std::size_t column = 0; column < headings_.cells.size(); ++column) {
    if (uses(column) || is_blank_column(body_, column)) continue;
    const std::string& title = headings_.cells[column];
    if (const std::optional<std::string> advice = advice_on(column)) {
      mistakes.add({title.empty() ? fmt::format("column {} has no heading, and is not used", column + 1)
                                  : fmt::format("the column {} is not used", yaml::cited(title)),
                    *advice,
                    {file, headings_.line},
                    true});
    }
  }
}

}  // namespace cagepress::recipe::roster
