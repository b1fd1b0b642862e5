#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "base/text.hpp"
#include "recipe/read/artwork.hpp"
#include "recipe/read/phrases.hpp"
#include "recipe/read/reading.hpp"

namespace cagepress::recipe {
namespace {

using Sort = Part::Sort;

std::vector<std::string> part_names() { return choices_of(*find_key("parts", in_book)); }

std::string name_of(Sort sort) { return part_names()[static_cast<int>(sort)]; }

bool may_repeat(Sort sort) { return sort >= Sort::notes && sort != Sort::belongs_to; }

bool holds(const Parts& parts, Sort sort) { return std::ranges::count(parts, sort, &Part::sort) > 0; }

std::optional<Part> read_own_file(Reading& reading, const yaml::Node& node) {
  if (!reading.file(node, "file")) return std::nullopt;
  // A word processor's file is refused as prose, with advice on saving it.
  const std::string extension = lower_case(std::filesystem::path(trimmed(node.text)).extension().string());
  if (!is_among(extension, ".md .markdown .txt .text .doc .docx .odt .pages .rtf .htm .html .tex .epub"))
    return Part{.sort = Sort::art, .art = read_art_pages(reading, node, reading.recipe.tones()), .place = node.place()};
  const int before = reading.mistakes.count();
  Part part{.sort = Sort::prose, .text = reading.prose(&node), .place = node.place()};
  if (!part.text.empty()) return part;
  if (reading.mistakes.count() == before) {
    reading.mistakes.warn(node, fmt::format("{} has nothing to print", yaml::cited(node.text)),
                          "write something in it, or put `blank` here for an empty page");
  }
  return std::nullopt;
}

// One of our names, or else a file.
std::optional<Part> read_part(Reading& reading, const yaml::Node& node) {
  const std::vector<std::string> names = part_names();
  const auto name = std::ranges::find(names, folded(node.text));
  if (name != names.end()) return Part{.sort = static_cast<Sort>(name - names.begin()), .place = node.place()};
  const std::filesystem::path path = reading.recipe.path.parent_path() / trimmed(node.text);
  if (path.has_extension() || reading.world.find(path) == World::Found::file) return read_own_file(reading, node);
  const std::string meant = is_among(folded(node.text), "answers answer-key key") ? "solutions" : node.text;
  reading.mistakes.add(node, fmt::format("unknown part {}", yaml::cited(node.text)),
                       nearest(meant, names).empty()
                           ? fmt::format("name a file of your own, such as welcome.md, or one of {}", listed(names))
                           : suggestion(meant, names));
  return std::nullopt;
}

// Reports the parts that are named twice. `named` holds those so far.
Parts read_list(Reading& reading, const yaml::Node* node, Scope scope, std::set<Sort>& named) {
  constexpr std::size_t most_parts = 2000;
  if (node == nullptr || (node->is_list() && node->children.empty())) return {};
  // In a list, a comma is part of a file's name.
  const std::vector<yaml::Node> items = node->is_list() ? node->children : comma_items(*node, reading.mistakes);
  if (items.size() > most_parts) {
    reading.mistakes.add(*node, "this list is past the limit of 2,000 parts", "join some of its files into one");
    return {};
  }
  const std::vector<std::string> allowed = choices_of(*find_key(node->key, scope));
  Parts parts;
  for (const yaml::Node& item : items) {
    std::optional<Part> part = yaml::text_of(item, reading.mistakes) ? read_part(reading, item) : std::nullopt;
    if (!part) continue;
    if (part->sort < Sort::prose && std::ranges::count(allowed, name_of(part->sort)) == 0) {
      reading.mistakes.add(item, fmt::format("`{}` is a part of the whole book, not of a chapter", name_of(part->sort)),
                           "move it to `parts`; a chapter takes your own files, " + listed(allowed, "and"));
    } else if (!may_repeat(part->sort) && !named.insert(part->sort).second) {
      reading.mistakes.add(item, fmt::format("`{}` is named twice", name_of(part->sort)),
                           "remove one: only `notes`, `blank`, `certificate` and your own files can come again");
    } else {
      parts.push_back(std::move(*part));
    }
  }
  return parts;
}

// What the recipe gives for a part to print.
struct Source {
  Sort sort;
  bool given = false;
  std::string_view how{};  // To give it.
};

void drop_if_empty(Reading& reading, Parts& parts, const Source& source) {
  const auto part = std::ranges::find(parts, source.sort, &Part::sort);
  if (source.given || part == parts.end()) return;
  // The usual parts have no place in the recipe.
  if (!part->place.file.empty()) {
    reading.mistakes.add({fmt::format("the part `{}` has nothing to print", name_of(source.sort)),
                          fmt::format("{}, or take it out of this list", source.how), part->place, true});
  }
  parts.erase(part);
}

void warn_unlisted(Reading& reading, Sort sort, const Place& place) {
  reading.mistakes.add({fmt::format("`{}` is not printed, since `parts` does not name it", name_of(sort)),
                        fmt::format("add `{}` to `parts` where you want it", name_of(sort)), place, true});
}

void settle_own_pages(Reading& reading, Book& book) {
  for (const auto& [sort, page] :
       {std::pair(Sort::dedication, &book.dedication), std::pair(Sort::introduction, &book.introduction),
        std::pair(Sort::closing, &book.closing)}) {
    const std::string how = fmt::format("give its words as `{}: ...`", name_of(sort));
    drop_if_empty(reading, book.parts, {sort, page->has_value(), how});
    if (!*page || holds(book.parts, sort)) continue;
    warn_unlisted(reading, sort, reading.recipe.place_of(name_of(sort)));
    page->reset();
  }
  if (book.copyright.empty() || holds(book.parts, Sort::copyright)) return;
  warn_unlisted(reading, Sort::copyright, book.copyright.place);
  book.copyright = {};
}

void settle_hints(Reading& reading, Book& book) {
  constexpr std::string_view how = "add `hints: yes`";
  bool left_to_book = false;
  for (Chapter& chapter : book.chapters) {
    for (Parts* own : {&chapter.before, &chapter.after})
      drop_if_empty(reading, *own, {Sort::hints, chapter.hints, how});
    if (!chapter.hints || chapter.brings(Sort::hints)) continue;
    chapter.hints = holds(book.parts, Sort::hints);
    if (!chapter.hints && !left_to_book) warn_unlisted(reading, Sort::hints, reading.recipe.place_of("parts"));
    left_to_book = true;
  }
  drop_if_empty(reading, book.parts, {Sort::hints, left_to_book, how});
}

void settle_solutions(Reading& reading, Book& book) {
  Recipe& recipe = reading.recipe;
  const bool at_back = recipe.solutions == Solutions::back;
  const Source source{Sort::solutions, at_back, "use `solutions: back`"};
  drop_if_empty(reading, book.parts, source);
  for (Chapter& chapter : book.chapters) {
    for (Parts* own : {&chapter.before, &chapter.after}) drop_if_empty(reading, *own, source);
  }
  const auto own = std::ranges::count_if(book.chapters, [](const Chapter& one) { return one.brings(Sort::solutions); });
  if (own == std::ssize(book.chapters))
    return drop_if_empty(reading, book.parts, {Sort::solutions, false, "leave some chapter's solutions to it"});
  if (!at_back || holds(book.parts, Sort::solutions)) return;
  if (own > 0) {
    return reading.mistakes.add({"some chapters print their solutions, and the others' have no place",
                                 "add `solutions` to `parts`, or to each chapter's `after`", recipe.place_of("parts")});
  }
  if (recipe.places.contains("solutions")) warn_unlisted(reading, Sort::solutions, recipe.place_of("solutions"));
  recipe.solutions = Solutions::none;
  book.solutions_unprinted = true;
}

// The assembler sees to it that no blank page of its own makes a run too long.
void check_blank_runs(Reading& reading, const Book& book) {
  const edition::Printer& printer = reading.recipe.edition.printer;
  int run = 0;
  Place place;
  const auto end_run = [&](int most, std::string_view where) {
    if (most > 0 && run > most) {
      reading.mistakes.add({fmt::format("this makes {} blank pages {}, and for {} you can have at most {}", run, where,
                                        printer.name, most),
                            "use `notes` for some of them, or remove them", place});
    }
    run = 0;
  };
  const auto pass = [&](const Part& part) {
    if (part.sort != Sort::blank) return end_run(printer.most_blank_pages, "in a row");
    ++run;
    place = part.place;
  };
  for (const Part& part : book.parts) {
    if (part.sort != Sort::puzzles) {
      pass(part);
      continue;
    }
    for (const Chapter& chapter : book.chapters) {
      std::ranges::for_each(chapter.before, pass);
      pass(part);
      std::ranges::for_each(chapter.after, pass);
    }
  }
  // One more may be needed to make the count even.
  end_run(printer.most_blank_pages_at_end - 1, "at the end");
}

}  // namespace

void read_chapter_parts(Reading& reading, const yaml::Node& map, Chapter& chapter) {
  std::set<Sort> named;
  chapter.before = read_list(reading, map.find("before"), in_chapter, named);
  chapter.after = read_list(reading, map.find("after"), in_chapter, named);
}

void read_parts(Reading& reading) {
  Book& book = reading.product<Book>();
  if (const yaml::Node* node = reading.root.find("parts")) {
    const int before = reading.mistakes.count();
    std::set<Sort> named;
    book.parts = read_list(reading, node, in_book, named);
    if (reading.mistakes.count() > before) return;
    if (!holds(book.parts, Sort::puzzles)) {
      return reading.mistakes.add(*node, "`parts` leaves out the puzzles",
                                  "add `puzzles` where the chapters go, as in `parts: [title, puzzles, solutions]`");
    }
    book.techniques &= holds(book.parts, Sort::guide) ||
                       std::ranges::any_of(book.chapters, [](const Chapter& one) { return one.brings(Sort::guide); });
  } else {
    for (int sort = 0; sort <= static_cast<int>(Sort::closing); ++sort) book.parts.push_back({static_cast<Sort>(sort)});
  }
  settle_own_pages(reading, book);
  settle_hints(reading, book);
  settle_solutions(reading, book);
  check_blank_runs(reading, book);

  if (!reading.recipe.hides(Hidden::openers) || !reading.recipe.hides(Hidden::running_heads)) return;
  const auto unseen = std::ranges::find_if(
      book.chapters, [](const Chapter& chapter) { return !chapter.title.empty() && chapter.text.empty(); });
  if (unseen == book.chapters.end() || holds(book.parts, Sort::contents)) return;
  reading.mistakes.add({fmt::format("with no openers, running heads or contents, the title {} is printed nowhere",
                                    yaml::cited(unseen->title)),
                        "take `running-heads` out of `hide`, or add `contents` to `parts`", unseen->place, true});
}

}  // namespace cagepress::recipe
