#include "pages/column/space.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>
#include <vector>

#include "base/limits.hpp"
#include "pages/layout/cells.hpp"

namespace cagepress::pages::column {
namespace {

using recipe::IssueLook;
using Fits = std::function<bool(const Day&)>;

std::string picas(Length width) {
  const long hundredths = std::lround(width.pt * 100);
  return fmt::format("{}p{:g}", hundredths / 1200, static_cast<double>(hundredths % 1200) / 100);
}

// `width` or `height`, in steps of the unit that the user seems to work in.
class SpaceSide {
 public:
  SpaceSide(std::string key, const IssueLook& look)
      : key_(std::move(key)),
        place_(look.place_of(key_)),
        given_(key_ == "width" ? look.width : look.height.value_or(Length{})) {
    const double half_points = given_.pt * 2;
    in_millimetres_ = std::abs(half_points - std::round(half_points)) > 1e-6;
  }

  // Whether this look has the same line of the recipe for it.
  bool governs(const IssueLook& look) const { return same_place(look.place_of(key_), place_); }

  // The least that takes all these days, if any within the limit does.
  std::optional<Length> least(std::span<const Day> days, const Fits& fits) const {
    const auto most = static_cast<int>(inches(limits::slot_inches) / step());
    auto enough = static_cast<int>(given_ / step());
    for (Day day : days) {
      if (!governs(*day.look)) continue;
      IssueLook look = *day.look;
      day.look = &look;
      const auto fits_at = [&](int steps) {
        set(look, step() * steps);
        return fits(day);
      };
      if (fits_at(enough)) continue;
      if (!fits_at(most)) return std::nullopt;
      int too_few = std::exchange(enough, most);
      while (enough - too_few > 1) {
        const int middle = (too_few + enough) / 2;
        (fits_at(middle) ? enough : too_few) = middle;
      }
    }
    return step() * enough;
  }

  Ladder ladder(const recipe::Recipe& recipe, Length length) const {
    const bool top_level = place_.line == recipe.place_of(key_).line && place_.column == recipe.place_of(key_).column;
    const std::string value = in_millimetres_ ? fmt::format("{:.0f}mm", length.millimetres()) : picas(length);
    const std::string setting = top_level ? fmt::format("`{}: {}`", key_, value)
                                          : fmt::format("a {} of {} on line {}", key_, value, place_.line);
    const auto apply = [side = *this, length](Draft& draft) {
      for (IssueLook& look : std::get<recipe::Column>(draft.recipe.product).looks) {
        if (side.governs(look)) side.set(look, length);
      }
    };
    return {fmt::format("{} {}:{}", key_, place_.line, place_.column), {{setting, apply}}};
  }

  bool in_millimetres() const { return in_millimetres_; }

 private:
  Length step() const { return in_millimetres_ ? millimetres(1) : points(1); }

  void set(IssueLook& look, Length length) const {
    if (key_ == "width") {
      look.width = length;
    } else {
      look.height = length;
    }
  }

  std::string key_;
  Place place_;
  Length given_;
  bool in_millimetres_ = false;
};

// Whether a day fits once its space has the greatest height allowed.
Fits at_any_height(const Fits& fits) {
  return [&fits](Day day) {
    IssueLook look = *day.look;
    if (look.height) look.height = inches(limits::slot_inches) - millimetres(1);
    day.look = &look;
    return fits(day);
  };
}

// The widest part is what stops it, at any height.
Misfit too_narrow(const recipe::Recipe& recipe, std::span<const Day> cramped, const IssueLook& look, const Fits& fits) {
  const SpaceSide side("width", look);
  LeastWidth widest;
  for (const Day& day : cramped) {
    LeastWidth least = least_width(day, recipe.edition);
    if (side.governs(*day.look) && least.width > widest.width) widest = std::move(least);
  }
  const Length width = side.least(cramped, at_any_height(fits)).value_or(widest.width);
  const Error error(Failure::unmet, fmt::format("a width of {} leaves {}", width_text(look.width), widest.cause), "",
                    look.place_of("width"));
  const std::string note = side.in_millimetres() ? "no narrower width works"
                                                 : fmt::format("that is {:.1f}mm, the narrowest that works",
                                                               std::ceil(width.millimetres() * 10) / 10);
  return {error, {side.ladder(recipe, width)}, note};
}

}  // namespace

std::string width_text(Length width) { return fmt::format("{} ({:.1f}mm)", picas(width), width.millimetres()); }

LeastWidth least_width(const Day& day, const edition::Edition& edition) {
  const auto too_small = [&](const std::string& part) {
    return fmt::format("{} under {:g}pt", part, edition.smallest_type().pt);
  };
  LeastWidth least{edition.smallest_type() * 12, too_small("the words")};
  const auto need = [&](const Numbered& numbered, graphics::Detail detail, std::string_view part) {
    const Puzzle& puzzle = numbered.verified.puzzle();
    const Length width =
        graphics::grid_extent(puzzle, graphics::smallest_cell(puzzle, detail, edition), edition).width + points(0.01);
    if (width <= least.width) return;
    const std::string grid = grid_in_words(puzzle);
    const bool cramped = detail == graphics::Detail::puzzle && is_limited_by_writing(puzzle, edition);
    least = {width, cramped ? grid + " too small to write in" : too_small(fmt::format("the {} of {}", part, grid))};
  };
  for (const Numbered& one : day.puzzles) need(one, graphics::Detail::puzzle, "clues");
  for (const Numbered& one : day.owed) need(one, graphics::Detail::answer, "answer");
  return least;
}

Misfit small_space(const recipe::Recipe& recipe, std::span<const Day> cramped,
                   const std::function<bool(const Day&)>& fits) {
  const auto narrow = std::ranges::find_if(
      cramped, [&](const Day& day) { return day.look->width < least_width(day, recipe.edition).width; });
  if (narrow != cramped.end()) return too_narrow(recipe, cramped, *narrow->look, fits);

  const Day& day = cramped.front();
  const IssueLook& look = *day.look;
  std::vector<Ladder> ladders;
  for (const char* key : {"height", "width"}) {
    const SpaceSide side(key, look);
    const auto offer = [&](const Fits& test) {
      if (const std::optional<Length> least = side.least(cramped, test)) ladders.push_back(side.ladder(recipe, *least));
    };
    // No height will do at this width, so offer the least width at which one does.
    if (ladders.empty() && std::string_view(key) == "width") offer(at_any_height(fits));
    offer(fits);
  }
  const Error error(Failure::unmet,
                    fmt::format("the issue of {} does not fit a space of {:.4g} × {:.4g}mm with type of {:g}pt or more",
                                day.date.iso(), look.width.millimetres(), look.height.value_or(Length{}).millimetres(),
                                recipe.edition.smallest_type().pt),
                    "", look.place_of("height"));
  return {error, std::move(ladders)};
}

}  // namespace cagepress::pages::column
