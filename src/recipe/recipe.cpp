#include "recipe/recipe.hpp"

#include <algorithm>
#include <array>

#include "base/files/decode.hpp"

namespace cagepress::recipe {

std::string_view id_of(Format format) {
  return std::array{"pdf", "svg", "png", "eps", "html"}[static_cast<int>(format)];
}

Place Recipe::place_of(std::string_view key) const {
  const auto found = places.find(key);
  return found != places.end() ? found->second : Place{files::display_name(path)};
}

const edition::Stock& Recipe::stock(int pages) const {
  const edition::Printer& printer = edition.printer;
  const auto found = std::ranges::find_if(stocks, [&](const std::string& id) {
    const int most = printer.most_pages(paper, id);
    return pages >= printer.stock(id)->fewest_pages && (most == 0 || pages <= most);
  });
  return *printer.stock(found != stocks.end() ? *found : stocks.back());
}

bool Chapter::brings(Part::Sort sort) const {
  return std::ranges::count(before, sort, &Part::sort) + std::ranges::count(after, sort, &Part::sort) > 0;
}

const edition::Tariff* Recipe::tariff(int pages) const {
  const auto found = book().tariffs.find(stock(pages).id);
  return found == book().tariffs.end() ? nullptr : &found->second;
}

int Recipe::fewest_pages() const {
  int fewest = edition.printer.stock(stocks.front())->fewest_pages;
  for (const std::string& id : stocks) fewest = std::min(fewest, edition.printer.stock(id)->fewest_pages);
  return std::max(fewest, edition.printer.fewest_pages);
}

int Recipe::most_pages(Extent trim) const {
  int most = 0;
  for (const std::string& id : stocks) {
    const int limit = edition.printer.most_pages(trim, id);
    if (limit == 0) return 0;
    most = std::max(most, limit);
  }
  return most;
}

frame::Tones Recipe::tones() const { return edition.in_colour() ? frame::Tones::colour : frame::Tones::grey; }

bool Recipe::wants(Format format) const { return std::find(formats.begin(), formats.end(), format) != formats.end(); }

std::filesystem::path Recipe::lock_path() const { return path.parent_path() / (name + ".lock"); }

bool IssueLook::hides(Hidden what) const { return std::ranges::count(hidden, what) > 0; }

bool IssueLook::is_bare() const {
  return std::ranges::all_of(std::array{Hidden::title, Hidden::date, Hidden::levels, Hidden::rules, Hidden::credit},
                             [&](Hidden what) { return hides(what); });
}

bool Recipe::hides(Hidden what) const { return std::ranges::count(hidden, what) > 0; }

bool Recipe::has_pages() const { return formats != std::vector{Format::html} || (use() == Use::book && book().cover); }

}  // namespace cagepress::recipe
