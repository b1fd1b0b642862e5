#include <fmt/format.h>

#include "base/text.hpp"
#include "recipe/read/artwork.hpp"
#include "recipe/read/options.hpp"
#include "recipe/read/phrases.hpp"
#include "recipe/read/reading.hpp"

namespace cagepress::recipe {
namespace {

std::vector<frame::Colour> read_colours(const yaml::Node& node, const edition::Printer& printer,
                                        yaml::Mistakes& mistakes) {
  constexpr std::size_t most_colours = 3;
  const std::vector<yaml::Node> items = comma_items(node, mistakes);
  std::vector<frame::Colour> colours;
  for (std::size_t i = 0; i < items.size(); ++i) {
    const yaml::Node& item = items[i];
    std::string text = item.text;
    // The commas of `cmyk(90, 60, 10, 30)` also separate a list's items.
    while (text.find('(') != std::string::npos && !text.ends_with(')') && i + 1 < items.size()) {
      text += ", " + items[++i].text;
    }
    if (const std::optional<frame::Colour> colour = frame::parse_colour(text)) {
      colours.push_back(*colour);
      if (!colour->inks || !printer.takes_cmyk()) continue;
      if (const frame::Inks inks = frame::inks_of(*colour); colour->inks != inks) {
        mistakes.warn(
            item, fmt::format("these inks add up to more than {}%, which is all that a press takes", frame::ink_limit),
            fmt::format("they will print as cmyk({}, {}, {}, {})", +inks[0], +inks[1], +inks[2], +inks[3]));
      }
    } else {
      mistakes.add(item, fmt::format("unknown colour {}", yaml::cited(text)),
                   "write it as #1f3a5f, as cmyk(90, 60, 10, 30), or with a plain name such as navy");
    }
  }
  if (colours.size() > most_colours) {
    mistakes.add(node, "a cover takes at most three colours", "give the background, the accent and the text");
  }
  return colours;
}

// Finished art gets no barcode unless the recipe asks for one, since it may well have its own.
std::string read_barcode(Reading& reading, const yaml::Node& cover) {
  const Recipe& recipe = reading.recipe;
  const std::optional<bool> asked = reading.flag(cover, "barcode");
  if (asked.value_or(false) && reading.root.find("isbn") == nullptr) {
    reading.mistakes.add(*cover.find("barcode"), "a barcode is drawn from the ISBN, and this book has none",
                         "add `isbn` at the top of the recipe, or remove `barcode` to leave its space clear");
  }
  if (recipe.book().isbn.empty() || !asked.value_or(recipe.edition.printer.cover.wants_barcode)) return "";
  const yaml::Node* finished = cover.find(cover.find("wrap") != nullptr ? "wrap" : "back");
  if (asked || finished == nullptr) return isbn_13(recipe.book().isbn);
  reading.mistakes.warn(
      *finished, fmt::format("{} wants a barcode, and none is drawn over finished art", recipe.edition.printer.name),
      "add `barcode: yes` to draw one at the lower right of the back, or `barcode: no` if the art has its own");
  return "";
}

// Finished art leaves no place for some other settings.
void warn_of_unused(Reading& reading, const yaml::Node& cover) {
  const bool whole = cover.find("wrap") != nullptr;
  const auto unused = [&](std::string_view part, std::initializer_list<std::string_view> keys) {
    if (!whole && cover.find(part) == nullptr) return;
    for (const std::string_view key : keys) {
      const yaml::Node* node = cover.find(key);
      if (node == nullptr) continue;
      reading.mistakes.warn(
          *node,
          fmt::format("`{}` is not used, as nothing is printed over a finished `{}`", key, whole ? "wrap" : part),
          fmt::format("remove `{}`", key));
    }
  };
  unused("front", {"design", "art", "logo"});
  unused("back", {"blurb"});
  unused("wrap", {"colours"});
}

Extent side_with_bleed(const Recipe& recipe) {
  const edition::CoverRules& rules = recipe.edition.printer.cover;
  return {recipe.paper.width + rules.board.width + rules.bleed * 2,
          recipe.paper.height + rules.board.height + rules.bleed * 2};
}

void read_finished_art(Reading& reading, const yaml::Node& node, Cover& cover) {
  const Extent side = side_with_bleed(reading.recipe);
  cover.front = read_cover_art(reading, node.find("front"), side);
  cover.back = read_cover_art(reading, node.find("back"), side);
  // The height sets a wrap's scale, so the spine need not be known yet.
  cover.wrap = read_cover_art(reading, node.find("wrap"), side);
  if (cover.wrap && (cover.front || cover.back)) {
    reading.mistakes.add(*node.find("wrap"), "a `wrap` is the whole cover, so it cannot go with `front` or `back`",
                         "keep either `wrap`, or `front` and `back`");
  }
  warn_of_unused(reading, node);
}

}  // namespace

void read_cover(Reading& reading) {
  const yaml::Node* node = reading.root.find("cover");
  if (node == nullptr) return;
  if (node->is_text() && !yaml::flag_of(*node, reading.mistakes).value_or(false)) return;
  Cover& cover = reading.product<Book>().cover.emplace(Cover{});
  cover.barcode = read_barcode(reading, *node);
  if (node->is_text() || node->is_empty() || !reading.check_keys(*node, in_cover)) return;
  if (const yaml::Node* design = node->find("design")) {
    const std::vector<std::string> designs = choices_of(*find_key("design", in_cover));
    cover.design = static_cast<CoverDesign>(yaml::choice_of(*design, designs, reading.mistakes).value_or(0));
  }
  if (const yaml::Node* spine = node->find("spine")) {
    cover.spine = yaml::length_of(*spine, reading.mistakes);
    if (cover.spine && (*cover.spine <= Length{} || *cover.spine > inches(4))) {
      reading.mistakes.add(*spine, "a spine is wider than nothing and at most 4in", "check its unit, as in 0.4in");
    }
  }
  if (const yaml::Node* colours = node->find("colours"))
    cover.colours = read_colours(*colours, reading.recipe.edition.printer, reading.mistakes);
  cover.blurb = reading.prose(node->find("blurb"), true);
  const frame::Colour ground = cover.colours.empty() ? reading.recipe.edition.theme.cover.background : cover.colours[0];
  cover.art = reading.picture(node->find("art"), side_with_bleed(reading.recipe), frame::Tones::colour, ground);
  cover.logo = reading.picture(node->find("logo"), reading.recipe.paper, frame::Tones::colour);
  read_finished_art(reading, *node, cover);
}

}  // namespace cagepress::recipe
