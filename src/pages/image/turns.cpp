#include "pages/image/turns.hpp"

#include <algorithm>

#include "base/stop.hpp"
#include "words/explain/brief.hpp"
#include "words/explain/narrator.hpp"

namespace cagepress::pages::image {
namespace {

// A longer list is written only while a step reads it, since the fullest cell sets the size of all pencil marks.
constexpr int longest_standing_note = 4;

// The grid at the front of the class, with the candidates that have been written on it.
class Whiteboard {
 public:
  Whiteboard(const words::Names& names, const Trace& trace)
      : names_(names), position_(position_before(puzzle_, trace, 0)), notes_(position_.candidates.size()) {}

  Turn take(const Step& step, const std::string& reason) {
    const bool reads = words::reads_notes(puzzle_, position_.placed, step);
    lesson::Diagram diagram =
        lesson::diagram_of(names_, {.position = position_, .noted = reads || !step.place, .step = step});
    graphics::Overlay& shown = diagram.position;
    shown.candidates.resize(notes_.size());
    const View question = asked(step, shown, reads);

    for (Cell cell = 0; cell < std::ssize(notes_); ++cell) {
      if (shown.candidates[cell].empty()) shown.candidates[cell] = question.position.candidates[cell];
    }
    make(step);
    const words::Language& language = names_.language();
    if (!shown.struck.empty()) {
      diagram.key = words::paragraph_of(
          {diagram.key, language.say("lessons.key.candidates"), language.say("lessons.key.struck")});
    }
    return {question, {std::move(shown), {words::technique_name(language, step.technique), reason, diagram.key}}};
  }

 private:
  View asked(const Step& step, const graphics::Overlay& answer, bool reads) const {
    const words::Spot spot = words::where_to_look(step);
    const std::vector<Cell> place = lesson::cells_of_spot(puzzle_, spot);
    graphics::Overlay position{.entries = position_.placed,
                               .candidates = std::vector<Digits>(notes_.size()),
                               .highlights = {{graphics::Mark::shade, place}},
                               .labels = true,
                               .window = answer.window};
    // Marks in the cells that matter alone would point straight at them, so all of the place has them, and no
    // cell gets them merely because it is about to lose some.
    const bool pattern = !answer.struck.empty() || (reads && std::holds_alternative<InHouse>(step.facts));
    for (Cell cell = 0; cell < std::ssize(notes_); ++cell) {
      if (position_.placed[cell] != 0) continue;
      if (notes_[cell].size() <= longest_standing_note) position.candidates[cell] = notes_[cell];
      const bool only_changed = std::ranges::count(step.remove, cell, &Marks::cell) > 0 &&
                                std::ranges::count(step.because, cell, &Marks::cell) == 0;
      if (pattern && ((!answer.candidates[cell].empty() && !only_changed) || std::ranges::count(place, cell) > 0))
        position.candidates[cell] = position_.candidates[cell];
    }
    if (step.place && position_.candidates[step.place->cell].size() == 1) {
      // A lone candidate is the answer itself, whichever technique finds it. The class has just seen the others crossed
      // out.
      const Digits note = notes_[step.place->cell];
      position.candidates[step.place->cell] = note.size() > 1 ? note : Digits{};
    }
    return {std::move(position), {.body = question_about(names_, step)}};
  }

  // A new digit rubs itself out of other cells' notes, but never down to one: noticing that is a step of its own.
  void make(const Step& step) {
    apply_step(puzzle_, step, position_);
    for (Cell cell = 0; cell < std::ssize(notes_); ++cell) {
      if (!notes_[cell].empty() && position_.candidates[cell].size() > 1) notes_[cell] = position_.candidates[cell];
    }
    for (const Marks& marks : step.remove) notes_[marks.cell] = position_.candidates[marks.cell];
  }

  const words::Names& names_;
  const Puzzle& puzzle_ = names_.puzzle();
  Position position_;
  std::vector<Digits> notes_;  // Empty for a cell that no step has narrowed.
};

}  // namespace

std::string question_about(const words::Names& names, const Step& step) {
  const words::Language& language = names.language();
  const std::string place = words::place_of(names, step);
  // The name of a one-cell cage is its answer.
  const auto* read = std::get_if<Combinations>(&step.facts);
  if (read != nullptr && names.puzzle().cages[read->cage].cells.size() == 1)
    return names.say("nudge.cell", {{"place", names.cell(names.puzzle().cages[read->cage].cells.front())}});
  if (step.technique == Technique::naked_single) return names.say("nudge.cell", {{"place", place}});
  if (step.technique == Technique::combinations)
    return language.say(step.place ? "lessons.slides.complete" : "lessons.slides.ways", {{"place", place}});
  return words::Narrator(names.puzzle(), language).nudge(step) + "\n" +
         language.say(step.place ? "lessons.exercise.place" : "lessons.exercise.remove");
}

std::vector<Turn> turns_of(const Walkthrough& walkthrough, const words::Language& language) {
  if (const std::optional<lesson::Mistake>& mistake = walkthrough.mistake) {
    return {{{{.entries = mistake->entries, .labels = true}, {.body = language.say("lessons.slides.find-mistake")}},
             {lesson::mistake_diagram(walkthrough.puzzle, *mistake).position,
              {language.say("lessons.slides.mistake"), mistake->text}}}};
  }
  const words::Names names(walkthrough.puzzle, language);
  Whiteboard board(names, walkthrough.trace);
  const std::vector<std::string> reasons =
      words::Narrator(walkthrough.puzzle, language).reasons(walkthrough.trace.steps, walkthrough.trace.start);
  std::vector<Turn> turns;
  for (const Step& step : walkthrough.trace.steps) {
    stop_if_asked();
    turns.push_back(board.take(step, reasons[turns.size()]));
  }
  return turns;
}

}  // namespace cagepress::pages::image
