#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "pages/book/assemble.hpp"
#include "pages/book/length.hpp"
#include "pages/book/misfit.hpp"
#include "pages/book/wording.hpp"
#include "pages/cover/cover.hpp"
#include "pages/publication.hpp"

namespace cagepress::pages {
namespace book {
namespace {

recipe::Recipe with_sized_edition(recipe::Recipe recipe) {
  recipe.edition = sized_for(std::move(recipe.edition), recipe.paper);
  return recipe;
}

// All that a book's documents draw from. Its parts point at each other, so it never moves.
struct Binding {
  Binding(const recipe::Recipe& asked, const recipe::Contents& contents)
      : recipe(with_sized_edition(asked)), book{recipe, contents} {
    const std::span<const Numbered> puzzles = contents.puzzles;
    book.chapters.resize(recipe.book().chapters.size());
    book.tiles.resize(recipe.book().chapters.size());
    for (int index = 0; index < std::ssize(puzzles); ++index) {
      const Numbered& numbered = puzzles[index];
      if (book.chapters[numbered.group].count++ == 0) book.chapters[numbered.group].first = index;
      book.tiles[numbered.group].push_back(tile_for(numbered.verified.puzzle(), numbered.level, book.edition));
    }
    for (Tiles& tiles : book.tiles) even_out(tiles);
    book.chapter_titles = chapter_titles(book);
  }
  Binding(const Binding&) = delete;
  Binding& operator=(const Binding&) = delete;

  recipe::Recipe recipe;
  Book book;
  Volumes volumes{};
};

// The gutter depends on the page count and the count on the gutter, so each of the printer's steps that the book
// outgrows costs one more layout.
void lay_out(Binding& binding, const recipe::Recipe& asked) {
  Book& book = binding.book;
  for (int pages = 1;;) {
    std::optional<GridPlan> plan = plan_grids(book.recipe, book.tiles, book.edition, pages);
    if (!plan) throw misfit(asked, book.tiles, book.tiles, pages);
    book.plan = std::move(*plan);
    pages = book.plan.pages(book.recipe.solutions);
    if (!gutter_suits(book.plan.layout, book.edition, pages)) continue;
    binding.volumes = assemble(book);
    pages = std::max(binding.volumes.main.size(), binding.volumes.booklet.size());
    if (gutter_suits(book.plan.layout, book.edition, pages)) return;
  }
}

frame::Document document_of(const std::shared_ptr<const Binding>& binding, const Part& volume) {
  const Book& book = binding->book;
  frame::Document document{.trim = book.recipe.paper,
                           .title = recipe::title_of(book.recipe, book.puzzles),
                           .author = book.recipe.author,
                           .description = recipe::subtitle_of(book.recipe, book.puzzles),
                           .page_count = volume.size()};
  for (const Entry& entry : volume.entries)
    document.bookmarks.push_back({entry.title, entry.page, std::min(entry.depth, 1)});
  document.page = [binding, &volume](int index) {
    const Page& page = volume.pages.at(index);
    return furnished_page(page.body ? page.body() : frame::Frame{}, binding->book.plan.layout, binding->book.edition,
                          index, page.folio, page.running_head);
  };
  return document;
}

// Too thin to bind, it is still good to download or to print at home.
void add_booklet(Publication& publication, const std::shared_ptr<const Binding>& binding) {
  const Book& book = binding->book;
  frame::Document& answers = publication.answers.emplace(document_of(binding, binding->volumes.booklet));
  answers.title = book.say("book.qualified", {{"title", answers.title}, {"detail", book.say("book.solutions")}});
  const edition::Printer& printer = book.edition.printer;
  if (answers.page_count >= printer.fewest_pages) return;
  answers.purpose = frame::Purpose::sheets;
  publication.warnings.push_back({fmt::format("the answers take {} pages, and {} binds no fewer than {}",
                                              answers.page_count, printer.name, printer.fewest_pages),
                                  "offer that file as a download, or use `solutions: back`",
                                  book.recipe.place_of("solutions"), true});
}

}  // namespace
}  // namespace book

Publication compose_book(const recipe::Recipe& recipe, const recipe::Contents& contents) {
  const std::span<const Numbered> puzzles = contents.puzzles;
  const auto binding = std::make_shared<book::Binding>(recipe, contents);
  book::lay_out(*binding, recipe);
  const book::Book& laid = binding->book;
  const book::Volumes& volumes = binding->volumes;
  const int pages = volumes.main.size();
  const int fixed = pages - laid.plan.pages(recipe.solutions) - volumes.hint_pages - volumes.fillers;
  book::require_length(laid.recipe, laid.tiles, {.total = pages, .fixed = fixed, .hints = volumes.hint_pages});

  Publication publication{
      .main = book::document_of(binding, volumes.main), .locations = laid.locations, .warnings = laid.warnings};
  if (recipe.solutions == recipe::Solutions::separate) book::add_booklet(publication, binding);
  publication.spine = cover::spine_width(recipe, pages, publication.warnings);
  if (recipe.book().cover)
    publication.cover = cover::compose_cover(recipe, puzzles, pages, *publication.spine, publication.warnings);
  return publication;
}

}  // namespace cagepress::pages
