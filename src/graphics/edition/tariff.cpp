#include "graphics/edition/tariff.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "graphics/edition/fields.hpp"

namespace cagepress::edition {
namespace {

constexpr double dearest = 1000;

// Half a cent rounds up, although a double may hold a little less.
int in_cents(double amount) { return static_cast<int>(std::floor(amount * 100 + 0.5001)); }

Tariff with_rate(Tariff tariff, Fields& rate, bool large) {
  rate.read("flat-to", tariff.flat_pages);
  rate.read("fixed", tariff.fixed, 0, dearest);
  rate.node(large ? "regular" : "large");
  rate.within(large ? "large" : "regular", [&](Fields& prices) {
    prices.read("flat", tariff.flat, 0, dearest);
    prices.read("page", tariff.page, 0, dearest);
  });
  return tariff;
}

}  // namespace

int Tariff::cost(int pages) const { return in_cents(pages <= flat_pages ? flat : fixed + page * pages); }

int Tariff::royalty(int pages, int price) const {
  return in_cents((price >= in_cents(threshold) ? high_rate : low_rate) * price / 100) - cost(pages);
}

int Tariff::lowest_price(int pages) const {
  const auto repaid_at = [&](double rate) { return static_cast<int>(std::ceil(cost(pages) / rate - 0.0001)); };
  return std::min(repaid_at(low_rate), std::max(repaid_at(high_rate), in_cents(threshold)));
}

std::string Tariff::amount(int cents) const { return fmt::format("{:.2f} {}", cents / 100.0, currency); }

std::map<std::string, Tariff> load_tariffs(World& world, const Product& product) {
  if (std::ranges::count(template_names("prices"), product.printer) == 0) return {};
  yaml::Mistakes mistakes;
  const yaml::Node file =
      yaml::load(world, template_folder("prices") / (product.printer + ".yaml"), "prices", mistakes);
  Fields fields(file, mistakes);
  Tariff terms;
  Extent regular;
  fields.read("dated", terms.dated);
  fields.read("largest-regular", regular);
  fields.within("royalty", [&](Fields& royalty) {
    royalty.read("below", terms.low_rate, 0.01, 1);
    royalty.read("from", terms.high_rate, 0.01, 1);
  });
  const Length slack = points(0.05);
  const bool large = product.trim.width > regular.width + slack || product.trim.height > regular.height + slack;
  std::map<std::string, Tariff> found;
  fields.each("shops", [&](Fields& shop) {
    shop.read("currency", terms.currency);
    shop.read("threshold", terms.threshold, 0, dearest);
    for (const std::string binding : {"paperback", "hardcover"}) {
      shop.each(binding, [&](Fields& rate) {
        const Tariff tariff = with_rate(terms, rate, large);
        const yaml::Node* stocks = rate.node("stocks");
        if (stocks == nullptr || binding != product.binding || terms.currency != product.currency) return;
        for (const yaml::Node* stock : yaml::items_of(*stocks)) found[stock->text] = tariff;
      });
    }
  });
  fields.finish();
  mistakes.finish();
  return found;
}

}  // namespace cagepress::edition
