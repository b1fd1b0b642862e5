#include "graphics/edition/printer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "graphics/edition/fields.hpp"
#include "graphics/edition/paper.hpp"

namespace cagepress::edition {
namespace {

void read_trims(Fields& fields, Printer& printer) {
  const auto items = [&](const std::string& key) {
    const yaml::Node* list = fields.node(key);
    return list != nullptr ? yaml::items_of(*list) : std::vector<const yaml::Node*>{};
  };
  std::vector<int> most_pages;
  for (const yaml::Node* limit : items("most-pages")) {
    most_pages.push_back(static_cast<int>(yaml::whole_of(*limit, 1, 100'000, fields.mistakes()).value_or(0)));
  }
  for (const yaml::Node* name : items("sizes")) {
    if (const std::optional<Extent> size = parse_paper(name->text)) {
      printer.trims.push_back({*size, most_pages});
    } else {
      fields.mistakes().add(*name, "this is not a size of paper", "write it like `a4` or `6x9in`");
    }
  }
}

void read_printer(Fields& fields, Printer& printer) {
  fields.read("name", printer.name);
  fields.read("description", printer.description);
  fields.read("smallest-type", printer.smallest_type);
  fields.read("thinnest-line", printer.thinnest_line);
  fields.read("margin", printer.margin);
  fields.read("bleed", printer.bleed);
  fields.read("pdfx", printer.pdfx);
  fields.read("bookmarks", printer.bookmarks);
  fields.read("metadata", printer.metadata);
  fields.read("lenient", printer.lenient);
  fields.read("tints", printer.tints);
  fields.read("cmyk", printer.cmyk);
  fields.read("paper", printer.default_paper);
  fields.read("smallest-trim", printer.smallest_trim);
  fields.read("largest-trim", printer.largest_trim);
  fields.within("pages", [&](Fields& pages) {
    pages.read("fewest", printer.fewest_pages);
    pages.read("even", printer.even_pages);
    pages.read("last-blank", printer.last_page_blank);
    pages.read("blank-in-a-row", printer.most_blank_pages);
    pages.read("blank-at-end", printer.most_blank_pages_at_end);
  });
  fields.within("cover", [&](Fields& cover) {
    cover.read("bleed", printer.cover.bleed);
    cover.within("board", [&](Fields& board) {
      board.read("wider", printer.cover.board.width);
      board.read("higher", printer.cover.board.height);
    });
    cover.read("hinge", printer.cover.hinge);
    cover.read("safety", printer.cover.safety);
    cover.read("spine-extra", printer.cover.spine_extra);
    cover.read("spine-text-pages", printer.cover.spine_text_pages);
    cover.read("spine-clearance", printer.cover.spine_clearance);
    cover.within("thin-spine", [&](Fields& thin) {
      thin.read("under", printer.cover.thin_spine);
      thin.read("clearance", printer.cover.thin_spine_clearance);
    });
    cover.read("black-text", printer.cover.black_text);
    cover.read("spine-advice", printer.cover.spine_advice);
    cover.read("barcode", printer.cover.barcode);
    cover.read("barcode-margin", printer.cover.barcode_margin);
    cover.read("barcode-foot", printer.cover.barcode_foot);
    cover.read("wants-barcode", printer.cover.wants_barcode);
  });
  fields.each("trims", [&](Fields& trims) { read_trims(trims, printer); });
  fields.each("gutters", [&](Fields& gutter) {
    GutterStep& step = printer.gutters.emplace_back();
    gutter.read("up-to", step.up_to_pages);
    gutter.read("inside", step.inside);
  });
  fields.each("stocks", [&](Fields& paper) {
    Stock& stock = printer.stocks.emplace_back();
    paper.read("name", stock.id);
    paper.read("page", stock.page_thickness);
    paper.read("most-pages", stock.most_pages);
  });
  // A hardcover has its own sizes and stocks, and the paperback's rules for all that it does not name.
  fields.within("hardcover", [&](Fields& changes) {
    Printer hardcover = printer;
    hardcover.trims.clear();
    hardcover.stocks.clear();
    hardcover.smallest_trim = hardcover.largest_trim = {};
    read_printer(changes, hardcover);
    if (hardcover.stocks.empty()) hardcover.stocks = printer.stocks;
    printer.hardcover = std::make_shared<const Printer>(std::move(hardcover));
  });
  fields.finish();
}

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
  return known != nullptr && index < known->most_pages.size() ? known->most_pages[index] : paper->most_pages;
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

std::vector<std::string> printer_ids() { return template_names("printers"); }

Printer load_printer(World& world, std::string_view id, const Place& place) {
  Printer printer{.id = folded(id)};
  if (printer.id == "ingramspark" || printer.id == "ingram-spark") printer.id = "ingram";
  if (printer.id == "amazon" || printer.id == "amazon-kdp") printer.id = "kdp";
  const std::vector<std::string> ids = printer_ids();
  if (std::ranges::find(ids, printer.id) == ids.end()) {
    throw Error(Failure::bad_input, "there is no printer called " + yaml::cited(id), suggestion(printer.id, ids),
                place);
  }
  yaml::Mistakes mistakes;
  const yaml::Node file = yaml::load(world, template_folder("printers") / (printer.id + ".yaml"), "printer", mistakes);
  Fields fields(file, mistakes);
  read_printer(fields, printer);
  if (printer.stocks.empty()) mistakes.add(file, "a printer needs `stocks`");
  mistakes.finish();
  return printer;
}

}  // namespace cagepress::edition
