#include "recipe/read/options.hpp"

#include <fmt/format.h>

#include <random>

#include "base/random.hpp"
#include "base/text.hpp"
#include "recipe/read/phrases.hpp"
#include "recipe/read/puzzle_keys.hpp"

namespace cagepress::recipe {

Ramp read_options(const std::vector<std::pair<std::string, std::string>>& options, std::vector<Diagnostic>& warnings) {
  yaml::Node map{.type = yaml::Node::Type::map};
  for (const auto& [key, value] : options) {
    map.children.push_back(yaml::outside_value(key, value, {key == "kind" ? "" : "--" + key}));
  }
  yaml::Mistakes mistakes;
  RequestReader reader(mistakes);
  std::optional<Ramp> ramp = reader.read(PuzzleKeys().overridden_by(map), map);
  warnings = reader.finish();
  return std::move(ramp).value();
}

std::uint64_t parse_seed(std::string_view text, const Place& place) {
  const std::string words = tidied(text);
  if (const std::optional<std::uint64_t> number = parse_number(words)) return *number;
  const bool numeric = words.find_first_not_of("0123456789.,", words.starts_with('-') ? 1 : 0) == std::string::npos;
  if (numeric) {
    throw Error(Failure::bad_input, fmt::format("{} cannot be a seed", yaml::cited(words)),
                "give a whole number from 0 to 18446744073709551615, or a word", place);
  }
  return mix(0, lower_case(words));
}

std::uint64_t fresh_seed() {
  constexpr std::uint64_t twelve_digits = 1'000'000'000'000;
  std::random_device source;
  const std::uint64_t high = source();
  return (high << 32 | source()) % twelve_digits;
}

}  // namespace cagepress::recipe
