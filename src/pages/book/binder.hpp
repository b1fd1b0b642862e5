#pragma once

#include <optional>
#include <string>
#include <vector>

#include "pages/book/assemble.hpp"

/// Which side a book's pages fall on, and the fillers and numbers that follow from it.
namespace cagepress::pages::book {

/// Pages that no filler may come between.
struct Section {
  Pages pages{};
  recipe::Part::Sort sort = recipe::Part::Sort::puzzles;
  std::optional<int> on_right{};  ///< Which of its pages must be a right-hand one, from 0.
  bool ruled_filler = true;       ///< Front matter is padded with blank pages instead.
  std::optional<int> chapter{};   ///< Whose part it is, if not the whole book's.
};

Page blank_page();

/// Whether the page has this puzzle, or else its answer.
bool shows(const Page& page, bool answer, int puzzle);

class Binder {
 public:
  explicit Binder(const Book& book) : book_(book) {}

  void add(Section section);
  /// Of the puzzles and answers so far.
  const std::vector<Location>& locations();
  /// Ends the book as its printer and its `pages` ask.
  Volumes bind(const std::string& title, const std::string& subtitle) &&;

 private:
  Page filler_page() const;
  void break_blank_runs();
  int finish(Pages& volume, int least = 0) const;
  void add_answers(const std::string& book_title, const std::string& subtitle);
  void locate(const Pages& volume);
  DocumentPlan& add_document(Pages volume, DocumentPlan document, const std::string& subtitle);

  const Book& book_;
  const recipe::Recipe& recipe_ = book_.recipe;
  Pages main_;
  std::optional<int> unturned_;  // The chapter whose puzzles came last, unless a page has had to be on the right since.
  std::vector<int> fillers_;     // Positions in `main_`.
  std::map<recipe::Part::Sort, int> parts_;
  Volumes volumes_{{.edition = book_.edition, .locations = std::vector<Location>(book_.puzzles.size())}};
};

}  // namespace cagepress::pages::book
