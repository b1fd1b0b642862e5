#include "recipe/counts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "base/text.hpp"

namespace cagepress::recipe {

std::vector<int> least_counts(const Book& book) {
  const bool makes_some = std::ranges::any_of(book.chapters, [](const Chapter& one) { return one.guests.empty(); });
  std::vector<int> counts;
  counts.reserve(book.chapters.size());
  for (const Chapter& chapter : book.chapters)
    counts.push_back(makes_some && !chapter.guests.empty() ? chapter.most_puzzles() : 1);
  return counts;
}

Recipe with_counts(Recipe recipe, std::span<const int> counts) {
  std::vector<Chapter>& chapters = std::get<Book>(recipe.product).chapters;
  for (std::size_t index = 0; index < chapters.size(); ++index) {
    Chapter& chapter = chapters[index];
    if (chapter.guests.empty()) {
      chapter.requests = in_turns(chapter.ramps, counts[index]);
    } else {
      chapter.guests.resize(std::min(counts[index], chapter.most_puzzles()));
    }
  }
  return recipe;
}

std::string budget_code(const Book& book) {
  if (!book.pages) return "";
  int unit = 0;
  for (const Chapter& chapter : book.chapters) unit = std::gcd(unit, chapter.share);
  const auto share_of = [&](const Chapter& chapter) { return std::to_string(chapter.share / std::max(unit, 1)); };
  return fmt::format("{} pages, {}", *book.pages, joined(words_for(book.chapters, share_of), ":"));
}

}  // namespace cagepress::recipe
