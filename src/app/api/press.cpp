#include "app/api/press.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>
#include <vector>

#include "app/api/picture.hpp"
#include "base/threads.hpp"
#include "output/write/booklet.hpp"
#include "output/write/page_image.hpp"
#include "output/write/pdf.hpp"
#include "pages/layout/render.hpp"
#include "pages/layout/typeset.hpp"
#include "recipe/read/dates.hpp"

namespace cagepress::api {
namespace {

using pages::DocumentPlan;
using recipe::Format;

double least_positive(double one, double other) { return one == 0 || other == 0 ? one + other : std::min(one, other); }

// They are read back like the rest, but not counted.
int repeated_answers(const DocumentPlan& document) {
  int repeats = 0;
  for (const pages::PagePlan& page : document.pages) {
    for (const pages::GridItem& grid : pages::grids_in(page.items)) repeats += grid.answer && grid.repeat ? 1 : 0;
  }
  return repeats;
}

// Counts finished work from any thread.
class Tally {
 public:
  Tally(const StageProgress& progress, std::string stage, int total)
      : progress_(progress), stage_(std::move(stage)), total_(total) {}

  void add_one() {
    const std::scoped_lock guard(mutex_);
    progress_(stage_, ++done_, total_);
  }

 private:
  const StageProgress& progress_;
  std::string stage_;
  int total_;
  std::mutex mutex_;
  int done_ = 0;
};

class Press {
 public:
  Press(const Stages& stages, std::vector<Format> page_formats, FileSink sink, const StageProgress& progress)
      : stages_(stages), page_formats_(std::move(page_formats)), sink_(std::move(sink)), progress_(progress) {}

  Proof run() {
    std::vector<const DocumentPlan*> issues;
    for (const DocumentPlan& document : stages_.plan->documents) {
      switch (document.role) {
        case DocumentPlan::Role::main: print_pages(document, "page"); break;
        case DocumentPlan::Role::answers: print_pages(document, "answers"); break;
        case DocumentPlan::Role::cover: sink_({stem(document) + ".pdf", checked(document).bytes, true}); break;
        case DocumentPlan::Role::issue: issues.push_back(&document); break;
      }
    }
    print_issues(issues);
    return proof_;
  }

 private:
  std::string stem(const DocumentPlan& document) const { return recipe_.name + document.suffix; }

  frame::Document drawn(const DocumentPlan& document) const {
    return pages::document_of(stages_.plan, stages_.contents, document);
  }

  output::PdfOrder order_of(const DocumentPlan& document) const {
    output::PdfOrder order{drawn(document)};
    for (int page = 0; page < document.page_count(); ++page) {
      for (const pages::GridItem& grid : pages::grids_in(document.pages[page].items)) {
        const Numbered& shown = pages::puzzle_of(grid, *stages_.contents);
        order.expected.push_back({&shown.verified.puzzle(), grid.answer ? &shown.verified.solution() : nullptr, page,
                                  shown.number, shown.symbols});
      }
    }
    return order;
  }

  output::Pdf checked(const DocumentPlan& document) const {
    const output::PdfOrder order = order_of(document);
    return output::make_pdf(order.document, recipe_.edition, order.expected);
  }

  void print_page(const DocumentPlan& document, int page, Format format, const std::string& name) const {
    sink_({fmt::format("{}/{}.{}", recipe_.name, name, recipe::id_of(format)),
           page_file(drawn(document), page, format, recipe_.dpi)});
  }

  void print_pages(const DocumentPlan& document, std::string_view page_stem) {
    progress_(fmt::format("Printing and reading back {} pages", document.page_count()), 0, 0);
    output::Pdf pdf = checked(document);
    proof_.puzzles_read += pdf.puzzles_read;
    proof_.answers_read += pdf.answers_read - repeated_answers(document);
    proof_.smallest_type = least_positive(proof_.smallest_type, pdf.smallest_type.pt);
    proof_.thinnest_line = least_positive(proof_.thinnest_line, pdf.thinnest_line.pt);
    if (document.role == DocumentPlan::Role::main && recipe_.use() == recipe::Use::book && recipe_.book().booklet)
      sink_({recipe_.name + "-booklet.pdf", output::booklet_of(pdf), true});
    const bool proof_of_column = recipe_.use() == recipe::Use::column;
    if (proof_of_column || recipe_.wants(Format::pdf)) sink_({stem(document) + ".pdf", std::move(pdf.bytes)});
    if (proof_of_column) return;
    for (const Format format : page_formats_) {
      Tally tally(progress_, fmt::format("Writing {} pages", recipe::id_of(format)), document.page_count());
      in_parallel(document.page_count(), [&](int page) {
        print_page(document, page, format, fmt::format("{}-{:03}", page_stem, page + 1));
        tally.add_one();
      });
    }
  }

