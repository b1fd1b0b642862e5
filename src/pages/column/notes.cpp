#include "pages/column/notes.hpp"

#include <algorithm>
#include <cmath>

namespace cagepress::pages::column {
namespace {

// Words are set at few measures, since each takes time.
Length stepped(Length measure, Length whole) {
  constexpr double step = 4;
  return measure >= whole ? whole : points(std::floor(measure.pt / step) * step);
}

Length height_at(const HeightAt& words, Length measure) { return words ? words(measure) : Length{}; }

Length with_gap(Length above, Length gap, Length below) {
  return above + below + (above > Length{} && below > Length{} ? gap : Length{});
}

Length answers_height(const Demands& demands, const Notes& notes) {
  if (notes.answers == nullptr) return {};
  return with_gap(height_at(demands.caption, notes.answers_width), demands.gap * 0.4, notes.answers->size().height);
}

Length height_of(const Demands& demands, const Notes& notes) {
  const Length answers = answers_height(demands, notes);
  if (notes.measure == Length{}) return answers;
  const Length words =
      with_gap(height_at(demands.text, notes.measure), demands.gap, height_at(demands.credit, notes.measure));
  return notes.beside ? std::max(words, answers) : with_gap(words, demands.gap, answers);
}

}  // namespace

std::vector<Rows> answer_rows(const Demands& demands, Length side) {
  std::vector<Rows> ways;
  const int count = static_cast<int>(demands.answers.all.size());
  for (int rows = 1; rows <= count; ++rows)
    ways.emplace_back(demands, demands.answers, even_rows(count, rows).front(), side);
  return ways;
}

std::optional<Notes> notes_in(const Demands& demands, Extent room, Holding holding, const std::vector<Rows>& answers,
                              Length least_measure) {
  if (room.height <= Length{} || (holding.words && room.width < least_measure)) return std::nullopt;
  std::optional<Notes> best;
  const auto consider = [&](Notes notes) {
    notes.height = height_of(demands, notes);
    if (notes.height <= room.height && (!best || notes.height < best->height)) best = notes;
  };
  const Length whole = holding.words ? stepped(room.width, demands.width) : Length{};
  if (!holding.answers) {
    consider({.measure = whole});
    return best;
  }
  for (const Rows& rows : answers) {
    const Length width = std::max(rows.size().width, std::min(demands.caption_width, demands.width));
    if (width > room.width || rows.size().height > room.height) continue;
    const Length rest = stepped(room.width - width - demands.gap * 2, demands.width);
    if (holding.words && rest >= demands.least_measure) consider({{}, rest, &rows, width, true});
    consider({{}, whole, &rows, width, false});
  }
  return best;
}

void place_notes(const Demands& demands, const Notes& notes, const frame::Box& box, Arrangement& arrangement) {
  Length foot = box.bottom;
  if (notes.measure > Length{}) {
    foot -= height_at(demands.credit, notes.measure);
    arrangement.text = {{box.left, box.top}, notes.measure};
    arrangement.credit = {{box.left, foot}, notes.measure};
    if (demands.credit) foot -= demands.gap;
  }
  if (notes.answers == nullptr) return;
  const Length height = answers_height(demands, notes);
  const Length spare = box.width() - notes.answers_width;
  const bool in_panel = box.left > Length{};
  const bool under_words = !notes.beside && notes.measure > Length{};
  frame::Point corner{box.left, under_words ? foot - height : box.top};
  if (notes.beside || (in_panel && !under_words)) {
    corner.x += spare;
  } else if (!in_panel) {
    corner.x += spare / 2;
  }
  arrangement.caption = {corner, notes.answers_width};
  const Extent size = notes.answers->size();
  if (notes.beside) corner.x += notes.answers_width - size.width;
  arrangement.answers = notes.answers->spots({corner.x, corner.y + height - size.height}, {},
                                             in_panel || notes.beside ? Length{} : notes.answers_width);
}

}  // namespace cagepress::pages::column
