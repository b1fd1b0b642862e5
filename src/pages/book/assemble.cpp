#include "pages/book/assemble.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "pages/book/binder.hpp"
#include "pages/book/parts.hpp"
#include "pages/book/prose.hpp"
#include "pages/book/wording.hpp"
#include "pages/layout/typeset.hpp"
#include "pages/lesson/guide.hpp"
#include "pages/lesson/hints.hpp"

namespace cagepress::pages::book {
namespace {

using recipe::Solutions;
using Sort = recipe::Part::Sort;

Pages art_pages(const std::vector<recipe::ArtPage>& art) {
  Pages part;
  for (const recipe::ArtPage& page : art) {
    part.pages.push_back({.folio = false, .art = &page});
    if (!page.frame.items.empty()) part.pages.back().items.push_back({page.frame});
  }
  return part;
}

// An entry for each level of a chapter. A chapter of one level needs one only if other pages come before its puzzles.
std::vector<Entry> level_entries(const Book& book, int chapter, const Pages& puzzles, bool preceded) {
  const Range range = book.chapters[chapter];
  const std::vector<Range> runs =
      book.recipe.hides(recipe::Hidden::levels) ? std::vector<Range>{} : level_runs(book, range);
  if (runs.size() < 2 && !preceded) return {};
  if (runs.size() < 2) return {{puzzle_numbers(book, range)}};
  const bool mixed = recipe::families_in(book.puzzles_in(range)).size() > 1;
  std::vector<Entry> entries;
  for (const Range run : runs) {
    const auto held = book.puzzles_in(run);
    std::string level = recipe::level_names(book.recipe, held, recipe::Spelling::heading);
    if (mixed && recipe::families_in(held).size() == 1)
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

// Hints that come before their puzzles quote pages which depend on their own length. They are set from what the last
// attempt found, and never get shorter, so the attempts soon agree.
struct EarlyHints {
  std::vector<Location> quoted{};
  std::map<std::optional<int>, int> lengths{};  // By chapter.
};

class Assembler {
 public:
  Assembler(const Book& book, EarlyHints& early) : book_(book), recipe_(book.recipe), early_(early) {}

  Volumes run() {
    // A chapter's own guide and hints are not printed again with the book's.
    for (int chapter = 0; chapter < std::ssize(book_.chapters); ++chapter) claim_parts(chapter);
    for (const recipe::Part& part : recipe_.book().parts) plan(part);
    // The contents list the other parts.
    std::vector<Entry> entries;
    for (const Section& section : sections_) std::ranges::copy(section.pages.entries, std::back_inserter(entries));
    for (Section& section : sections_) {
      if (section.sort == Sort::contents) section.pages = contents_pages(book_, entries);
    }
    for (Section& section : sections_) {
      if (section.sort == Sort::hints && section.pages.size() == 0) {
        section.pages = {};
        section.pages.add(hint_pages(section.chapter, binder_.locations()), section.chapter ? 1 : 0);
      }
      binder_.add(std::move(section));
    }
    Volumes volumes = std::move(binder_).bind(title_, subtitle_);
    volumes.hint_pages = hint_pages_;
    volumes.plan.warnings.insert(volumes.plan.warnings.begin(), warnings_.begin(), warnings_.end());
    return volumes;
  }

 private:
  void claim_parts(int chapter) {
    const recipe::Chapter& asked = recipe_.book().chapters[chapter];
    if (asked.brings(Sort::hints)) own_hints_.insert(chapter);
    if (!asked.brings(Sort::guide)) return;
    for (const Family family : families_of(book_.chapters[chapter])) explained_.insert(family);
  }

  void plan(const recipe::Part& part) {
    if (part.sort == Sort::puzzles) {
      for (int chapter = 0; chapter < std::ssize(book_.chapters); ++chapter) plan_chapter(chapter);
      return;
    }
    const bool in_front = std::ranges::count(sections_, Sort::puzzles, &Section::sort) == 0;
    if (part.sort == Sort::hints && !in_front) return promise_hints({});
    Section section{pages_of(part), part.sort};
    if (section.pages.size() == 0 && part.sort != Sort::contents) return;
    // A guide straight after the contents stands in for the introduction.
    const bool opens = part.sort == Sort::dedication || part.sort == Sort::contents ||
                       part.sort == Sort::introduction ||
                       (part.sort == Sort::guide && !sections_.empty() && sections_.back().sort == Sort::contents);
    // A book with `pages` can spare no filler for that.
    const bool may_turn = in_front && !recipe_.book().pages;
    if (part.sort == Sort::title || part.sort == Sort::certificate || (opens && may_turn)) section.on_right = 0;
    section.ruled_filler = !in_front;
    sections_.push_back(std::move(section));
  }

  // Hints after their puzzles wait until those are in place.
  void promise_hints(std::optional<int> chapter) {
    const Entry entry{.title = book_.say("lessons.hints.title"), .depth = chapter ? 1 : 0};
    sections_.push_back({.pages = {.entries = {entry}}, .sort = Sort::hints, .chapter = chapter});
  }

  // A part of the whole book, or of one chapter.
  Pages pages_of(const recipe::Part& part, std::optional<int> chapter = {}) {
    const recipe::Book& asked = recipe_.book();
    const auto own = [&](const std::optional<recipe::OwnPage>& page, std::string_view usual_title) {
      return page ? own_pages(book_, *page, book_.say(usual_title), warnings_) : Pages{};
    };
    const Range range = chapter ? book_.chapters[*chapter] : Range{0, static_cast<int>(book_.puzzles.size())};
    switch (part.sort) {
      case Sort::title: return {{title_page(book_, subtitle_)}};
      case Sort::copyright: return copyright_pages(book_);
      case Sort::dedication: return asked.dedication ? dedication_pages(book_, *asked.dedication, warnings_) : Pages{};
      case Sort::introduction: return own(asked.introduction, "book.introduction");
      case Sort::guide: return guides_in_chapters_ && !chapter ? Pages{} : guides(range, chapter.has_value());
      case Sort::hints: return early_hints(chapter);
      case Sort::solutions: return solution_pages(book_, chapter);
      case Sort::closing: return own(asked.closing, "book.closing");
      case Sort::notes: return {{notes_page(book_)}};
      case Sort::blank: return {{blank_page()}};
      case Sort::belongs_to: return {{blaming(part.place, [&] { return belongs_to_page(book_); })}};
      case Sort::certificate:
        return {{blaming(part.place,
                         [&] { return certificate_page(book_, chapter ? head_of(*chapter) : title_, range.count); })}};
      case Sort::prose: return file_pages(book_, part.text);
      case Sort::art: return art_pages(part.art);
      case Sort::contents:
      case Sort::puzzles: break;
    }
    return {};
  }

  // What the pages of a chapter go by.
  const std::string& head_of(int chapter) const {
    const bool needs_showing = !openers_ && !recipe_.book().chapters[chapter].title.empty();
    return titles_.size() > 1 || needs_showing ? titles_[chapter] : title_;
  }

  void plan_chapter(int chapter) {
    const recipe::Chapter& asked = recipe_.book().chapters[chapter];
    // The last page of `before` faces the opener.
    Section opening{.ruled_filler = chapter > 0};
    for (const recipe::Part& part : asked.before) opening.pages.add(pages_of(part, chapter));
    if (openers_) opening.on_right = opening.pages.size();

    Pages pages = opener_pages(book_, chapter, titles_[chapter]);
    if (guides_in_chapters_) pages.add(guides(book_.chapters[chapter], false), 1);
    if (const auto& lessons = book_.contents.lessons.of_chapters; lessons.contains(chapter)) {
      const words::Lesson& own = lessons.at(chapter);
      const lesson::SymbolSetting of_chapter(setting_, asked.symbols);
      pages.add(taught([&] { return lesson::set_lesson(of_chapter.get(), own, guided_.contains(own.family)); }), 1);
    }
    Section puzzles{.pages = puzzle_pages(book_, chapter, head_of(chapter)), .chapter = chapter};
    puzzles.pages.entries = level_entries(book_, chapter, puzzles.pages, pages.entries.size() > 1);
    for (Entry& entry : puzzles.pages.entries) ++entry.depth;
    // An answer belongs overleaf from its puzzle, never facing it.
    if (recipe_.solutions == Solutions::next) puzzles.on_right = 0;
    if (pages.size() == 0) {
      puzzles.pages.entries.insert(puzzles.pages.entries.begin(), pages.entries.front());
      puzzles.ruled_filler = chapter > 0;
    } else {
      opening.pages.add(std::move(pages));
    }
    sections_.push_back(std::move(opening));
    sections_.push_back(std::move(puzzles));

    for (const recipe::Part& part : asked.after) {
      if (part.sort == Sort::hints) {
        promise_hints(chapter);
        continue;
      }
      Section& section = sections_.emplace_back(Section{.sort = part.sort});
      section.pages.add(pages_of(part, chapter), part.sort == Sort::prose ? 0 : 1);
      if (part.sort == Sort::certificate) section.on_right = 0;
    }
  }

  template <class Make>
  Pages taught(const Make& make) const {
    return blaming(recipe_.place_of("paper"), [&] { return flowed_pages(book_, make()); });
  }

  std::vector<Family> families_of(Range range) const { return recipe::families_in(book_.puzzles_in(range)); }

  Pages guides(Range range, bool even_if_explained) {
    const auto& all = book_.contents.lessons.guides;
    std::vector<Family> families;
    for (const Family family : families_of(range)) {
      const std::optional<Family> base = all.at(family).builds_on;
      if (base && explained_.insert(*base).second) families.push_back(*base);
      const bool is_listed = std::ranges::count(families, family) > 0;
      if (explained_.insert(family).second || (even_if_explained && !is_listed)) families.push_back(family);
    }
    if (families.empty()) return {};
    guided_.insert(families.begin(), families.end());
    // In one flow, so that a guide may begin in the room that the last has left.
    return taught([&] {
      Blocks blocks;
      for (const Family family : families) {
        const Symbols symbols = recipe::common_symbols(book_.puzzles, family);
        const bool in_some = !symbols && std::ranges::any_of(book_.puzzles, [&](const Numbered& one) {
          return one.symbols && family_of(one.verified.puzzle()) == family;
        });
        append(blocks, lesson::set_guide(lesson::SymbolSetting(setting_, symbols).get(), all.at(family), in_some));
      }
      return blocks;
    });
  }

  Pages hint_pages(std::optional<int> chapter, std::span<const Location> locations) {
    std::vector<words::Hints> hints;
    std::ranges::copy_if(book_.contents.hints, std::back_inserter(hints), [&](const words::Hints& one) {
      const int group = book_.puzzles[one.index].group;
      return chapter ? group == *chapter : !own_hints_.contains(group);
    });
    if (hints.empty()) return {};
    if (recipe_.hides(recipe::Hidden::page_references)) locations = {};
    const lesson::SymbolSetting own(
        setting_, recipe::common_symbols(chapter ? book_.puzzles_in(book_.chapters[*chapter]) : book_.puzzles));
    Pages pages = taught([&] { return lesson::set_hints(own.get(), hints, book_.puzzles, locations); });
    hint_pages_ += pages.size();
    return pages;
  }

  Pages early_hints(std::optional<int> chapter) {
    Pages pages = hint_pages(chapter, early_.quoted);
    while (pages.size() < early_.lengths[chapter]) pages.pages.push_back(notes_page(book_));
    early_.lengths[chapter] = pages.size();
    return pages;
  }

  const Book& book_;
  const recipe::Recipe& recipe_;
  EarlyHints& early_;
  std::string title_ = recipe::title_of(recipe_, book_.puzzles);
  std::string subtitle_ = recipe::subtitle_of(recipe_, book_.puzzles);
  words::Language language_ = edition::language_of(book_.edition);
  lesson::Setting setting_{book_.edition, language_, book_.text_room()};
  std::vector<std::string> titles_ = chapter_titles(book_);
  bool openers_ = !recipe_.hides(recipe::Hidden::openers);
  // Unless `parts` gives them a place, each of several families is explained in the chapter that first has it.
  bool guides_in_chapters_ = !recipe_.places.contains("parts") && recipe::families_in(book_.puzzles).size() > 1;
  std::set<Family> explained_;
  std::set<Family> guided_;  // Those whose guide stands before the pages now being planned.
  std::set<int> own_hints_;  // The chapters that print theirs.
  std::vector<Section> sections_;
  std::vector<Diagnostic> warnings_;
  int hint_pages_ = 0;
  Binder binder_{book_};
};

}  // namespace

Volumes assemble(const Book& book) {
  for (EarlyHints early{std::vector<Location>(book.puzzles.size())};;) {
    Volumes volumes = Assembler(book, early).run();
    const std::vector<Location>& found = volumes.plan.locations;
    if (early.lengths.empty() || std::ranges::equal(found, early.quoted, {}, &Location::page, &Location::page))
      return volumes;
    early.quoted = found;
  }
}

}  // namespace cagepress::pages::book