  void print_issues(const std::vector<const DocumentPlan*>& issues) const {
    constexpr int together = 192;  // Enough to spread the cost of embedding fonts, and few enough to hold in memory.
    const int total = static_cast<int>(issues.size());
    Tally tally(progress_, "Writing issues", total);
    in_parallel((total + together - 1) / together, [&](int batch) {
      const int first = batch * together;
      std::vector<output::PdfOrder> orders(std::min(together, total - first));
      for (int i = 0; i < std::ssize(orders); ++i) orders[i] = order_of(*issues[first + i]);
      std::vector<output::Pdf> pdfs = output::make_pdfs(std::move(orders), recipe_.edition);
      in_parallel(static_cast<int>(pdfs.size()), [&](int i) {
        print_issue(*issues[first + i], std::move(pdfs[i].bytes));
        tally.add_one();
      });
    });
  }

  void print_issue(const DocumentPlan& issue, std::string pdf) const {
    if (recipe_.wants(Format::pdf)) sink_({fmt::format("{}/{}.pdf", recipe_.name, stem(issue)), std::move(pdf)});
    for (const Format format : page_formats_) print_page(issue, 0, format, stem(issue));
  }

  const Stages& stages_;
  const recipe::Recipe& recipe_ = *stages_.recipe;
  std::vector<Format> page_formats_;  // Those with a file for each page.
  FileSink sink_;
  const StageProgress& progress_;
  Proof proof_;
};

}  // namespace

std::vector<Diagnostic> Stages::warnings() const {
  std::vector<Diagnostic> all = recipe->warnings;
  std::ranges::copy(contents->warnings, std::back_inserter(all));
  if (plan) std::ranges::copy(plan->warnings, std::back_inserter(all));
  return all;
}

const DocumentPlan& Stages::document_with(int document, int page) const {
  if (!plan || document < 0 || document >= std::ssize(plan->documents) || page < 0 ||
      page >= plan->documents[document].page_count()) {
    throw Error(Failure::bad_input, fmt::format("there is no page {} in document {}", page + 1LL, document + 1LL));
  }
  return plan->documents[document];
}

Length Stages::bleed_of(const DocumentPlan& document) const {
  return output::bleed_of({.purpose = document.purpose, .bleed = document.bleed}, plan->edition.printer);
}

void require_pngs_within_limit(const Stages& stages) {
  const recipe::Recipe& recipe = *stages.recipe;
  if (!recipe.wants(Format::png)) return;
  Extent largest = recipe.paper;
  if (recipe.use() == recipe::Use::column) {
    largest = {};
    for (const DocumentPlan& document : stages.plan->documents) {
      const bool larger = document.trim.width.pt * document.trim.height.pt > largest.width.pt * largest.height.pt;
      if (document.role == DocumentPlan::Role::issue && larger) largest = document.trim;
    }
  }
  pages::blaming(recipe.place_of("dpi"), [&] { output::require_png_within_limit(largest, recipe.dpi); });
}

bool is_other_issue(const recipe::Recipe& recipe, const std::string& file) {
  constexpr std::size_t iso_length = 10;
  if (recipe.use() != recipe::Use::column || !file.starts_with(recipe.name + "-")) return false;
  try {
    return !recipe.column().writes(recipe::parse_date(file.substr(recipe.name.size() + 1, iso_length)));
  } catch (const Error&) {
    return false;  // A page of the book that this recipe once made.
  }
}

Proof press(const Stages& stages, const FileSink& sink, const StageProgress& progress) {
  std::vector<Format> page_formats = stages.recipe->formats;
  std::erase_if(page_formats, [](Format format) { return format == Format::pdf || format == Format::html; });
  return Press(stages, std::move(page_formats), sink, progress).run();
}

Proof check_only(const Stages& stages, const StageProgress& progress) {
  const FileSink discard = [](const File&) {};
  return Press(stages, {}, discard, progress).run();
}

}  // namespace cagepress::api
