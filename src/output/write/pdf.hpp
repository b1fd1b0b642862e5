#pragma once

#include <span>
#include <vector>

#include "graphics/edition/edition.hpp"
#include "graphics/frame/document.hpp"
#include "output/proof/check.hpp"

namespace cagepress::output {

/// The paper beyond the trim on each side of the document's pages.
Length bleed_of(const frame::Document& document, const edition::Printer& printer);

/// The document as its printer wants it, the same bytes on every run. Pages are made in parallel in the caller's TBB
/// arena. The finished bytes are then opened afresh and held to the printer's rules, and each of `expected` is read
/// back from its page. A page's puzzles must be listed in the order in which they were placed, and so must its answers.
/// Throws Error (unmet) with what is wrong. It heeds the stop token.
Pdf make_pdf(const frame::Document& document, const edition::Edition& edition, std::span<const Expected> expected = {});

struct PdfOrder {
  frame::Document document{};
  std::vector<Expected> expected{};
};

/// The same for each of several documents, and much sooner if they are single pages, since Cairo paints those with
/// equal `TypeCase`s as one document. A file's bytes never depend on which others are made with it.
std::vector<Pdf> make_pdfs(std::vector<PdfOrder> orders, const edition::Edition& edition);

}  // namespace cagepress::output
