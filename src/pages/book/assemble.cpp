#include "pages/book/assemble.hpp"

#include <algorithm>
#include <set>

#include "pages/book/contents.hpp"
#include "pages/book/grid_pages.hpp"
#include "pages/book/opener.hpp"
#include "pages/book/prose.hpp"
#include "pages/book/title_pages.hpp"
#include "pages/book/wording.hpp"
#include "pages/layout/typeset.hpp"
#include "pages/lesson/guide.hpp"

namespace cagepress::pages::book {
namespace {

using recipe::Solutions;

Page blank_page() { return {.folio = false}; }

// An entry for each level of a chapter. A chapter of one level needs one only if other pages come before its puzzles.
std::vector<Entry> level_entries(const Book& book, int chapter, const Part& puzzles, bool preceded) {
  const Range range = book.chapters[chapter];
  const std::vector<Range> runs = level_runs(book, range);
  if (runs.size() < 2) return preceded ? std::vector<Entry>{{puzzle_numbers(book, range)}} : std::vector<Entry>{};
  const bool mixed = recipe::kinds_in(book.puzzles_in(range)).size() > 1;
  std::vector<Entry> entries;
  for (const Range run : runs) {
    const auto held = book.puzzles_in(run);
    std::string level = recipe::level_names(book.edition.language, held);
    if (mixed)
      level = book.say("book.kind-and-level",
                       {{"kind", recipe::kind_names(book.edition.language, held)}, {"level", level}});
    const auto page = std::find_if(puzzles.pages.begin(), puzzles.pages.end(), [&](const Page& each) {
      return each.puzzles.first + each.puzzles.count > run.first;
    });
    entries.push_back(
        {book.say(
             "book.level-entry",
             {{"count", run.count}, {"level", level}, {"first", held.front().number}, {"last", held.back().number}}),
         static_cast<int>(page - puzzles.pages.begin())});
  }
  return entries;
}

class Assembler {
 public:
  explicit Assembler(Book& book) : book_(book), recipe_(book.recipe) {}

  Volumes run() {
    book_.locations.assign(book_.puzzles.size(), {});
    book_.hint_pages.assign(book_.puzzles.size(), 0);
    book_.warnings.clear();
    Part& main = volumes_.main;
    add_title_pages();
    Part body = chapters();
    Part closing =
        recipe_.book().closing ? own_pages(book_, *recipe_.book().closing, book_.say("book.closing")) : Part{};

    // The contents need their length before anything after them has a page number, and hints quote page numbers.
    const int contents_page = main.size();
    main.add(contents_pages(book_, entries_to_come(body, closing)));
    start_on_right(main, blank_page());
    main.add(std::move(body));
    locate(main);
    add_hints();
    if (recipe_.solutions == Solutions::back) add_solutions();
    main.add(std::move(closing));
    finish(main);
    locate(main);
    Part contents = contents_pages(book_, main.entries);
    std::move(contents.pages.begin(), contents.pages.end(), main.pages.begin() + contents_page);

    if (recipe_.solutions == Solutions::separate) make_booklet();
    return std::move(volumes_);
  }

 private:
  void start_on_right(Part& part, Page filler) {
    if (!part.ends_on_right()) return;
    part.pages.push_back(std::move(filler));
    ++volumes_.fillers;
  }

  void add_title_pages() {
    Part& main = volumes_.main;
    main.pages.push_back(title_page(book_, recipe::subtitle_of(recipe_, book_.puzzles)));
    main.add(copyright_pages(book_));
    start_on_right(main, blank_page());
    if (recipe_.book().dedication) main.add(dedication_pages(book_, *recipe_.book().dedication));
    start_on_right(main, blank_page());
  }

  template <class Make>
  Part taught(const Make& make) {
    return blaming(recipe_.place_of("paper"), [&] { return flowed_pages(book_, make()); });
  }

  Part new_guides(Range range) {
    Part guides;
    for (const Kind kind : recipe::kinds_in(book_.puzzles_in(range))) {
      if (explained_.insert(kind).second)
        guides.add(taught([&] { return lesson::set_guide(setting_, book_.contents.lessons.guides.at(kind)); }));
    }
    return guides;
  }

  // It starts on a right-hand page, as does each chapter within it.
  Part chapters() {
    Part body;
    if (recipe_.book().introduction)
      body.add(own_pages(book_, *recipe_.book().introduction, book_.say("book.introduction")));
    if (recipe::kinds_in(book_.puzzles).size() == 1) body.add(new_guides(book_.chapters.front()));
    for (int chapter = 0; chapter < static_cast<int>(book_.chapters.size()); ++chapter) {
      start_on_right(body, chapter == 0 ? blank_page() : notes_page(book_));
      body.add(one_chapter(chapter));
    }
    return body;
  }

