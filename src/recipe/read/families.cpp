#include "recipe/read/families.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "puzzles/model/traits.hpp"
#include "recipe/read/keys.hpp"
#include "recipe/read/phrases.hpp"

namespace cagepress::recipe {

std::optional<Family> variant_named(std::string_view word) {
  const std::string words = folded(word);
  std::optional<Variant> variant;
  Kind kind = Kind::sudoku;
  for (const std::string_view part : split(words, '-')) {
    if (const std::optional<Variant> named = parse_variant(part); named && !variant) {
      variant = named;
    } else if (const std::optional<Kind> its_kind = parse_kind(part)) {
      if (kind == Kind::sudoku) kind = *its_kind;  // "Killer Sudoku" is a Killer.
    } else {
      return std::nullopt;
    }
  }
  if (!variant || variant == Variant::classic || std::ranges::count(variants_of(kind), *variant) == 0)
    return std::nullopt;
  return Family(kind, *variant);
}

void refuse_kind(const yaml::Node& node, yaml::Mistakes& mistakes) {
  if (const std::optional<Family> family = variant_named(node.text)) {
    return mistakes.add(node, fmt::format("{} is a variant, not a kind", yaml::cited(node.text)),
                        fmt::format("try `kind: {}` with `variant: {}`", id_of(family->kind), id_of(family->variant)));
  }
  mistakes.add(node, fmt::format("unknown kind {}", yaml::cited(node.text)),
               suggestion(node.text, choices_of(*find_key("kind", in_book))));
}

std::optional<Kind> read_kind(const yaml::Node* node, const yaml::Node& owner, yaml::Mistakes& mistakes) {
  if (node == nullptr) {
    mistakes.add(owner, "no `kind` says which puzzles to make",
                 "add `kind:` with " + listed(choices_of(*find_key("kind", in_book))));
  } else if (node->is_list()) {
    mistakes.add(*node, "`kind` takes one kind here", "give each kind its own weekday or pupil");
  } else if (yaml::text_of(*node, mistakes)) {
    if (const std::optional<Kind> kind = parse_kind(tidied(node->text))) return kind;
    refuse_kind(*node, mistakes);
  }
  return std::nullopt;
}

bool says_classic(const yaml::Node& node) {
  return says_none(node) || (node.is_text() && parse_variant(tidied(node.text)) == Variant::classic);
}

std::optional<Variant> read_variant(const yaml::Node& node, yaml::Mistakes& mistakes) {
  if (says_classic(node)) return Variant::classic;
  if (node.is_list() || node.text.find(',') != std::string::npos) {
    mistakes.add(node, "`variant` takes one variant here", "a list takes turns only in a book");
  } else if (yaml::text_of(node, mistakes)) {
    if (const std::optional<Variant> variant = parse_variant(tidied(node.text))) return variant;
    const std::optional<Family> family = variant_named(node.text);
    const std::optional<Kind> kind = parse_kind(tidied(node.text));
    mistakes.add(node, fmt::format("unknown variant {}", yaml::cited(node.text)),
                 family ? fmt::format("did you mean `{}`?", id_of(family->variant))
                 : kind ? fmt::format("it is a kind: try `kind: {}` with `variant: classic`", id_of(*kind))
                        : suggestion(node.text, choices_of(*find_key("variant", in_book))));
  }
  return std::nullopt;
}

std::optional<Family> with_variant(Kind kind, const yaml::Node* node, yaml::Mistakes& mistakes) {
  if (node == nullptr) return kind;
  const std::optional<Variant> variant = read_variant(*node, mistakes);
  if (!variant) return std::nullopt;
  const std::vector<Variant> variants = variants_of(kind);
  if (std::ranges::count(variants, *variant) > 0) return Family(kind, *variant);
  mistakes.add(*node, fmt::format("{} has no variant {}", id_of(kind), yaml::cited(node->text)),
               fmt::format("give {} a variant of its own: {}", id_of(kind),
                           listed(words_for(variants, [](Variant one) { return id_of(one); }))));
  return std::nullopt;
}

std::optional<Size> size_named(Family family, std::string_view text) {
  constexpr Size five_grids{samurai_side, samurai_side};
  const std::optional<Size> size = parse_size(family.kind, text);
  return family.variant == Variant::samurai && size == five_grids ? default_size(family.kind) : size;
}

}  // namespace cagepress::recipe
