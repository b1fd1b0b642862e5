#include <algorithm>
#include <memory>
#include <optional>

#include "pages/publication.hpp"
#include "pages/worksheet/key.hpp"
#include "pages/worksheet/sheet.hpp"

namespace cagepress::pages {
namespace worksheet {
namespace {

// Every pupil's pages, and then the key if it goes at the back.
struct ClassSet {
  std::vector<Handout> handouts{};
  std::vector<Sheet> sheets{};
  std::vector<int> first_pages{0};  // Of each sheet, and then of what follows them.
  int sides = 1;                    // 2 if each page is followed by its answers.
  std::optional<Key> key{};

  frame::Frame page(int index) const {
    if (key && index >= first_pages.back()) return key->page(index - first_pages.back());
    const auto sheet = std::upper_bound(first_pages.begin(), first_pages.end(), index) - first_pages.begin() - 1;
    const int within = index - first_pages[sheet];
    return sheets[sheet].page(within / sides, within % sides == 1);
  }
};

}  // namespace
}  // namespace worksheet

Publication compose_worksheets(const recipe::Recipe& recipe, const recipe::Contents& contents) {
  const std::span<const Numbered> puzzles = contents.puzzles;
  using recipe::Solutions;
  const auto set = std::make_shared<worksheet::ClassSet>();
  set->handouts = worksheet::handouts_of(recipe, puzzles);
  set->sides = recipe.solutions == Solutions::next ? 2 : 1;
  for (const worksheet::Handout& handout : set->handouts) {
    set->sheets.emplace_back(recipe, handout);
    set->first_pages.push_back(set->first_pages.back() + set->sheets.back().page_count() * set->sides);
  }
  Publication publication{.main = {.purpose = frame::Purpose::sheets,
                                   .trim = recipe.paper,
                                   .title = recipe::title_of(recipe, puzzles),
                                   .author = recipe.author,
                                   .page_count = set->first_pages.back(),
                                   .page = [set](int index) { return set->page(index); }}};
  const std::string key_name = recipe.edition.language.say("sheets.worksheet.key");
  if (recipe.solutions == Solutions::separate) {
    const worksheet::Key& key = set->key.emplace(recipe, set->handouts, publication.main.title);
    frame::Document answers = publication.main;
    answers.title += ", " + key_name;
    answers.page_count = key.page_count();
    answers.page = [set, &key](int index) { return key.page(index); };
    publication.answers = std::move(answers);
  } else if (recipe.solutions == Solutions::back) {
    publication.main.page_count += set->key.emplace(recipe, set->handouts, publication.main.title).page_count();
  }

  const int before_key = recipe.solutions == Solutions::back ? set->first_pages.back() : 0;
  for (std::size_t sheet = 0; sheet < set->sheets.size(); ++sheet) {
    const worksheet::Handout& handout = set->handouts[sheet];
    const std::string& name = handout.pupil->name;
    publication.main.bookmarks.push_back({name.empty() ? handout.code : name, set->first_pages[sheet]});
    for (int i = 0; i < static_cast<int>(handout.puzzles.size()); ++i) {
      Location location{set->first_pages[sheet] + i / set->sheets[sheet].per_page() * set->sides + 1};
      if (set->sides == 2) location.solution_page = location.page + 1;
      if (set->key) location.solution_page = before_key + set->key->page_of(handout.puzzles[i]) + 1;
      publication.locations.push_back(location);
    }
  }
  if (before_key > 0) publication.main.bookmarks.push_back({key_name, before_key});
  return publication;
}

}  // namespace cagepress::pages
