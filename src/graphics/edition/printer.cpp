#include "graphics/edition/printer.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "graphics/edition/paper.hpp"

namespace cagepress::edition {
namespace {

const Trim* listed_trim(const Printer& printer, Extent size) {
  const auto found = std::ranges::find_if(printer.trims, [&](const Trim& trim) { return same_paper(trim.size, size); });
  return found == printer.trims.end() ? nullptr : &*found;
}

}  // namespace

double trim_distance(Extent one, Extent other) {
  return std::abs((one.width - other.width).pt) + std::abs((one.height - other.height).pt);
}

Length Printer::gutter(int pages) const {
  for (const GutterStep& step : gutters) {
    if (pages <= step.up_to_pages) return std::max(step.inside, margin);
  }
  return gutters.empty() ? margin : gutters.back().inside;
}

bool Printer::offers(Extent trim) const {
  const auto within = [&](Length Extent::*side) {
    constexpr Length slack = points(0.5);
    return trim.*side >= smallest_trim.*side - slack && trim.*side <= largest_trim.*side + slack;
  };
  return listed_trim(*this, trim) != nullptr || (within(&Extent::width) && within(&Extent::height));
}

bool Printer::offers(Extent trim, std::string_view stock_id) const {
  const Stock* paper = stock(stock_id);
  const Trim* known = listed_trim(*this, trim);
  if (paper == nullptr || known == nullptr) return paper != nullptr;
  const std::size_t index = paper - stocks.data();
  return index >= known->most_pages.size() || known->most_pages[index].has_value();
}

const Stock* Printer::stock(std::string_view stock_id) const {
  const std::string wanted = folded(stock_id);
  for (const Stock& each : stocks) {
    if (wanted.empty() || each.id == wanted) return &each;
  }
  return nullptr;
}

int Printer::most_pages(Extent trim, std::string_view stock_id) const {
  const Stock* paper = stock(stock_id);
  if (paper == nullptr) paper = &stocks.front();
  const Trim* known = listed_trim(*this, trim);
  const std::size_t index = paper - stocks.data();
  if (known == nullptr || index >= known->most_pages.size()) return paper->most_pages;
  return known->most_pages[index].value_or(paper->most_pages);
}

const Trim* Printer::nearest_trim(Extent trim) const {
  if (trims.empty()) return nullptr;
  return &*std::ranges::min_element(trims, {}, [&](const Trim& other) { return trim_distance(other.size, trim); });
}

std::optional<Length> Printer::spine(int pages, std::string_view stock_id) const {
  const Stock* paper = stock(stock_id);
  if (paper == nullptr || paper->page_thickness == Length{}) return std::nullopt;
  return paper->page_thickness * pages + cover.spine_extra;
}

}  // namespace cagepress::edition
