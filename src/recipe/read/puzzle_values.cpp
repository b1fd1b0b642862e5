#include "recipe/read/puzzle_values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "base/text.hpp"
#include "puzzles/model/difficulty.hpp"
#include "puzzles/model/traits.hpp"
#include "recipe/read/families.hpp"
#include "recipe/read/keys.hpp"
#include "recipe/read/phrases.hpp"

namespace cagepress::recipe {
namespace {

using yaml::Mistakes;
using yaml::Node;

std::optional<Size> size_from(Family family, std::string text, const Node& item, Mistakes& mistakes) {
  if (text.ends_with(".0")) text.resize(text.size() - 2);  // As some spreadsheets write whole numbers.
  const std::optional<Size> size = size_named(family, replaced(lower_case(text), " by ", "x"));
  if (size && size_allowed(family, *size)) return size;
  mistakes.add(item, fmt::format("{} has no size {}", name_of(family), yaml::cited(text)),
               (sides_of(family).size() == 1 ? "its only size is " : "its sizes are ") + sizes_text(family));
  return std::nullopt;
}

void add_size_range(Family family, const Node& item, const Ends& ends, std::vector<Size>& sizes, Mistakes& mistakes) {
  const std::optional<Size> first = size_from(family, ends.first, item, mistakes);
  const std::optional<Size> last = size_from(family, ends.second, item, mistakes);
  if (!first || !last) return;
  if (first->rows != first->cols || last->rows != last->cols) {
    return mistakes.add(item, "a range of sizes needs square grids", "list the sizes instead: [7x9, 9x11]");
  }
  if (last->rows < first->rows) return report_backwards(item, ends, mistakes);
  const bool by_name = ends.first == "quick" || ends.first == "standard";
  const auto is_step = [&](int side) {
    return by_name ? side == default_size(family.kind).rows : is_usual_side(family, side);
  };
  for (const int side : sides_of(family)) {
    const bool between = side > first->rows && side < last->rows && is_step(side);
    if (between || side == first->rows || side == last->rows) sizes.push_back({side, side});
  }
}

std::optional<Level> level_from(Kind kind, const std::string& text, const Node& item, Mistakes& mistakes) {
  if (const std::optional<Level> level = parse_level(kind, text)) return level;
  const auto names = words_for(levels_of(kind), [&](Level level) { return id_of(kind, level); });
  const std::string close = parse_difficulty(text) ? "difficulty" : nearest(text, names);
  mistakes.add(item, fmt::format("{} has no level {}", id_of(kind), yaml::cited(text)),
               (close.empty() ? "" : "did you mean `" + close + "`? ") + "its levels are " + listed(names, "and"));
  return std::nullopt;
}

std::string advice_on_difficulty(const std::string& text) {
  if (std::ranges::any_of(all_kinds, [&](Kind kind) { return parse_level(kind, text).has_value(); }))
    return "did you mean `level`? It takes names such as this, and `difficulty` takes numbers";
  return fmt::format("write a whole number from 1 (a first puzzle) to {} (the hardest), or a range such as `3 to 7`",
                     top_difficulty);
}

}  // namespace

Ends ends_of(const Node& item) { return ends_of_range(item.text, true).value_or(Ends(item.text, item.text)); }

void report_backwards(const Node& item, const Ends& ends, Mistakes& mistakes) {
  mistakes.add(item, fmt::format("{} runs backwards", yaml::cited(item.text)),
               fmt::format("puzzles come easiest first: write `{} to {}`", ends.second, ends.first));
}

std::vector<Size> read_sizes(Family family, const Node* node, std::vector<std::pair<Size, Place>>& listed,
                             Mistakes& mistakes) {
  if (node == nullptr) return {default_size(family.kind)};
  std::vector<Size> sizes;
  for (const Node& item : comma_items(*node, mistakes)) {
    if (const auto ends = ends_of_range(item.text, true)) {
      add_size_range(family, item, *ends, sizes, mistakes);
    } else if (const std::optional<Size> size = size_from(family, item.text, item, mistakes)) {
      sizes.push_back(*size);
      listed.emplace_back(*size, item.place());
    }
  }
  std::ranges::sort(sizes, {}, [](Size size) { return std::tuple(size.rows * size.cols, size.rows); });
  sizes.erase(std::unique(sizes.begin(), sizes.end()), sizes.end());
  return sizes;
}

std::vector<Level> read_levels(Kind kind, const Node* node, Mistakes& mistakes) {
  if (node == nullptr || says_none(*node)) return {};
  std::set<Level> levels;
  for (const Node& item : comma_items(*node, mistakes)) {
    const Ends ends = ends_of(item);
    const std::optional<Level> first = level_from(kind, ends.first, item, mistakes);
    const std::optional<Level> last = level_from(kind, ends.second, item, mistakes);
    if (!first || !last) continue;
    if (*last < *first) report_backwards(item, ends, mistakes);
    for (const Level level : levels_of(kind)) {
      if (level >= *first && level <= *last) levels.insert(level);
    }
  }
  return {levels.begin(), levels.end()};
}

std::optional<Technique> read_teach(Family family, const Node* node, Mistakes& mistakes) {
  if (node == nullptr || says_none(*node) || !yaml::text_of(*node, mistakes)) return std::nullopt;
  if (const std::optional<Technique> technique = parse_technique(tidied(node->text))) return technique;
  const auto names = words_for(techniques_of(family), [](Technique technique) { return id_of(technique); });
  mistakes.add(*node, fmt::format("unknown technique {}", yaml::cited(node->text)), suggestion(node->text, names));
  return std::nullopt;
}

std::vector<Operation> read_operations(const Node& node, Mistakes& mistakes) {
  std::set<Operation> operations;
  for (const Node& item : comma_items(node, mistakes)) {
    std::string words = folded(item.text) == "all" ? "+ - * /" : replaced(lower_case(item.text), " and ", " ");
    for (const std::string_view sign : {"+", "-", "−", "*", "×", "/", "÷"}) {
      words = replaced(words, sign, " " + std::string(sign) + " ");
    }
    words = tidied(words);
    for (const std::string_view word : split(words, ' ')) {
      const std::optional<Operation> operation = parse_operation(word);
      if (operation && *operation <= Operation::divide) {
        operations.insert(*operation);
      } else {
        mistakes.add(item, fmt::format("unknown operation {}", yaml::cited(word)),
                     suggestion(word, choices_of(*find_key("operations", in_book))));
      }
    }
  }
  return {operations.begin(), operations.end()};
}

bool read_symmetry(const Node& node, Mistakes& mistakes) {
  const std::string word = folded(node.text);
  if (word == "yes" || word == "180" || word == "true") return true;
  if (word == "no" || word == "false") return false;
  return yaml::choice_of(node, choices_of(*find_key("symmetry", in_book)), mistakes).value_or(0) == 0;
}

std::optional<int> parse_difficulty(std::string_view text) {
  std::string words = lower_case(tidied(text));
  for (const std::string_view ending : {".0", ",0", "/10", " of 10"}) {
    if (words.ends_with(ending)) words.resize(words.size() - ending.size());
  }
  const std::uint64_t number = parse_number(words).value_or(0);
  return number >= 1 && number <= top_difficulty ? std::optional(static_cast<int>(number)) : std::nullopt;
}

AskedDifficulties read_difficulties(const Node& node, Mistakes& mistakes) {
  AskedDifficulties asked;
  if (says_none(node)) return asked;
  for (const Node& item : comma_items(node, mistakes)) {
    const Ends ends = ends_of(item);
    const std::optional<int> first = parse_difficulty(ends.first);
    const std::optional<int> last = parse_difficulty(ends.second);
    if (!first || !last) {
      const std::string& text = first ? ends.second : ends.first;
      mistakes.add(item, fmt::format("there is no difficulty {}", yaml::cited(text)), advice_on_difficulty(text));
      continue;
    }
    if (*last < *first) report_backwards(item, ends, mistakes);
    if (*first == *last) asked.listed.insert(*first);
    for (int difficulty = *first; difficulty <= *last; ++difficulty) asked.all.insert(difficulty);
  }
  return asked;
}

}  // namespace cagepress::recipe
