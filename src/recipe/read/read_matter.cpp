#include <fmt/format.h>

#include "base/text.hpp"
#include "recipe/read/options.hpp"
#include "recipe/read/phrases.hpp"
#include "recipe/read/reading.hpp"

namespace cagepress::recipe {
namespace {

std::optional<OwnPage> read_own_page(Reading& reading, std::string_view key) {
  const yaml::Node* node = reading.root.find(key);
  if (node == nullptr) return std::nullopt;
  if (!node->is_map()) return OwnPage{.text = reading.prose(node)};
  reading.check_keys(*node, in_page);
  if (node->find("text") == nullptr && node->find("logo") == nullptr) {
    reading.mistakes.add(*node, fmt::format("`{}` has nothing to print", key), "give it `text` or a `logo`");
  }
  return OwnPage{reading.line(*node, "title"), reading.prose(node->find("text")),
                 reading.picture(node->find("logo"), frame::Tones::grey)};
}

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

std::optional<Cover> read_cover(Reading& reading) {
  const yaml::Node* node = reading.root.find("cover");
  if (node == nullptr) return std::nullopt;
  if (node->is_text() && !yaml::flag_of(*node, reading.mistakes).value_or(false)) return std::nullopt;
  Cover cover{.stock = read_stock(reading, node->find("stock"))};
  if (node->is_text() || node->is_empty() || !reading.check_keys(*node, in_cover)) return cover;
  if (const yaml::Node* spine = node->find("spine")) {
    cover.spine = yaml::length_of(*spine, reading.mistakes);
    if (cover.spine && (*cover.spine <= Length{} || *cover.spine > inches(4))) {
      reading.mistakes.add(*spine, "a spine is wider than nothing and at most 4in", "check its unit, as in 0.4in");
    }
  }
  if (const yaml::Node* colours = node->find("colours")) cover.colours = read_colours(*colours, reading.mistakes);
  cover.blurb = reading.prose(node->find("blurb"));
  const frame::Colour ground = cover.colours.empty() ? reading.recipe.edition.theme.cover.background : cover.colours[0];
  cover.art = reading.picture(node->find("art"), frame::Tones::colour, ground);
  return cover;
}

std::optional<Length> read_margin(const yaml::Node* node, yaml::Mistakes& mistakes) {
  if (node == nullptr) return std::nullopt;
  if (!tidied(node->text).starts_with('-')) {
    const std::optional<Length> margin = yaml::length_of(*node, mistakes);
    if (!margin || *margin <= inches(10)) return margin;
  }
  mistakes.add(*node, fmt::format("a margin is from 0 to 10in, not {}", yaml::cited(node->text)),
               "give the distance from the trim to the nearest ink, as in 0.5in or 12mm");
  return std::nullopt;
}

Margins read_margins(Reading& reading) {
  const yaml::Node* node = reading.root.find("margins");
  if (node == nullptr) return {};
  if (folded(node->text) == "narrow") return {.narrow = true};
  if (node->is_map()) {
    reading.check_keys(*node, in_margins);
  } else if (node->text.find_first_of("0123456789") == std::string::npos) {
    reading.mistakes.add(
        *node, "`margins` needs `narrow`, a length, or a length for some of the sides",
        "write `margins: 0.5in`, or `margins: {inside: 20mm, outside: 12mm, top: 15mm, bottom: 15mm}`");
    return {};
  }
  const auto side = [&](std::string_view name) {
    return read_margin(node->is_map() ? node->find(name) : node, reading.mistakes);
  };
  return {.inside = side("inside"), .outside = side("outside"), .top = side("top"), .bottom = side("bottom")};
}

}  // namespace

void read_matter(Reading& reading) {
  Recipe& recipe = reading.recipe;
  const yaml::Node& root = reading.root;
  recipe.title = reading.line(root, "title");
  recipe.subtitle = reading.line(root, "subtitle");
  recipe.author = reading.line(root, "author");
  const auto read_credit_and_text = [&](auto& product) {
    product.credit = root.find("credit") != nullptr ? reading.line(root, "credit") : recipe.author;
    product.text = reading.prose(root.find("text"));
  };
  if (recipe.use() == Use::column) return read_credit_and_text(reading.product<Column>());
  if (recipe.use() == Use::worksheets) return read_credit_and_text(reading.product<Worksheets>());
  Book& book = reading.product<Book>();
  if (const std::string isbn = reading.line(root, "isbn"); !isbn.empty()) {
    reading.attempt([&] { book.isbn = parse_isbn(isbn, recipe.place_of("isbn")); });
  }
  book.publisher = reading.line(root, "publisher");
  book.year = reading.number(root, "year", 1000, 9999);
  book.copyright = reading.prose(root.find("copyright"));
  book.dedication = read_own_page(reading, "dedication");
  book.introduction = read_own_page(reading, "introduction");
  book.closing = read_own_page(reading, "closing");
  book.cover = read_cover(reading);
  book.margins = read_margins(reading);
  book.techniques = reading.flag(root, "techniques").value_or(true);
}

}  // namespace cagepress::recipe
