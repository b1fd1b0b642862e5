#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "cagepress/error.hpp"
#include "recipe/contents.hpp"

/// A planner's refusals, with the changes to the recipe that might cure them. pages/remedies.hpp tries those.
namespace cagepress::pages {

/// Values with the same place are one setting, and so have one remedy.
inline bool same_place(const Place& one, const Place& other) {
  return one.file == other.file && one.line == other.line && one.column == other.column;
}

/// A recipe as it would be after some changes.
struct Draft {
  recipe::Recipe recipe{};
  std::optional<recipe::Contents> contents{};  ///< Nothing while its puzzles are unknown.
};

struct Remedy {
  std::string setting{};  ///< As a hint gives it: "`paper: a4`".
  std::function<void(Draft&)> apply{};
};

/// Values for one key, the mildest first.
struct Ladder {
  std::string key{};
  std::vector<Remedy> rungs{};
};

class Misfit : public Error {
 public:
  /// The first diagnostic's hint, if it has one, is a way out that cannot be tried.
  Misfit(const Error& error, std::vector<Ladder> its_ladders, std::string its_note = {})
      : Error(error), ladders(std::move(its_ladders)), note(std::move(its_note)) {}

  std::vector<Ladder> ladders;
  std::string note;  ///< Ends the hint.
};

/// For puzzles that do not fit. That depends on the widest clue, so where the next build would draw other puzzles the
/// note says how to keep these.
Misfit with_seed_advice(Misfit misfit, const recipe::Contents& contents);

/// `first`, and then what gives any page more room: narrow margins, larger paper and ordinary type.
std::vector<Ladder> with_more_room(const recipe::Recipe& recipe, std::vector<Ladder> first = {});

/// The smallest first.
Ladder larger_papers(const recipe::Recipe& recipe);

/// For a book.
Ladder narrow_margins();

/// One for each puzzle that the recipe makes.
std::vector<Request*> requests_in(recipe::Recipe& recipe);

/// Square sizes under `side`, the largest first, for the requests of this family among `requests_of`. Each
/// comes with the level that it needs. `where` ends the setting.
Ladder smaller_sizes(Family family, int side, recipe::Recipe recipe,
                     const std::function<std::vector<Request*>(recipe::Recipe&)>& requests_of,
                     const std::string& where = {});

/// Throws unless the printer offers the recipe's paper.
void require_trim(const recipe::Recipe& recipe);

}  // namespace cagepress::pages