  Part one_chapter(int chapter) {
    Part part = opener_pages(book_, chapter);
    part.add(new_guides(book_.chapters[chapter]), 1);
    const auto& lessons = book_.contents.lessons.of_chapters;
    if (lessons.contains(chapter))
      part.add(taught([&] { return lesson::set_lesson(setting_, lessons.at(chapter)); }), 1);
    const std::string head =
        book_.chapters.size() > 1 ? book_.chapter_titles[chapter] : recipe::title_of(recipe_, book_.puzzles);
    Part puzzles = puzzle_pages(book_, chapter, head);
    puzzles.entries = level_entries(book_, chapter, puzzles, part.entries.size() > 1);
    // An answer belongs overleaf from its puzzle, never facing it.
    if (recipe_.solutions == Solutions::next) start_on_right(part, notes_page(book_));
    part.add(std::move(puzzles), 1);
    return part;
  }

  std::vector<Entry> entries_to_come(const Part& body, const Part& closing) const {
    std::vector<Entry> entries = body.entries;
    if (!book_.contents.hints.empty()) entries.push_back({book_.say("lessons.hints.title")});
    if (recipe_.solutions == Solutions::back) entries.push_back({book_.say("book.solutions")});
    entries.insert(entries.end(), closing.entries.begin(), closing.entries.end());
    return entries;
  }

  void add_hints() {
    std::vector<int> pages(book_.puzzles.size());
    std::transform(book_.locations.begin(), book_.locations.end(), pages.begin(), [](Location at) { return at.page; });
    Blocks blocks = lesson::set_hints(setting_, book_.contents.hints, book_.puzzles, pages);
    if (blocks.empty()) return;
    const auto flow = blaming(recipe_.place_of("paper"), [&] {
      return std::make_shared<const Flow>(std::move(blocks), book_.edition, book_.text_room());
    });
    for (int index = 0; index < static_cast<int>(pages.size()); ++index) {
      if (const std::optional<int> page = flow->page_of(index))
        book_.hint_pages[index] = volumes_.main.size() + *page + 1;
    }
    volumes_.hint_pages = flow->page_count();
    volumes_.main.add(flowed_pages(flow));
  }

  void add_solutions() {
    Part& main = volumes_.main;
    Part solutions = solution_pages(book_);
    const Range before = main.pages.back().puzzles;
    // In a short book the last puzzles would lie open beside their own answers.
    if (!main.ends_on_right() && before.count > 0 && before.first < solutions.pages.front().answers.count) {
      main.pages.push_back(notes_page(book_));
      ++volumes_.fillers;
    }
    main.add(std::move(solutions));
  }

  void finish(Part& volume) {
    const edition::Printer& printer = book_.edition.printer;
    if (printer.last_page_blank && printer.even_pages && !volume.ends_on_right()) {
      volume.pages.push_back(notes_page(book_));
      ++volumes_.fillers;
    }
    if (printer.last_page_blank || (printer.even_pages && volume.ends_on_right())) {
      volume.pages.push_back(blank_page());
      ++volumes_.fillers;
    }
  }

  void make_booklet() {
    Part& booklet = volumes_.booklet;
    booklet.pages.push_back(title_page(book_, book_.say("book.solutions")));
    booklet.add(solution_pages(book_));
    const int fillers = volumes_.fillers;
    finish(booklet);
    volumes_.fillers = fillers;
    locate(booklet);
  }

  void locate(const Part& volume) {
    for (int index = 0; index < volume.size(); ++index) {
      const Page& page = volume.pages[index];
      for (int n = 0; n < page.puzzles.count; ++n) book_.locations[page.puzzles.first + n].page = index + 1;
      for (int n = 0; n < page.answers.count; ++n) book_.locations[page.answers.first + n].solution_page = index + 1;
    }
  }

  Book& book_;
  const recipe::Recipe& recipe_;
  words::Language language_ = edition::language_of(book_.edition);
  lesson::Setting setting_{book_.edition, language_, book_.text_room()};
  Volumes volumes_;
  std::set<Kind> explained_;
};

}  // namespace

Volumes assemble(Book& book) { return Assembler(book).run(); }

}  // namespace cagepress::pages::book
