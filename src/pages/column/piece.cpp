#include "pages/column/piece.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <optional>
#include <utility>

#include "base/stop.hpp"
#include "base/threads.hpp"
#include "pages/column/arrange.hpp"
#include "pages/column/space.hpp"
#include "pages/layout/typeset.hpp"

namespace cagepress::pages::column {
namespace {

using frame::Frame;

constexpr double least_measure_in_ems = 11.5;

// What days without a `height` have in common.
struct Surround {
  Length head{};
  Length foot{};
};

using Part = Frame (IssueWords::*)(Length) const;

struct SetPart {
  Part part{};
  Length width{};
  Frame words{};
};

// Measures a day's parts once, however many arrangements are tried.
class PieceSetter {
 public:
  PieceSetter(const recipe::Recipe& recipe, const Day& day, Side side, bool tight)
      : edition_(recipe.edition), day_(day), side_(side), tight_(tight), words_(recipe, day, side, tight) {}
  PieceSetter(const PieceSetter&) = delete;
  PieceSetter& operator=(const PieceSetter&) = delete;

  Surround surround() const {
    const std::optional<Length> foot = day_.look->height ? std::nullopt : foot_needed(demands_);
    return foot ? Surround{part_at(&IssueWords::head, width_).height, *foot} : Surround{};
  }

  std::optional<Group> piece(Surround common) const {
    stop_if_asked();
    const std::optional<Arrangement> arrangement = arranged(common);
    return arrangement ? std::optional(set(*arrangement)) : std::nullopt;
  }

 private:
  std::optional<Arrangement> arranged(Surround common) const {
    if (day_.look->height) return arrange_in(demands_, *day_.look->height - tail(), tight_);
    Demands wanted = demands_;
    if (wanted.head) wanted.head = [&](Length) { return common.head; };
    return arrange_down(wanted, day_.look->is_bare() ? Length{} : common.foot);
  }

  Group set(const Arrangement& arrangement) const {
    // A whole number of points, which grids of different sizes then share.
    const Length rounded = points(std::ceil((arrangement.height + tail()).pt - 0.01));
    Group piece{width_, day_.look->height.value_or(tail() > Length{} ? rounded : arrangement.height), {}};
    const auto add = [&](Part part, const Spot& spot) {
      if (spot.size > Length{}) piece.items.push_back({part_at(part, spot.size), spot.at});
    };
    add(&IssueWords::head, arrangement.head);
    for (int index = 0; index < std::ssize(day_.puzzles); ++index) {
      const Spot& spot = arrangement.puzzles[index];
      add_label(piece, words_.label(day_.puzzles[index], width_of(day_.puzzles[index], spot)), spot);
      piece.items.push_back({GridItem{day_.first + index, spot.size, side_ == Side::answers}, spot.at});
    }
    add(&IssueWords::text, arrangement.text);
    add(&IssueWords::credit, arrangement.credit);
    add(&IssueWords::caption, arrangement.caption);
    for (std::size_t index = 0; index < arrangement.answers.size(); ++index) {
      const Spot& spot = arrangement.answers[index];
      add_label(piece, words_.answer_label(day_.owed[index], width_of(day_.owed[index], spot)), spot);
      piece.items.push_back({GridItem{day_.owed_items[index], spot.size, true, true}, spot.at});
    }
    const frame::Stroke rule = edition_.rule();
    if (tail() > Length{}) piece.items.push_back({horizontal_rule(width_, rule), {{}, piece.height - rule.width}});
    return piece;
  }

  // A closing rule, and the gap above it.
  Length tail() const {
    const bool ruled = !day_.look->is_bare() && (side_ == Side::puzzles || day_.look->height);
    return ruled ? words_.gap() + edition_.rule().width : Length{};
  }

  Length width_of(const Numbered& puzzle, const Spot& spot) const {
    return graphics::grid_extent(puzzle.verified.puzzle(), spot.size, edition_).width;
  }

  Length room_for(const Frame& label) const {
    return label.height > Length{} ? label.height + words_.gap() * 0.3 : Length{};
  }

  void add_label(Group& piece, Frame label, const Spot& grid) const {
    const frame::Point at{grid.at.x, grid.at.y - room_for(label)};
    if (label.height > Length{}) piece.items.push_back({std::move(label), at});
  }

