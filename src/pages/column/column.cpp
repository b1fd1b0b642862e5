#include <memory>

#include "pages/column/proof.hpp"
#include "pages/publication.hpp"

namespace cagepress::pages {

Publication compose_column(const recipe::Recipe& recipe, const recipe::Contents& contents) {
  const auto pieces = std::make_shared<const column::Pieces>(recipe, contents.puzzles, contents.carried);
  const words::Language& language = recipe.edition.language;
  Publication publication = column::proof_of(pieces);
  for (int issue = 0; issue < pieces->count(); ++issue) {
    IssueFiles files{.date = pieces->date(issue)};
    files.puzzle = {.purpose = frame::Purpose::image,
                    .trim = pieces->puzzle_extent(issue),
                    .title = pieces->title(issue) + ", " + language.date(files.date),
                    .author = recipe.author,
                    .description = pieces->description(issue),
                    .page_count = 1,
                    .page = [pieces, issue](int) { return pieces->puzzle_piece(issue); }};
    if (recipe.solutions != recipe::Solutions::none) {
      files.answer = files.puzzle;
      files.answer.trim = pieces->answer_extent(issue);
      files.answer.title += ", " + language.say("sheets.column.answer");
      files.answer.description = language.say("sheets.column.answer-of-date", {{"date", language.date(files.date)}});
      files.answer.page = [pieces, issue](int) { return pieces->answer_piece(issue); };
    }
    publication.issues.push_back(std::move(files));
  }
  return publication;
}

}  // namespace cagepress::pages
