#include "app/api/workplace/starting_points.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <array>
#include <random>

#include "app/api/editing/recipe_text.hpp"
#include "base/date.hpp"
#include "base/text.hpp"

namespace cagepress::api {

std::string made_current(const std::string& text, bool letter) {
  constexpr std::array months{"January", "February", "March",     "April",   "May",      "June",
                              "July",    "August",   "September", "October", "November", "December"};
  const Json values = values_of(text);
  const Date today = Date::today();
  Json edits = Json::array();
  if (values.contains("year")) edits.push_back(set_edit("year", std::to_string(today.year())));
  if (values.contains("dates")) {
    const int year = today.year() + today.month() / 12;
    edits.push_back(set_edit("dates", fmt::format("{} {}", months.at(today.month() % 12), year)));
  }
  const std::string paper = text_under(values, "paper");
  if (letter && is_one_of(paper, {"a4", "a5"}))
    edits.push_back(set_edit("paper", paper == "a4" ? "letter" : "5.5x8.5in"));
  return edited(text, edits);
}

std::string reseeded(const std::string& text) {
  std::random_device source;
  const std::uint64_t seed = std::uniform_int_distribution<std::uint64_t>(1, 999'999'999'999)(source);
  return edited(text, Json::array({set_edit("seed", std::to_string(seed))}));
}

}  // namespace cagepress::api
