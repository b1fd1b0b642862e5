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
                 reading.picture(node->find("logo"), reading.recipe.paper, reading.recipe.tones())};
}

std::optional<Length> read_margin(const yaml::Node* node, yaml::Mistakes& mistakes) {
  if (node == nullptr) return std::nullopt;
  if (const std::string number(trimmed(node->text)); !parse_length(number) && parse_length(number + "in")) {
    mistakes.add(*node, fmt::format("a margin needs a length with its unit, not {}", yaml::cited(number)),
                 fmt::format("write `{0}in` for inches, or `{0}mm` for millimetres", number));
    return std::nullopt;
  }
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
  const yaml::Node* title = root.find("title");
  const bool by_weekday = recipe.use() == Use::column && title != nullptr && title->is_map();
  if (!by_weekday) recipe.title = reading.line(root, "title");
  recipe.subtitle = reading.line(root, "subtitle");
  recipe.author = reading.line(root, "author");
  if (recipe.use() == Use::worksheets) {
    auto& sheets = reading.product<Worksheets>();
    sheets.credit = root.find("credit") != nullptr ? reading.line(root, "credit") : recipe.author;
    sheets.text = reading.prose(root.find("text"));
  }
  if (recipe.use() != Use::book) return;
  Book& book = reading.product<Book>();
  if (const std::string isbn = reading.line(root, "isbn"); !isbn.empty()) {
    reading.attempt([&] { book.isbn = parse_isbn(isbn, recipe.place_of("isbn")); });
  }
  book.series = reading.line(root, "series");
  book.volume = reading.number(root, "volume", 1, 9999);
  book.publisher = reading.line(root, "publisher");
  book.year = reading.number(root, "year", 1000, 9999);
  book.copyright = reading.prose(root.find("copyright"));
  book.dedication = read_own_page(reading, "dedication");
  book.introduction = read_own_page(reading, "introduction");
  book.closing = read_own_page(reading, "closing");
  read_cover(reading);
  read_price(reading);
  book.margins = read_margins(reading);
  book.booklet = reading.flag(root, "booklet").value_or(false);
  if (book.booklet && reading.recipe.formats == std::vector{Format::html}) {
    reading.mistakes.warn(*root.find("booklet"), "no booklet is made, since the web edition has no pages",
                          "use `format: [pdf, html]`");
  }
  book.techniques = reading.flag(root, "techniques").value_or(true);
}

}  // namespace cagepress::recipe
