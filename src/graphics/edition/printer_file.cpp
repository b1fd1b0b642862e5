#include <fmt/format.h>

#include <algorithm>

#include "base/files/world.hpp"
#include "base/text.hpp"
#include "graphics/edition/fields.hpp"
#include "graphics/edition/paper.hpp"
#include "graphics/edition/printer.hpp"

namespace cagepress::edition {
namespace {

void read_trims(Fields& fields, Printer& printer) {
  fields.require({"sizes"});
  std::vector<std::optional<int>> most_pages;
  for (const yaml::Node* limit : fields.items("most-pages")) {
    if (most_pages.size() == printer.stocks.size()) {
      fields.mistakes().add(*limit, "there are more limits here than `stocks`", "give one for each stock, in order");
      break;
    }
    std::optional<int>& most = most_pages.emplace_back();
    if (folded(limit->text) == "no") continue;
    most = static_cast<int>(yaml::whole_of(*limit, 1, 100'000, fields.mistakes()).value_or(0));
  }
  for (const yaml::Node* name : fields.items("sizes")) {
    if (const std::optional<Extent> size = parse_paper(name->text)) {
      printer.trims.push_back({*size, most_pages});
    } else {
      fields.mistakes().add(*name, "this is not a size of paper", "write it like `a4` or `6x9in`");
    }
  }
}

void read_stock(Fields& fields, Printer& printer) {
  fields.require({"name"});
  Stock stock;
  fields.read("name", stock.id);
  stock.id = folded(stock.id);
  if (!stock.id.empty() && printer.stock(stock.id) != nullptr) fields.refuse("name", "two stocks have this name");
  fields.read("page", stock.page_thickness, {}, inches(0.02));
  fields.read("most-pages", stock.most_pages);
  fields.read("fewest-pages", stock.fewest_pages);
  if (stock.most_pages > 0 && stock.most_pages < std::max(stock.fewest_pages, printer.fewest_pages))
    fields.refuse("most-pages", "this is less than the fewest pages that the printer binds");
  if (const yaml::Node* ink = fields.node("ink")) stock.ink = ink_of(*ink, fields.mistakes());
  printer.stocks.push_back(std::move(stock));
}

void read_gutter(Fields& fields, std::vector<GutterStep>& gutters) {
  fields.require({"up-to", "inside"});
  GutterStep step;
  fields.read("up-to", step.up_to_pages);
  fields.read("inside", step.inside, {}, inches(3));
  if (!gutters.empty() && step.up_to_pages <= gutters.back().up_to_pages)
    fields.refuse("up-to", "each step of `gutters` must be for more pages than the one before");
  gutters.push_back(step);
}

void read_cover_rules(Fields& cover, CoverRules& rules) {
  cover.read("bleed", rules.bleed, {}, inches(2));
  cover.within("board", [&](Fields& board) {
    board.read("wider", rules.board.width);
    board.read("higher", rules.board.height);
  });
  cover.read("hinge", rules.hinge);
  cover.read("safety", rules.safety, {}, inches(2));
  cover.read("spine-extra", rules.spine_extra);
  cover.read("spine-text-pages", rules.spine_text_pages);
  cover.read("spine-clearance", rules.spine_clearance);
  cover.within("thin-spine", [&](Fields& thin) {
    thin.read("under", rules.thin_spine);
    thin.read("clearance", rules.thin_spine_clearance);
  });
  cover.read("black-text", rules.black_text);
  cover.read("spine-advice", rules.spine_advice);
  cover.read("barcode", rules.barcode);
  cover.read("barcode-margin", rules.barcode_margin);
  cover.read("barcode-foot", rules.barcode_foot);
  cover.read("wants-barcode", rules.wants_barcode);
}

void read_printer(Fields& fields, Printer& printer) {
  fields.read("name", printer.name);
  fields.read("description", printer.description);
  fields.read("smallest-type", printer.smallest_type, points(3), points(24));
  fields.read("thinnest-line", printer.thinnest_line, points(0.1), points(3));
  fields.read("margin", printer.margin, {}, inches(3));
  fields.read("bleed", printer.bleed, {}, inches(1));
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
  fields.within("cover", [&](Fields& cover) { read_cover_rules(cover, printer.cover); });
  // A list that is given replaces the one that was inherited. Trims' limits go with the stocks that they were for.
  if (fields.node("gutters") != nullptr) printer.gutters.clear();
  fields.each("gutters", [&](Fields& gutter) { read_gutter(gutter, printer.gutters); });
  if (!fields.items("stocks").empty()) {
    printer.stocks.clear();
    for (Trim& trim : printer.trims) trim.most_pages.clear();
  }
  fields.each("stocks", [&](Fields& stock) { read_stock(stock, printer); });
  if (fields.node("trims") != nullptr) {
    printer.trims.clear();
    if (fields.node("smallest-trim") == nullptr && fields.node("largest-trim") == nullptr)
      printer.smallest_trim = printer.largest_trim = {};
  }
  fields.each("trims", [&](Fields& trims) { read_trims(trims, printer); });
  if (printer.smallest_trim.width > printer.largest_trim.width ||
      printer.smallest_trim.height > printer.largest_trim.height) {
    fields.refuse(fields.node("smallest-trim") != nullptr ? "smallest-trim" : "largest-trim",
                  "`largest-trim` must be at least as wide and as high as `smallest-trim`");
  }
  if (fields.node("paper") == nullptr && !printer.offers(printer.default_paper) && !printer.trims.empty())
    printer.default_paper = printer.trims.front().size;
  if (fields.mistakes().count() == 0 && !printer.offers(printer.default_paper))
    fields.refuse("paper", "the printer does not offer its own default paper", "add it to `trims`");
}

std::filesystem::path bundled_printer(const std::string& id) { return template_folder("printers") / (id + ".yaml"); }

// A user's file is read over the bundled one that it extends.
Printer read_printer_file(World& world, const std::filesystem::path& path, std::string_view id, bool bundled) {
  yaml::Mistakes mistakes;
  const yaml::Node file = yaml::load(world, path, "printer", mistakes);
  if (!file.is_map()) {
    throw Error(Failure::bad_input, file.is_empty() ? "this printer file is empty" : "this is not a printer's rules",
                "write lines of `key: value`, such as `extends: kdp` and `margin: 0.5in`", file.place());
  }
  Fields fields(file, mistakes);
  const yaml::Node* extends = bundled ? nullptr : fields.node("extends");
  const std::vector<std::string> ids = printer_ids();
  const std::optional<int> named = extends != nullptr ? yaml::choice_of(*extends, ids, mistakes) : std::nullopt;
  const yaml::Node parent =
      bundled ? yaml::Node{} : yaml::load(world, bundled_printer(named ? ids[*named] : "office"), "printer", mistakes);
  Fields inherited(parent, mistakes);

  Printer printer{.id = std::string(id)};
  read_printer(inherited, printer);
  if (!named) printer.name = path.stem().string();
  read_printer(fields, printer);
  // A hardcover has its own sizes, and the paperback's rules for all that it does not name.
  std::optional<Printer> hardcover;
  for (Fields* layer : {&inherited, &fields}) {
    layer->within("hardcover", [&](Fields& changes) {
      if (!hardcover) {
        changes.require({"trims"});
        hardcover = printer;
      }
      read_printer(changes, *hardcover);
    });
  }
  if (hardcover) printer.hardcover = std::make_shared<const Printer>(std::move(*hardcover));
  fields.finish();
  if (printer.stocks.empty()) mistakes.add(file, "a printer needs `stocks`");
  mistakes.finish();
  return printer;
}

}  // namespace

std::vector<std::string> printer_ids() { return template_names("printers"); }

Printer load_printer(World& world, std::string_view name, const std::string& folder, const Place& place) {
  std::string id = folded(name);
  if (id == "ingramspark" || id == "ingram-spark") id = "ingram";
  if (id == "amazon" || id == "amazon-kdp") id = "kdp";
  const std::vector<std::string> ids = printer_ids();
  if (std::ranges::count(ids, id) > 0) return read_printer_file(world, bundled_printer(id), id, true);
  return read_printer_file(world, own_template(world, "printer", name, folder, place), trimmed(name), false);
}

}  // namespace cagepress::edition
