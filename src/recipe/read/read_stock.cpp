#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "graphics/edition/fields.hpp"
#include "graphics/edition/paper.hpp"
#include "recipe/read/reading.hpp"

namespace cagepress::recipe {
namespace {

// Narrows `recipe.stocks`, which are all that suit its ink and paper, to the one at `node`.
void read_named_stock(Reading& reading, const yaml::Node& node) {
  Recipe& recipe = reading.recipe;
  const edition::Printer& printer = recipe.edition.printer;
  const std::string word = folded(node.text);
  const std::string name = printer.stock(word) != nullptr ? word : replaced(word, "color", "colour");
  const edition::Stock* named = name.empty() ? nullptr : printer.stock(name);
  if (named == nullptr) {
    yaml::choice_of(node, recipe.stocks, reading.mistakes);
  } else if (std::ranges::count(recipe.stocks, name) > 0) {
    recipe.stocks = {name};
  } else if (named->takes(recipe.edition.ink)) {
    reading.mistakes.add(
        node, fmt::format("{} does not cut `{}` to {}", printer.name, name, edition::paper_name(recipe.paper)),
        fmt::format("try {}, or another `paper`", listed(recipe.stocks)));
  } else if (!recipe.edition.in_colour()) {
    reading.mistakes.add(node, fmt::format("`{}` is for books in colour, and this one is in black ink", name),
                         "add `ink: colour` at the top of the recipe, or try " + listed(recipe.stocks));
  } else if (name != "white") {  // Which colour stocks all are.
    reading.mistakes.add(node, fmt::format("{} does not print in colour on `{}`", printer.name, name),
                         fmt::format("try {}, or remove `stock`", listed(recipe.stocks)));
  }
}

}  // namespace

void read_ink_and_stock(Reading& reading) {
  Recipe& recipe = reading.recipe;
  const edition::Printer& printer = recipe.edition.printer;
  const yaml::Node* ink = reading.root.find("ink");
  const std::optional<edition::Ink> known =
      ink != nullptr ? edition::ink_of(*ink, reading.mistakes) : edition::Ink::black;
  if (!known || printer.stocks.empty()) return;  // Either is already reported.
  recipe.edition.ink = *known;
  const bool colour = recipe.edition.in_colour();

  std::vector<std::string> stocks;
  for (const edition::Stock& stock : printer.stocks) {
    if (stock.takes(*known) && printer.offers(recipe.paper, stock.id)) stocks.push_back(stock.id);
  }
  if (stocks.empty() || (colour && !printer.tints)) {
    const bool on_other_paper =
        stocks.empty() && std::ranges::any_of(printer.stocks, [&](const auto& stock) { return stock.takes(*known); });
    return reading.mistakes.add(
        {fmt::format("`printer: {}` does not print in {}{}", printer.id, colour ? "colour" : "black ink alone",
                     on_other_paper ? " on " + edition::paper_name(recipe.paper) : ""),
         fmt::format("try `ink: {}`, or another `{}`", colour ? "black" : "colour",
                     on_other_paper ? "paper" : "printer"),
         recipe.place_of(ink != nullptr ? "ink" : "printer")});
  }
  recipe.stocks = stocks;
  const yaml::Node* cover = reading.root.find("cover");
  if (const yaml::Node* named = cover != nullptr ? cover->find("stock") : nullptr)
    return read_named_stock(reading, *named);
  // Colour stocks differ in price and in the lengths that they bind. Others differ in looks, which is the user's
  // choice.
  if (printer.stock(stocks.front())->ink != edition::Ink::colour) recipe.stocks.resize(1);
}

}  // namespace cagepress::recipe
