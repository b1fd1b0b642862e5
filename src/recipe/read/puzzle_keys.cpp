#include "recipe/read/puzzle_keys.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "base/text.hpp"
#include "puzzles/model/difficulty.hpp"
#include "puzzles/model/traits.hpp"
#include "recipe/read/climb.hpp"
#include "recipe/read/families.hpp"
#include "recipe/read/keys.hpp"
#include "recipe/read/phrases.hpp"
#include "recipe/read/puzzle_values.hpp"

namespace cagepress::recipe {
namespace {

using yaml::Mistakes;
using yaml::Node;

// A nearer level replaces a default difficulty, which would make every level feel the same. A nearer difficulty chooses
// within a default level if it can. A default difficulty also gives way to a lesson that it does not go with.
void drop_overridden_default(const PuzzleKeys& keys, Climb& climb) {
  if (!climb.levels.empty() && keys.is_behind("difficulty", "level")) climb.difficulties = {};
  if (climb.difficulties.all.empty()) return;
  if (keys.is_behind("level", "difficulty") && !climb.is_met()) climb.levels.clear();
  if (climb.base.teach && keys.is_behind("difficulty", "teach") && !climb.is_met()) climb.difficulties = {};
}

// Keeps the level alone, if it can be had but not at a difficulty that is asked for.
void drop_clashing_difficulty(const PuzzleKeys& keys, Climb& climb, Mistakes& mistakes) {
  for (const Rung rung : climb.rungs()) {
    if (!rung.level || climb.is_within_reach(rung) || !climb.is_within_reach({.level = rung.level})) continue;
    mistakes.warn(*keys["difficulty"],
                  fmt::format("no {} {} here has difficulty {}, so only the level is used",
                              id_of(climb.base.kind, *rung.level), name_of(climb.base.family()), rung.difficulty),
                  "clear one of the two cells; `cagepress list levels` shows the difficulties of each level");
    climb.difficulties = {};
    return;
  }
}

// A grid that is too small for even the easiest level is left out, since no easier level ever stands in.
void drop_small_sizes(const PuzzleKeys& keys, Climb& climb, const std::vector<Rung>& rungs, Mistakes& mistakes) {
  std::vector<Size>& sizes = climb.sizes;
  const auto is_useless = [&](Size size) {
    return std::ranges::none_of(
        rungs, [&](Rung rung) { return (rung == rungs.front() || rung.difficulty != 0) && climb.reaches(size, rung); });
  };
  while (sizes.size() > 1 && is_useless(sizes.front()) && !is_useless(sizes.back())) {
    const Objection objection = objections(climb.request_at(sizes.front(), rungs.front())).front();
    mistakes.warn(*keys["size"], objection.message + ", so that size is left out",
                  fmt::format("take it out of `size`, or change `{}`", objection.key));
    sizes.erase(sizes.begin());
  }
}

// Of the levels and difficulties that have no rung.
void warn_of_left_out(const PuzzleKeys& keys, const Climb& climb, const std::vector<Rung>& rungs, Mistakes& mistakes) {
  std::vector<int> kept;
  std::vector<int> lost;
  for (const int difficulty : climb.difficulties.all)
    (std::ranges::count(rungs, difficulty, &Rung::difficulty) > 0 ? kept : lost).push_back(difficulty);
  const Family family = climb.base.family();
  if (!lost.empty()) {
    const Size size = lost.back() > kept.back() ? climb.sizes.back() : climb.sizes.front();
    std::vector<std::string> limits{"`size`"};
    for (const char* key : {"level", "teach", "operations", "max-clue"}) {
      if (keys[key] != nullptr && (!climb.levels.empty() || std::string_view(key) != "level"))
        limits.push_back(fmt::format("`{}`", key));
    }
    mistakes.warn(*keys["difficulty"],
                  fmt::format("this {}×{} {} does not reach difficulty {}, so the range keeps to {}", size.cols,
                              size.rows, name_of(family), difficulties_text(lost), difficulties_text(kept)),
                  "narrow the range, or change " + listed(limits));
  }
  for (const Level level : climb.levels) {
    if (std::ranges::count(rungs, std::optional(level), &Rung::level) > 0) continue;
    mistakes.warn(*keys["level"],
                  fmt::format("no {} {} here has difficulty {}, so that level is left out", id_of(family.kind, level),
                              name_of(family), difficulties_text(kept)),
                  "take it out of `level`; `cagepress list levels` shows the difficulties of each");
  }
}

}  // namespace

PuzzleKeys PuzzleKeys::nested() const {
  PuzzleKeys keys = *this;
  ++keys.depth_;
  return keys;
}

PuzzleKeys PuzzleKeys::overridden_by(const Node& map) const {
  PuzzleKeys keys = nested();
  for (const Node& child : map.children) {
    const Key* key = find_key(child.key, in_column);
    if (key != nullptr && key->by_weekday) keys.set(key->name, &child);
  }
  return keys;
}

void PuzzleKeys::set(std::string_view name, const Node* value, bool for_one_day) {
  values_.erase(std::string(name));
  if (value == nullptr) return;
  values_.emplace(name, Value{value, {depth_, value->place().file.starts_with("--set"), for_one_day}});
}

bool PuzzleKeys::is_behind(std::string_view name, std::string_view other) const {
  const auto own = values_.find(name);
  const auto its = values_.find(other);
  return own != values_.end() && its != values_.end() && own->second.precedence < its->second.precedence;
}

const Node* PuzzleKeys::operator[](std::string_view name) const {
  const auto found = values_.find(name);
  return found == values_.end() ? nullptr : found->second.node;
}

// A default such as `max-clue` passes over the kinds that it means nothing to, but must meet one that it does.
const Node* RequestReader::applying(const PuzzleKeys& keys, std::string_view name, bool applies, std::string_view to) {
  const Node* node = keys[name];
  if (node == nullptr) return nullptr;
  const auto [usage, fresh] = usage_.try_emplace(node);
  if (fresh) {
    in_order_.push_back(node);
    usage->second.complaint = {fmt::format("`{}` applies only to {}", name, to), "remove it, or change the kind",
                               node->key_place()};
  }
  usage->second.used |= applies;
  return applies ? node : nullptr;
}

void RequestReader::read_options(const PuzzleKeys& keys, Request& request) {
  const bool arithmetic = has_operations(request.kind);
  request.teach = read_teach(request.family(), keys["teach"], mistakes_);
  if (const Node* node = applying(keys, "operations", arithmetic, "calcudoku")) {
    request.operations = read_operations(*node, mistakes_);
  }
  if (const Node* node = applying(keys, "max-clue", arithmetic, "calcudoku"); node != nullptr && !says_none(*node)) {
    request.max_clue = yaml::whole_of(*node, 1, std::numeric_limits<int>::max(), mistakes_).value_or(0);
  }
  if (const Node* node = applying(keys, "hide-operations", arithmetic, "calcudoku")) {
    request.hide_operations = yaml::flag_of(*node, mistakes_).value_or(false);
  }
  if (const Node* node = applying(keys, "symmetry", traits_of(request.kind).optional_symmetry, "killer and sudoku")) {
    request.symmetric = read_symmetry(*node, mistakes_);
  }
}

void RequestReader::report(const Request& request, const PuzzleKeys& keys, const Node& owner) {
  for (const Objection& objection : objections(request)) {
    const Node* node = keys[objection.key];
    mistakes_.add(node != nullptr ? *node : owner, objection.message, objection.hint);
    if (objection.failure == Failure::unmet) ++out_of_reach_;
  }
}

// Null if there is none, or if it passes over this kind. Every kind is classic.
const Node* RequestReader::variant_for(Kind kind, const PuzzleKeys& keys) {
  if (keys["variant"] != nullptr && says_classic(*keys["variant"])) return nullptr;
  return applying(keys, "variant", variants_of(kind).size() > 1, "killer and sudoku");
}

std::optional<Ramp> RequestReader::read(const PuzzleKeys& keys, const Node& owner, Clash clash) {
  const std::optional<Kind> kind = read_kind(keys["kind"], owner, mistakes_);
  if (!kind) return std::nullopt;
  const std::optional<Family> family = with_variant(*kind, variant_for(*kind, keys), mistakes_);
  return family ? read_family(*family, keys, owner, clash) : std::nullopt;
}

std::vector<Ramp> RequestReader::read_turns(const PuzzleKeys& keys, const Node& owner) {
  std::vector<Ramp> ramps;
  const auto for_each_item = [&](const Node* list, const auto& use) {
    if (list == nullptr) return use(nullptr);
    for (const Node& item : comma_items(*list, mistakes_)) use(&item);
  };
  for_each_item(keys["kind"], [&](const Node* kind_node) {
    const std::optional<Kind> kind = read_kind(kind_node, owner, mistakes_);
    if (!kind) return;
    for_each_item(variant_for(*kind, keys), [&](const Node* variant_node) {
      const std::optional<Family> family = with_variant(*kind, variant_node, mistakes_);
      if (!family) return;
      if (std::optional<Ramp> ramp = read_family(*family, keys, owner, Clash::refused))
        ramps.push_back(std::move(*ramp));
    });
  });
  return ramps;
}

std::optional<Ramp> RequestReader::read_family(Family family, const PuzzleKeys& keys, const Node& owner, Clash clash) {
  const int before = mistakes_.count();
  Climb climb{.base = default_request(family), .size_text = keys["size"] != nullptr ? tidied(keys["size"]->text) : ""};
  read_options(keys, climb.base);
  std::vector<std::pair<Size, Place>> listed;
  climb.sizes = read_sizes(family, keys["size"], listed, mistakes_);
  climb.levels = read_levels(family.kind, keys["level"], mistakes_);
  if (const Node* node = keys["difficulty"]) climb.difficulties = read_difficulties(*node, mistakes_);
  if (mistakes_.count() > before) return std::nullopt;

  drop_overridden_default(keys, climb);
  if (clash == Clash::level_wins) drop_clashing_difficulty(keys, climb, mistakes_);
  const std::vector<Rung> rungs = climb.rungs();
  drop_small_sizes(keys, climb, rungs, mistakes_);
  std::erase_if(listed, [&](const auto& named) { return std::ranges::count(climb.sizes, named.first) == 0; });

  std::vector<Request> steps;
  Ramp ramp(static_cast<int>(climb.sizes.size()), static_cast<int>(rungs.size()),
            [&](int size, int rung) { return steps.emplace_back(climb.step_at(size, rungs[rung])); });
  // Hardest first, since what cures that step is likeliest to cure them all.
  for (auto step = steps.rbegin(); step != steps.rend(); ++step) report(*step, keys, owner);
  if (mistakes_.count() > before) return std::nullopt;
  warn_of_left_out(keys, climb, rungs, mistakes_);
  if (climb.sizes.size() > 1) ramp.listed_sizes = std::move(listed);
  return ramp;
}

void RequestReader::warn_of_unused_sizes(const Ramp& ramp, std::span<const Request> used, std::string_view cure) {
  for (const auto& [size, place] : ramp.listed_sizes) {
    if (std::ranges::find(used, size, &Request::size) != used.end()) continue;
    mistakes_.add(
        {fmt::format("the size {}×{} is not used: there are too few puzzles to go round", size.cols, size.rows),
         fmt::format("{}, or take it out of `size`", cure), place, true});
  }
}

std::vector<Request> RequestReader::spread(const Ramp& ramp, int count) {
  std::vector<Request> requests = ramp.spread(count);
  warn_of_unused_sizes(ramp, requests, "raise `count`");
  return requests;
}

std::vector<Diagnostic> RequestReader::finish() {
  // After another mistake, such as a misspelt kind, these would mislead.
  const bool otherwise_sound = mistakes_.count() == out_of_reach_;
  for (const Node* node : in_order_) {
    if (otherwise_sound && !usage_[node].used) mistakes_.add(usage_[node].complaint);
  }
  return mistakes_.finish(mistakes_.count() == out_of_reach_ ? Failure::unmet : Failure::bad_input);
}

}  // namespace cagepress::recipe
