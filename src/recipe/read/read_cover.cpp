#include <fmt/format.h>

#include "base/text.hpp"
#include "recipe/read/phrases.hpp"
#include "recipe/read/reading.hpp"

namespace cagepress::recipe {
namespace {

std::vector<frame::Colour> read_colours(const yaml::Node& node, yaml::Mistakes& mistakes) {
  constexpr std::size_t most_colours = 3;
  const std::vector<yaml::Node> items = comma_items(node, mistakes);
  std::vector<frame::Colour> colours;
  for (std::size_t i = 0; i < items.size(); ++i) {
    const yaml::Node& item = items[i];
    std::string text = item.text;
    // The commas of `cmyk(90, 60, 10, 30)` also separate a list's items.
    while (text.find('(') != std::string::npos && !text.ends_with(')') && i + 1 < items.size()) {
      text += ", " + items[++i].text;
    }
    if (const std::optional<frame::Colour> colour = frame::parse_colour(text)) {
      colours.push_back(*colour);
    } else {
      mistakes.add(item, fmt::format("unknown colour {}", yaml::cited(text)),
                   "write it as #1f3a5f, as cmyk(90, 60, 10, 30), or with a plain name such as navy");
    }
  }
  if (colours.size() > most_colours) {
    mistakes.add(node, "a cover takes at most three colours", "give the background, the accent and the text");
  }
  return colours;
}

std::string read_stock(Reading& reading, const yaml::Node* node) {
  const auto stocks = words_for(reading.recipe.edition.printer.stocks, [](const auto& stock) { return stock.id; });
  if (stocks.empty()) return "";  // The printer is already reported.
  return stocks[node == nullptr ? 0 : yaml::choice_of(*node, stocks, reading.mistakes).value_or(0)];
}

bool read_barcode(Reading& reading, const yaml::Node& cover) {
  const bool has_isbn = !reading.line(reading.root, "isbn").empty();
  const std::optional<bool> asked = reading.flag(cover, "barcode");
  if (asked.value_or(false) && !has_isbn) {
    reading.mistakes.add(*cover.find("barcode"), "a barcode is drawn from the ISBN, and this book has none",
                         "add `isbn` at the top of the recipe, or remove `barcode` to leave its space clear");
  }
  return has_isbn && asked.value_or(reading.recipe.edition.printer.cover.wants_barcode);
}

}  // namespace

void read_cover(Reading& reading) {
  const yaml::Node* node = reading.root.find("cover");
  if (node == nullptr) return;
  if (node->is_text() && !yaml::flag_of(*node, reading.mistakes).value_or(false)) return;
  Cover& cover = reading.product<Book>().cover.emplace(Cover{});
  cover.stock = read_stock(reading, node->find("stock"));
  cover.barcode = read_barcode(reading, *node);
  if (node->is_text() || node->is_empty() || !reading.check_keys(*node, in_cover)) return;
  if (const yaml::Node* design = node->find("design")) {
    const std::vector<std::string> designs = choices_of(*find_key("design", in_cover));
    cover.design = static_cast<CoverDesign>(yaml::choice_of(*design, designs, reading.mistakes).value_or(0));
  }
  if (const yaml::Node* spine = node->find("spine")) {
    cover.spine = yaml::length_of(*spine, reading.mistakes);
    if (cover.spine && (*cover.spine <= Length{} || *cover.spine > inches(4))) {
      reading.mistakes.add(*spine, "a spine is wider than nothing and at most 4in", "check its unit, as in 0.4in");
    }
  }
  if (const yaml::Node* colours = node->find("colours")) cover.colours = read_colours(*colours, reading.mistakes);
  cover.blurb = reading.prose(node->find("blurb"), true);
  const frame::Colour ground = cover.colours.empty() ? reading.recipe.edition.theme.cover.background : cover.colours[0];
  cover.art = reading.picture(node->find("art"), frame::Tones::colour, ground);
}

}  // namespace cagepress::recipe
