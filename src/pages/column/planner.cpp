#include "pages/column/planner.hpp"

#include "base/stop.hpp"
#include "pages/column/proof.hpp"

namespace cagepress::pages::column {

Plan plan_column(const recipe::Recipe& recipe, const recipe::Contents& contents) {
  const Pieces pieces(recipe, contents);
  std::vector<Group> puzzles;
  std::vector<Group> answers;
  for (int issue = 0; issue < pieces.count(); ++issue) {
    stop_if_asked();
    puzzles.push_back(pieces.puzzle_piece(issue));
    if (recipe.solutions != recipe::Solutions::none) answers.push_back(pieces.answer_piece(issue));
  }
  Plan plan = plan_proof(pieces, contents, puzzles, answers);

  const words::Language& language = recipe.edition.language;
  const auto add = [&](Group piece, std::string suffix, std::string title, std::string description) {
    plan.documents.push_back({.role = DocumentPlan::Role::issue,
                              .suffix = std::move(suffix),
                              .purpose = frame::Purpose::image,
                              .trim = {piece.width, piece.height},
                              .title = std::move(title),
                              .author = recipe.author,
                              .description = std::move(description)});
    plan.documents.back().pages.push_back(bare_page(std::move(piece)));
  };
  for (int issue = 0; issue < pieces.count(); ++issue) {
    const Date date = pieces.date(issue);
    const std::string title = pieces.title(issue) + ", " + language.date(date);
    add(std::move(puzzles[issue]), "-" + date.iso(), title, pieces.description(issue));
    if (answers.empty()) continue;
    add(std::move(answers[issue]), "-" + date.iso() + "-answer", title + ", " + language.say("sheets.column.answer"),
        language.say("sheets.column.answer-of-date", {{"date", language.date(date)}}));
  }
  return plan;
}

}  // namespace cagepress::pages::column
