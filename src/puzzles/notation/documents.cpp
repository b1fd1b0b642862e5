#include "puzzles/notation/documents.hpp"

#include <fmt/format.h>

#include <array>
#include <string>

#include "puzzles/notation/lines.hpp"

namespace cagepress::notation {
namespace {

constexpr std::string_view office_hint = "save a document as plain text or a spreadsheet as CSV, or unpack an archive";

std::string opening_of(std::string_view text) { return lower_case(trimmed(text.substr(0, 4096))); }

}  // namespace

bool is_opensudoku(std::string_view text) {
  const std::string opening = opening_of(text);
  return opening.starts_with('<') && contains(opening, "<opensudoku");
}

std::optional<Entry> foreign_document(std::string_view text) {
  struct Sort {
    std::string_view start;
    std::string_view name;
    std::string_view hint =
        "copy or type its puzzles into a plain text file; `cagepress list formats` shows what can be read";
  };
  static constexpr auto sorts = std::to_array<Sort>({
      {"%pdf-", "a PDF"},
      {"pk\x03\x04", "a Word document, a spreadsheet or a zip archive", office_hint},
      {"\xD0\xCF\x11\xE0", "a Word document or a spreadsheet", office_hint},
      {"\x89png", "a picture"},
      {"\xFF\xD8\xFF", "a picture"},
      {"gif8", "a picture"},
      {"%!ps", "a PostScript picture"},
      {"{\\rtf", "a Rich Text document", "save it as plain text"},
      {"<!doctype html", "a web page"},
      {"<html", "a web page"},
      {"<svg", "an SVG picture"},
      {"<?xml", "XML from a program other than OpenSudoku",
       "export its puzzles as text, such as a line of 81 cells for each Sudoku"},
      {"ipuz(", "ipuz wrapped as a script", "delete the `ipuz(` at its start and the `)` at its end"},
  });
  const std::string opening = opening_of(text);
  const bool picture = opening.starts_with("<?xml") && contains(opening, "<svg");
  for (const Sort& sort : sorts) {
    if (picture ? sort.start != "<svg" : !opening.starts_with(sort.start)) continue;
    return Entry{.line = 1,
                 .error = fmt::format("this is {}, not a puzzle file that cagepress reads", sort.name),
                 .hint = std::string(sort.hint)};
  }
  return std::nullopt;
}

}  // namespace cagepress::notation
