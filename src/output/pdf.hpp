#pragma once

#include <span>
#include <string>

#include "cagepress/puzzle.hpp"
#include "edition/edition.hpp"
#include "frame/document.hpp"

namespace cagepress::output {

/// A verified puzzle, or its answer, that a page must show.
struct Expected {
  const Puzzle* puzzle = nullptr;
  const Grid* solution = nullptr;  ///< Null for the puzzle itself.
  int page = 0;                    ///< From 0.
  int number = 0;                  ///< For messages.
};

/// A PDF that has passed its checks, and what they found.
struct Pdf {
  std::string bytes{};
  int pages = 0;
  int puzzles_read = 0;
  int answers_read = 0;
  Length smallest_type{};  ///< 0 if there is no type.
  Length thinnest_line{};  ///< 0 if there are no lines.
};

/// The document as its printer wants it, the same bytes on every run. Pages are made in parallel in the caller's TBB
/// arena. The finished bytes are then opened afresh and held to the printer's rules, and each of `expected` is read
/// back from its page. A page's puzzles must be listed in the order in which they were placed, and so must its answers.
/// Throws Error (unmet) with what is wrong.
Pdf make_pdf(const frame::Document& document, const edition::Edition& edition, std::span<const Expected> expected = {});

}  // namespace cagepress::output
