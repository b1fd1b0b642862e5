#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "base/files/decode.hpp"
#include "base/table/package.hpp"
#include "base/table/table.hpp"
#include "base/text.hpp"

namespace cagepress::table {
namespace {

// Plain, or in runs of different styles. A guide to pronunciation (`rPh`) is no part of it.
std::string rich_text(const pugi::xml_node& holder) {
  std::string text = holder.child_value("t");
  for (const pugi::xml_node& run : holder.children("r")) text += run.child_value("t");
  return text;
}

class SheetReader {
 public:
  SheetReader(Package& package, const std::vector<Package::Link>& links) : package_(package) {
    const auto link = std::ranges::find(links, "sharedStrings", &Package::Link::type);
    if (link == links.end()) return;
    const pugi::xml_document strings = package_.read(link->part);
    for (const pugi::xml_node& item : strings.document_element().children("si")) shared_.push_back(rich_text(item));
  }

  std::vector<Row> rows_of(const std::string& part) {
    constexpr int last_row = 1 << 20;
    const pugi::xml_document sheet = package_.read(part);
    if (sheet.document_element().empty()) throw package_.damaged();
    std::vector<Row> rows;
    int line = 0;
    for (const pugi::xml_node& row : sheet.document_element().child("sheetData").children("row")) {
      line = std::clamp(row.attribute("r").as_int(line + 1), 1, last_row);
      Row read{cells_of(row), line, line, row.attribute("hidden").as_bool()};
      if (!read.cells.empty()) rows.push_back(std::move(read));
    }
    return rows;
  }

 private:
  // From 1, for a reference such as `AB12`. 0 if there is none.
  static std::size_t column_in(std::string_view reference) {
    std::size_t column = 0;
    for (const char letter : lower_case(reference.substr(0, 3))) {
      if (letter >= 'a' && letter <= 'z') column = column * 26 + (letter - 'a' + 1);
    }
    return column;
  }

  // A few bytes can name a long shared string or a far column, so the cells count towards the limit too.
  std::vector<std::string> cells_of(const pugi::xml_node& row) {
    constexpr std::size_t cost_of_cell = 8;
    std::vector<std::string> cells;
    std::size_t column = 0;
    for (const pugi::xml_node& cell : row.children("c")) {
      const std::size_t named = column_in(cell.attribute("r").value());
      column = named != 0 ? named : column + 1;
      const std::string text = text_of(cell);
      if (text.empty()) continue;
      package_.spend(text.size() + cost_of_cell * (column - std::min(column, cells.size())));
      if (!files::is_utf8(text)) throw package_.damaged();
      cells.resize(std::max(column, cells.size()));
      cells[column - 1] = replaced(replaced(text, "_x000D_", " "), "\r", " ");
    }
    return cells;
  }

  std::string text_of(const pugi::xml_node& cell) const {
    const std::string_view type = cell.attribute("t").as_string("n");
    const pugi::xml_text value = cell.child("v").text();
    if (type == "inlineStr") return rich_text(cell.child("is"));
    // A script that writes a formula does not work it out.
    if (value.empty()) return type == "n" && !cell.child("f").empty() ? "=" + std::string(cell.child_value("f")) : "";
    // Some programs save 4 as `4.0`.
    if (type == "n") return fmt::format("{:.15g}", value.as_double());
    if (type == "b") return value.as_bool() ? "TRUE" : "FALSE";
    if (type != "s") return value.get();
    if (value.as_uint() >= shared_.size()) throw package_.damaged();
    return shared_[value.as_uint()];
  }

  Package& package_;
  std::vector<std::string> shared_;
};

}  // namespace

bool is_office_file(std::string_view bytes) {
  // A zip; Office before 2007, or with a password; RTF; PDF; and the XML or HTML that some systems export as `.xls`.
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  const std::string start = lower_case(trimmed(bytes.substr(0, 64)));
  return std::ranges::any_of(std::initializer_list<std::string_view>{"pk\3\4", "\xD0\xCF\x11\xE0", "{\\rtf", "%pdf-",
                                                                     "<?xml", "<!doctype", "<html", "<table", "<meta"},
                             [&](std::string_view mark) { return start.starts_with(mark); });
}

std::vector<Sheet> read_xlsx(std::string_view bytes, const std::string& file) {
  Package package(bytes, file);
  const std::vector<Package::Link> top = package.links_of("");
  const auto main = std::ranges::find(top, "officeDocument", &Package::Link::type);
  const std::string part = main != top.end() ? main->part : "xl/workbook.xml";
  if (!part.ends_with(".xml")) throw package.foreign();
  const pugi::xml_document workbook = package.read(part);
  if (workbook.child("workbook").empty()) throw package.foreign();

  const std::vector<Package::Link> links = package.links_of(part);
  std::map<std::string, std::string> worksheets;
  for (const Package::Link& link : links) {
    if (link.type == "worksheet") worksheets[link.id] = link.part;
  }
  SheetReader reader(package, links);
  std::vector<Sheet> sheets;
  for (const pugi::xml_node& sheet : workbook.child("workbook").child("sheets").children("sheet")) {
    const auto found = worksheets.extract(sheet.attribute("id").value());
    if (found.empty() || std::string_view(sheet.attribute("state").as_string("visible")) != "visible") continue;
    Sheet read{sheet.attribute("name").value(), reader.rows_of(found.mapped())};
    if (!files::is_utf8(read.name)) throw package.damaged();
    if (!read.rows.empty()) sheets.push_back(std::move(read));
  }
  return sheets;
}

}  // namespace cagepress::table