  Grids grids(std::span<const Numbered> puzzles, graphics::Detail detail,
              Frame (IssueWords::*label)(const Numbered&, Length) const) const {
    Grids result;
    for (const Numbered& one : puzzles) {
      result.all.push_back({&one.verified.puzzle(), graphics::smallest_cell(one.verified.puzzle(), detail, edition_)});
      result.label = std::max(result.label, room_for((words_.*label)(one, width_)));
    }
    return result;
  }

  // Larger answers would show their clues, and some sooner than others.
  Grids carried() const {
    Grids owed = grids(day_.owed, graphics::Detail::answer, &IssueWords::answer_label);
    for (Grids::One& one : owed.all) {
      if (owed.all.size() > 1 && !one.puzzle->cages.empty())
        one.most_cell = graphics::smallest_cell(*one.puzzle, graphics::Detail::entries, edition_) * 0.99;
    }
    return owed;
  }

  // It lasts until the next call.
  const Frame& part_at(Part part, Length width) const {
    const auto known =
        std::ranges::find_if(parts_, [&](const SetPart& one) { return one.part == part && one.width == width; });
    return known != parts_.end() ? known->words
                                 : parts_.emplace_back(SetPart{part, width, (words_.*part)(width)}).words;
  }

  HeightAt height_of(Part part) const {
    if (part_at(part, width_).height == Length{}) return {};
    return [this, part](Length width) { return part_at(part, width).height; };
  }

  Demands demands() const {
    const bool answers = side_ == Side::answers;
    return {.edition = edition_,
            .width = width_,
            .gap = words_.gap(),
            .least_measure = words_.text_size() * least_measure_in_ems,
            .puzzles =
                grids(day_.puzzles, answers ? graphics::Detail::answer : graphics::Detail::puzzle, &IssueWords::label),
            .answers = answers ? Grids{} : carried(),
            .head = height_of(&IssueWords::head),
            .text = height_of(&IssueWords::text),
            .credit = height_of(&IssueWords::credit),
            .caption = height_of(&IssueWords::caption),
            .caption_width = words_.caption_width()};
  }

  const edition::Edition& edition_;
  const Day& day_;
  Side side_;
  bool tight_;
  IssueWords words_;
  Length width_ = day_.look->width;
  mutable std::vector<SetPart> parts_;
  Demands demands_ = demands();
};

// Null if the space is too narrow for any piece.
std::unique_ptr<PieceSetter> roomy_setter(const recipe::Recipe& recipe, const Day& day, Side side) {
  if (day.look->width < least_width(day, recipe.edition).width) return nullptr;
  return std::make_unique<PieceSetter>(recipe, day, side, false);
}

}  // namespace

std::vector<Group> pieces_of(const recipe::Recipe& recipe, std::span<const Day> days, Side side,
                             const recipe::Contents& contents) {
  const auto piece_of = [&](const Day& day, std::unique_ptr<PieceSetter> roomy,
                            Surround common) -> std::optional<Group> {
    if (!roomy) return std::nullopt;
    if (std::optional<Group> piece = roomy->piece(common)) return piece;
    return PieceSetter(recipe, day, side, true).piece(common);
  };

  const int count = static_cast<int>(days.size());
  std::vector<std::unique_ptr<PieceSetter>> setters(count);
  std::vector<Surround> surrounds(count);
  in_parallel(count, [&](int index) {
    setters[index] = roomy_setter(recipe, days[index], side);
    if (setters[index]) surrounds[index] = setters[index]->surround();
  });
  std::map<double, Surround> common;
  for (int index = 0; index < count; ++index) {
    Surround& most = common[days[index].look->width.pt];
    most = {std::max(most.head, surrounds[index].head), std::max(most.foot, surrounds[index].foot)};
  }

  std::vector<std::optional<Group>> pieces(count);
  in_parallel(count, [&](int index) {
    pieces[index] = piece_of(days[index], std::move(setters[index]), common.at(days[index].look->width.pt));
  });
  std::vector<Group> set;
  std::vector<Day> cramped;
  for (int index = 0; index < count; ++index) {
    std::optional<Group>& piece = pieces[index];
    piece ? set.push_back(std::move(*piece)) : cramped.push_back(days[index]);
  }
  const auto fits = [&](const Day& day) { return piece_of(day, roomy_setter(recipe, day, side), {}).has_value(); };
  if (!cramped.empty()) throw with_seed_advice(small_space(recipe, cramped, fits), contents);
  return set;
}

}  // namespace cagepress::pages::column
