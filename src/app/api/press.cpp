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

class Press {
 public:
  Press(const Stages& stages, const FileSink& sink, const StageProgress& progress)
      : stages_(stages), sink_(sink ? sink : [](const File&) {}), progress_(progress) {
    std::erase_if(page_formats_,
                  [&](Format format) { return !sink || format == Format::pdf || format == Format::html; });
  }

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
    with_progress("Writing issues", static_cast<int>(issues.size()), [&](int index) { print_issue(*issues[index]); });
    return proof_;
  }

 private:
  std::string stem(const DocumentPlan& document) const { return recipe_.name + document.suffix; }

  frame::Document drawn(const DocumentPlan& document) const {
    return pages::document_of(stages_.plan, stages_.contents, document);
  }

  // An answer that a page only repeats is read back like the rest, but not counted.
  output::Pdf checked(const DocumentPlan& document) const {
    std::vector<output::Expected> expected;
    int repeats = 0;
    for (int page = 0; page < document.page_count(); ++page) {
      for (const pages::GridItem& grid : pages::grids_in(document.pages[page].items)) {
        const Numbered& shown = pages::puzzle_of(grid, *stages_.contents);
        expected.push_back({&shown.verified.puzzle(), grid.answer ? &shown.verified.solution() : nullptr, page,
                            shown.number, shown.symbols});
        repeats += grid.answer && grid.repeat ? 1 : 0;
      }
    }
    output::Pdf pdf = output::make_pdf(drawn(document), recipe_.edition, expected);
    pdf.answers_read -= repeats;
    return pdf;
  }

  void with_progress(const std::string& stage, int total, const std::function<void(int)>& work) const {
    std::mutex mutex;
    int done = 0;
    in_parallel(total, [&](int index) {
      work(index);
      const std::scoped_lock guard(mutex);
      progress_(stage, ++done, total);
    });
  }

  void print_page(const DocumentPlan& document, int page, Format format, const std::string& name) const {
    sink_({fmt::format("{}/{}.{}", recipe_.name, name, recipe::id_of(format)),
           page_file(drawn(document), page, format, recipe_.dpi)});
  }

  void print_pages(const DocumentPlan& document, std::string_view page_stem) {
    progress_(fmt::format("Printing and reading back {} pages", document.page_count()), 0, 0);
    output::Pdf pdf = checked(document);
    proof_.puzzles_read += pdf.puzzles_read;
    proof_.answers_read += pdf.answers_read;
    proof_.smallest_type = least_positive(proof_.smallest_type, pdf.smallest_type.pt);
    proof_.thinnest_line = least_positive(proof_.thinnest_line, pdf.thinnest_line.pt);
    if (document.role == DocumentPlan::Role::main && recipe_.use() == recipe::Use::book && recipe_.book().booklet)
      sink_({recipe_.name + "-booklet.pdf", output::booklet_of(pdf), true});
    const bool proof_of_column = recipe_.use() == recipe::Use::column;
    if (proof_of_column || recipe_.wants(Format::pdf)) sink_({stem(document) + ".pdf", std::move(pdf.bytes)});
    if (proof_of_column) return;
    for (const Format format : page_formats_) {
      with_progress(fmt::format("Writing {} pages", recipe::id_of(format)), document.page_count(), [&](int page) {
        print_page(document, page, format, fmt::format("{}-{:03}", page_stem, page + 1));
      });
    }
  }

  void print_issue(const DocumentPlan& issue) const {
    output::Pdf pdf = checked(issue);
    if (recipe_.wants(Format::pdf)) sink_({fmt::format("{}/{}.pdf", recipe_.name, stem(issue)), std::move(pdf.bytes)});
    for (const Format format : page_formats_) print_page(issue, 0, format, stem(issue));
  }

  const Stages& stages_;
  const recipe::Recipe& recipe_ = *stages_.recipe;
  FileSink sink_;
  const StageProgress& progress_;
  std::vector<Format> page_formats_ = recipe_.formats;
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
  return Press(stages, sink, progress).run();
}

}  // namespace cagepress::api
