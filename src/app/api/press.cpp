#include "app/api/press.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>
#include <set>
#include <vector>

#include "app/api/picture.hpp"
#include "base/threads.hpp"

namespace cagepress::api {
namespace {

using output::Expected;
using recipe::Format;

Expected puzzle_on(int page, const Numbered& numbered) {
  return {&numbered.verified.puzzle(), nullptr, page, numbered.number};
}

Expected answer_on(int page, const Numbered& numbered) {
  return {&numbered.verified.puzzle(), &numbered.verified.solution(), page, numbered.number};
}

Length least_positive(Length one, Length other) {
  return one.pt == 0 || other.pt == 0 ? one + other : std::min(one, other);
}

class Press {
 public:
  Press(const recipe::Recipe& recipe, const recipe::Slots& slots, const pages::Publication& publication,
        files::OutputFolder& folder, const StageProgress& progress)
      : recipe_(recipe), slots_(slots), publication_(publication), folder_(folder), progress_(progress) {}

  Proof run() {
    std::vector<Expected> in_main;
    std::vector<Expected> in_answers;
    std::set<std::pair<std::string_view, int>> answered;  // Pupils who share a sheet share its place in the key.
    for (std::size_t index = 0; index < slots_.puzzles.size(); ++index) {
      const pages::Location at = publication_.locations[index];
      in_main.push_back(puzzle_on(at.page - 1, slots_.puzzles[index]));
      if (at.solution_page == 0 || !answered.emplace(slots_.puzzles[index].slot, at.solution_page).second) continue;
      (publication_.answers ? in_answers : in_main).push_back(answer_on(at.solution_page - 1, slots_.puzzles[index]));
    }
    print(publication_.main, in_main, "", "page");
    if (publication_.answers) print(*publication_.answers, in_answers, "-answers", "answers");
    if (publication_.cover) {
      folder_.add_extra(recipe_.name + "-cover.pdf", output::make_pdf(*publication_.cover, recipe_.edition).bytes);
    }
    with_progress("Writing issues", std::ssize(publication_.issues), [&](int index) { print_issue(index); });
    proof_.issue_files = static_cast<int>(publication_.issues.size());
    return proof_;
  }

 private:
  std::vector<Format> page_formats() const {
    std::vector<Format> formats = recipe_.formats;
    std::erase_if(formats, [](Format format) { return format == Format::pdf || format == Format::html; });
    return formats;
  }

  void with_progress(const std::string& stage, int total, const std::function<void(int)>& work) {
    std::mutex mutex;
    int done = 0;
    in_parallel(total, [&](int index) {
      work(index);
      const std::scoped_lock guard(mutex);
      progress_(stage, ++done, total);
    });
  }

  void print(const frame::Document& document, std::span<const Expected> expected, std::string_view suffix,
             std::string_view page_stem) {
    progress_(fmt::format("Printing and reading back {} pages", document.page_count), 0, 0);
    const output::Pdf pdf = output::make_pdf(document, recipe_.edition, expected);
    proof_.puzzles_read += pdf.puzzles_read;
    proof_.answers_read += pdf.answers_read;
    proof_.smallest_type = least_positive(proof_.smallest_type, pdf.smallest_type);
    proof_.thinnest_line = least_positive(proof_.thinnest_line, pdf.thinnest_line);
    const bool proof_of_column = recipe_.use() == recipe::Use::column;
    if (proof_of_column || recipe_.wants(Format::pdf))
      folder_.add(fmt::format("{}{}.pdf", recipe_.name, suffix), pdf.bytes);
    if (proof_of_column) return;
    for (const Format format : page_formats()) {
      with_progress(fmt::format("Writing {} pages", recipe::id_of(format)), document.page_count, [&](int page) {
        folder_.add(fmt::format("{}/{}-{:03}.{}", recipe_.name, page_stem, page + 1, recipe::id_of(format)),
                    page_file(document, page, format, recipe_.dpi));
      });
    }
  }

  void print_issue(int index) {
    const pages::IssueFiles& issue = publication_.issues[index];
    const Numbered& today = slots_.puzzles[index];
    std::vector<Expected> shown{puzzle_on(0, today)};
    if (recipe_.solutions == recipe::Solutions::next && (index > 0 || slots_.carried)) {
      shown.push_back(answer_on(0, index > 0 ? slots_.puzzles[index - 1] : slots_.carried->puzzle));
    }
    const std::string stem = fmt::format("{0}/{0}-{1}", recipe_.name, issue.date.iso());
    print_piece(issue.puzzle, shown, stem);
    if (issue.answer.page_count > 0) print_piece(issue.answer, std::vector{answer_on(0, today)}, stem + "-answer");
  }

  void print_piece(const frame::Document& document, std::span<const Expected> expected, const std::string& stem) {
    const output::Pdf pdf = output::make_pdf(document, recipe_.edition, expected);
    if (recipe_.wants(Format::pdf)) folder_.add(stem + ".pdf", pdf.bytes);
    for (const Format format : page_formats()) {
      folder_.add(fmt::format("{}.{}", stem, recipe::id_of(format)), page_file(document, 0, format, recipe_.dpi));
    }
  }

  const recipe::Recipe& recipe_;
  const recipe::Slots& slots_;
  const pages::Publication& publication_;
  files::OutputFolder& folder_;
  const StageProgress& progress_;
  Proof proof_;
};

}  // namespace

Proof press(const recipe::Recipe& recipe, const recipe::Slots& slots, const pages::Publication& publication,
            files::OutputFolder& folder, const StageProgress& progress) {
  return Press(recipe, slots, publication, folder, progress).run();
}

}  // namespace cagepress::api
