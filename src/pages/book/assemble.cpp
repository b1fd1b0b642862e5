#include "pages/book/assemble.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "pages/book/parts.hpp"
#include "pages/book/prose.hpp"
#include "pages/book/wording.hpp"
#include "pages/layout/typeset.hpp"
#include "pages/lesson/guide.hpp"

namespace cagepress::pages::book {
namespace {

using recipe::Solutions;

enum class Part : std::uint8_t {
  title,
  copyright,
  dedication,
  contents,
  introduction,
  guide,
  puzzles,
  hints,
  solutions,
  closing
};

// A part that the recipe does not have takes no pages.
constexpr std::array book_order{Part::title, Part::copyright, Part::dedication, Part::contents,  Part::introduction,
                                Part::guide, Part::puzzles,   Part::hints,      Part::solutions, Part::closing};

Page blank_page() { return {.folio = false}; }

bool shows(const Page& page, bool answer, int puzzle) {
  return std::ranges::any_of(grids_in(page.items),
                             [&](const GridItem& grid) { return grid.answer == answer && grid.puzzle == puzzle; });
}

// An entry for each level of a chapter. A chapter of one level needs one only if other pages come before its puzzles.
std::vector<Entry> level_entries(const Book& book, int chapter, const Pages& puzzles, bool preceded) {
  const Range range = book.chapters[chapter];
  const std::vector<Range> runs =
      book.recipe.hides(recipe::Hidden::levels) ? std::vector<Range>{} : level_runs(book, range);
  if (runs.size() < 2 && !preceded) return {};
  if (runs.size() < 2) return {{puzzle_numbers(book, range)}};
  const bool mixed = recipe::kinds_in(book.puzzles_in(range)).size() > 1;
  std::vector<Entry> entries;
  for (const Range run : runs) {
    const auto held = book.puzzles_in(run);
    std::string level = recipe::level_names(book.recipe, held);
    if (mixed)
      level = book.say("book.kind-and-level",
                       {{"kind", recipe::kind_names(book.edition.language, held)}, {"level", level}});
    const auto page =
        std::ranges::find_if(puzzles.pages, [&](const Page& each) { return shows(each, false, run.first); });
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
  explicit Assembler(const Book& book) : book_(book), recipe_(book.recipe) {}

  Volumes run() {
    // The contents list the other parts, so they are planned next to last. Hints quote page numbers, so they wait until
    // the pages before them are in place.
    for (const Part part : book_order) {
      if (part != Part::contents && part != Part::hints) planned_[part] = pages_of(part);
    }
    planned_[Part::contents] = pages_of(Part::contents);
    for (const Part part : book_order) add(part);
    volumes_.fillers += finish(main_);
    add_document(std::move(main_), {.title = title_});
    if (recipe_.solutions == Solutions::separate) add_booklet();
    return std::move(volumes_);
  }

 private:
  Pages pages_of(Part part) {
    const recipe::Book& asked = recipe_.book();
    std::vector<Diagnostic>& warnings = volumes_.plan.warnings;
    const auto own = [&](const std::optional<recipe::OwnPage>& page, std::string_view usual_title) {
      return page ? own_pages(book_, *page, book_.say(usual_title), warnings) : Pages{};
    };
    switch (part) {
      case Part::title: return {{title_page(book_, subtitle_)}};
      case Part::copyright: return copyright_pages(book_);
      case Part::dedication: return asked.dedication ? dedication_pages(book_, *asked.dedication, warnings) : Pages{};
      case Part::contents: return contents_pages(book_, entries_to_come());
      case Part::introduction: return own(asked.introduction, "book.introduction");
      // Where there are several kinds, each is explained in the chapter that first has it.
      case Part::guide:
        return recipe::kinds_in(book_.puzzles).size() == 1 ? new_guides(book_.chapters.front()) : Pages{};
      case Part::puzzles: return chapters();
      case Part::hints: return hint_pages();
      case Part::solutions: return recipe_.solutions == Solutions::back ? solution_pages(book_) : Pages{};
      case Part::closing: return own(asked.closing, "book.closing");
    }
    return {};
  }

  void add(Part part) {
    Pages pages = planned_.contains(part) ? std::move(planned_[part]) : pages_of(part);
    const bool on_right =
        part == Part::dedication || part == Part::contents || part == Part::introduction || part == Part::puzzles;
    if (on_right) start_on_right(main_, blank_page());
    // In a short book the last puzzles would lie open beside their own answers.
    if (part == Part::solutions && pages.size() > 0 && !main_.ends_on_right()) {
      const std::vector<GridItem> facing = grids_in(main_.pages.back().items);
      if (!facing.empty() && shows(pages.pages.front(), true, facing.front().puzzle))
        add_filler(main_, notes_page(book_));
    }
    if (part == Part::hints) volumes_.hint_pages = pages.size();
    main_.add(std::move(pages));
  }

  void add_filler(Pages& pages, Page filler) {
    pages.pages.push_back(std::move(filler));
    ++volumes_.fillers;
  }

  void start_on_right(Pages& pages, Page filler) {
    if (pages.ends_on_right()) add_filler(pages, std::move(filler));
  }

  template <class Make>
  Pages taught(const Make& make) const {
    return blaming(recipe_.place_of("paper"), [&] { return flowed_pages(book_, make()); });
  }

  Pages new_guides(Range range) {
    Pages guides;
    for (const Kind kind : recipe::kinds_in(book_.puzzles_in(range))) {
      if (!explained_.insert(kind).second) continue;
      guides.add(taught([&] { return lesson::set_guide(setting_, book_.contents.lessons.guides.at(kind)); }));
    }
    return guides;
  }

  // Each starts on a right-hand page.
  Pages chapters() {
    const std::vector<std::string> titles = chapter_titles(book_);
    Pages all;
    for (int chapter = 0; chapter < std::ssize(titles); ++chapter) {
      start_on_right(all, notes_page(book_));
      Pages pages = opener_pages(book_, chapter, titles[chapter]);
      pages.add(new_guides(book_.chapters[chapter]), 1);
      if (const auto& lessons = book_.contents.lessons.of_chapters; lessons.contains(chapter)) {
        pages.add(taught([&] { return lesson::set_lesson(setting_, lessons.at(chapter)); }), 1);
      }
      Pages puzzles = puzzle_pages(book_, chapter, titles.size() > 1 ? titles[chapter] : title_);
      puzzles.entries = level_entries(book_, chapter, puzzles, pages.entries.size() > 1);
      // An answer belongs overleaf from its puzzle, never facing it.
      if (recipe_.solutions == Solutions::next) start_on_right(pages, notes_page(book_));
      pages.add(std::move(puzzles), 1);
      all.add(std::move(pages));
    }
    return all;
  }

  std::vector<Entry> entries_to_come() {
    std::vector<Entry> entries;
    for (const Part part : book_order) {
      if (part == Part::hints && !book_.contents.hints.empty()) entries.push_back({book_.say("lessons.hints.title")});
      if (planned_.contains(part)) std::ranges::copy(planned_[part].entries, std::back_inserter(entries));
    }
    return entries;
  }

  Pages hint_pages() {
    if (book_.contents.hints.empty()) return {};
    locate(main_);
    return taught(
        [&] { return lesson::set_hints(setting_, book_.contents.hints, book_.puzzles, volumes_.plan.locations); });
  }

  // Returns how many pages it added.
  int finish(Pages& volume) const {
    const int before = volume.size();
    const edition::Printer& printer = book_.edition.printer;
    if (printer.last_page_blank && printer.even_pages && !volume.ends_on_right())
      volume.pages.push_back(notes_page(book_));
    if (printer.last_page_blank || (printer.even_pages && volume.ends_on_right())) volume.pages.push_back(blank_page());
    return volume.size() - before;
  }

  // Too thin to bind, it is still good to download or to print at home.
  void add_booklet() {
    Pages booklet{{title_page(book_, book_.say("book.solutions"))}};
    booklet.add(solution_pages(book_));
    finish(booklet);
    const std::string title = book_.say("book.qualified", {{"title", title_}, {"detail", book_.say("book.solutions")}});
    DocumentPlan& answers =
        add_document(std::move(booklet), {.role = DocumentPlan::Role::answers, .suffix = "-answers", .title = title});
    const edition::Printer& printer = book_.edition.printer;
    if (answers.page_count() >= printer.fewest_pages) return;
    answers.purpose = frame::Purpose::sheets;
    volumes_.plan.warnings.push_back({fmt::format("the answers take {} pages, and {} binds no fewer than {}",
                                                  answers.page_count(), printer.name, printer.fewest_pages),
                                      "offer that file as a download, or use `solutions: back`",
                                      recipe_.place_of("solutions"), true});
  }

  void locate(const Pages& volume) {
    for (int page = 0; page < volume.size(); ++page)
      pages::locate(volume.pages[page].items, page + 1, volumes_.plan.locations);
  }

  DocumentPlan& add_document(Pages volume, DocumentPlan document) {
    locate(volume);
    document.purpose = frame::Purpose::book;
    document.trim = recipe_.paper;
    document.author = recipe_.author;
    document.description = subtitle_;
    for (const Entry& entry : volume.entries) {
      document.bookmarks.push_back({entry.title, entry.page, std::min(entry.depth, 1)});
      if (entry.listed) document.contents.push_back(entry.page + 1);
    }
    for (Page& page : volume.pages) {
      const int folio = page.folio ? document.page_count() + 1 : 0;
      document.pages.push_back({{.layout = book_.grids.layout, .title = std::move(page.running_head), .folio = folio},
                                std::move(page.items)});
    }
    return volumes_.plan.documents.emplace_back(std::move(document));
  }

  const Book& book_;
  const recipe::Recipe& recipe_;
  std::string title_ = recipe::title_of(recipe_, book_.puzzles);
  std::string subtitle_ = recipe::subtitle_of(recipe_, book_.puzzles);
  words::Language language_ = edition::language_of(book_.edition);
  lesson::Setting setting_{book_.edition, language_, book_.text_room()};
  std::map<Part, Pages> planned_;
  std::set<Kind> explained_;
  Pages main_;
  Volumes volumes_{{.edition = book_.edition, .locations = std::vector<Location>(book_.puzzles.size())}};
};

}  // namespace

Volumes assemble(const Book& book) { return Assembler(book).run(); }

}  // namespace cagepress::pages::book
