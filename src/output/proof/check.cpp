#include "output/proof/check.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cagepress/error.hpp"
#include "output/proof/printer_rules.hpp"

namespace cagepress::output {
namespace {

struct PageReport {
  std::vector<const Expected*> expected;
  std::vector<Diagnostic> faults;
  std::optional<Length> smallest_type;
  std::optional<Length> thinnest_line;
  bool blank = true;
};

Diagnostic misprinted(const Expected& expected, const std::string& how) {
  const std::string puzzle = expected.number != 0 ? fmt::format("puzzle {}", expected.number) : "the puzzle";
  return {fmt::format("{}{} on page {} does not read back: {}", expected.solution != nullptr ? "the answer to " : "",
                      puzzle, expected.page + 1, how),
          "this is a fault in cagepress or in a theme's font; please report it with your recipe"};
}

void read_back(PageReport& report, const PageMarks& marks, const std::vector<GridPlace>& grids,
               const edition::Edition& edition) {
  for (const bool answers : {false, true}) {
    auto next = grids.begin();
    for (const Expected* expected : report.expected) {
      if ((expected->solution != nullptr) != answers) continue;
      next = std::find_if(next, grids.end(), [&](const GridPlace& grid) { return grid.tag.answer == answers; });
      const std::optional<std::string> fault =
          next == grids.end() ? "it is not there" : misprint(marks, *next++, *expected, edition);
      if (fault) report.faults.push_back(misprinted(*expected, *fault));
    }
  }
}

void keep_least(Length& least, std::optional<Length> value) {
  if (value && (least == Length{} || *value < least)) least = *value;
}

}  // namespace

Pdf check_pdf(std::string bytes, const std::vector<std::vector<GridPlace>>& grids, const frame::Document& document,
              const edition::Edition& edition, std::span<const Expected> expected, FontsRead* fonts) {
  Pdf pdf{.bytes = std::move(bytes), .pages = document.page_count};
  std::vector<PageReport> reports(grids.size());
  for (const Expected& one : expected) {
    if (one.page < 0 || one.page >= std::ssize(reports))
      throw Error(Failure::unmet, {misprinted(one, "there is no such page")});
    reports[one.page].expected.push_back(&one);
    ++(one.solution != nullptr ? pdf.answers_read : pdf.puzzles_read);
  }
  const auto judge = [&](int page, const PageMarks& marks) {
    PageReport& report = reports.at(page);
    report.faults = page_faults(marks, page, document, edition);
    report.smallest_type = marks.smallest_type;
    report.thinnest_line = marks.thinnest_line;
    report.blank = !marks.ink && !marks.foreign;
    read_back(report, marks, grids[page], edition);
  };
  const FileFacts facts = read_pdf(pdf.bytes, judge, fonts);

  std::vector<bool> blank;
  std::vector<Diagnostic> faults;
  for (const PageReport& report : reports) {
    constexpr std::size_t enough = 8;
    if (faults.size() < enough) faults.insert(faults.end(), report.faults.begin(), report.faults.end());
    keep_least(pdf.smallest_type, report.smallest_type);
    keep_least(pdf.thinnest_line, report.thinnest_line);
    blank.push_back(report.blank);
  }
  for (Diagnostic& fault : file_faults(facts, blank, document, edition.printer)) faults.push_back(std::move(fault));
  if (!faults.empty()) throw Error(Failure::unmet, std::move(faults));
  return pdf;
}

}  // namespace cagepress::output
