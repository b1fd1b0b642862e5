#include <fmt/format.h>

#include <array>

#include "base/text.hpp"
#include "recipe/read/phrases.hpp"
#include "recipe/read/reading.hpp"

namespace cagepress::recipe {
namespace {

// Each of the words beside the amount must name the same currency, as in `$9.99 USD`.
std::optional<Currency> currency_named(std::string_view words) {
  constexpr std::array<std::string_view, 3> spellings{"usd $ us$ $us us dollar dollars", "gbp £ pound pounds",
                                                      "eur € euro euros"};
  for (std::size_t currency = 0; currency < spellings.size(); ++currency) {
    const auto names_it = [&](std::string_view word) { return is_among(word, spellings[currency]); };
    if (std::ranges::all_of(split(words, ' '), names_it)) return static_cast<Currency>(currency);
  }
  return std::nullopt;
}

// `1,299` has three decimals, and so is refused rather than guessed at.
std::optional<int> cents_in(std::string_view amount) {
  const std::size_t point = std::min(amount.find_first_of(".,"), amount.size());
  const std::string decimals(amount.substr(std::min(point + 1, amount.size())));
  if (point > 3 || decimals.size() > 2) return std::nullopt;
  const std::optional<std::uint64_t> cents = parse_number(fmt::format("{}{:0<2}", amount.substr(0, point), decimals));
  return cents.value_or(0) > 0 ? std::optional(static_cast<int>(*cents)) : std::nullopt;
}

std::optional<Price> price_of(Reading& reading) {
  const std::string text = lower_case(tidied(reading.line(reading.root, "price")));
  if (text.empty()) return std::nullopt;
  const yaml::Node& node = *reading.root.find("price");
  constexpr std::string_view figures = "0123456789.,";
  const std::size_t first = std::min(text.find_first_of(figures), text.size());
  const std::size_t end = std::min(text.find_first_not_of(figures, first), text.size());
  const std::optional<int> cents = cents_in(text.substr(first, end - first));
  const std::string words = tidied(text.substr(0, first) + " " + text.substr(end));
  const std::optional<Currency> currency = words.empty() ? std::nullopt : currency_named(words);
  if (cents && currency) return Price{*currency, *cents};
  if (!cents) {
    reading.mistakes.add(node, fmt::format("{} is not a price from 0.01 to 999.99", yaml::cited(node.text)),
                         "write it as `price: 9.99 USD`, or with GBP or EUR");
  } else {
    reading.mistakes.add(
        node, fmt::format("{} does not name one of USD, GBP and EUR", yaml::cited(node.text)),
        fmt::format("try `price: {0:.2f} USD`, `price: {0:.2f} GBP` or `price: {0:.2f} EUR`", *cents / 100.0));
  }
  return std::nullopt;
}

}  // namespace

void read_price(Reading& reading) {
  Book& book = reading.product<Book>();
  book.price = price_of(reading);
  constexpr std::array currencies{"USD", "GBP", "EUR"};
  const edition::Product product{reading.recipe.edition.printer.id,
                                 currencies[static_cast<int>(book.price.value_or(Price{}).currency)],
                                 book.binding == Binding::hardcover ? "hardcover" : "paperback", reading.recipe.paper};
  reading.attempt([&] { book.tariffs = edition::load_tariffs(reading.world, product); });
}

}  // namespace cagepress::recipe
