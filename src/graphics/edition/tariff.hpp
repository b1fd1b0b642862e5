#pragma once

#include <map>
#include <string>

#include "base/length.hpp"

namespace cagepress {
class World;
}

namespace cagepress::edition {

/// What decides a book's price list.
struct Product {
  std::string printer{};
  std::string currency{};  ///< `USD`
  std::string binding{};   ///< `paperback` or `hardcover`
  Extent trim{};
};

/// What one shop charges and pays for one sort of book, from templates/prices. Its functions deal in cents.
struct Tariff {
  std::string dated{};
  std::string currency{};
  int flat_pages = 0;  ///< Up to this many pages, a copy costs `flat`.
  double flat = 0;
  double fixed = 0;
  double page = 0;
  double threshold = 0;  ///< The list price from which `high_rate` is paid.
  double low_rate = 0;
  double high_rate = 0;

  int cost(int pages) const;
  /// Below 0 if the price does not pay for the printing.
  int royalty(int pages, int price) const;
  int lowest_price(int pages) const;
  /// `2.44 USD`
  std::string amount(int cents) const;
};

/// For each stock whose price is known.
std::map<std::string, Tariff> load_tariffs(World& world, const Product& product);

}  // namespace cagepress::edition
