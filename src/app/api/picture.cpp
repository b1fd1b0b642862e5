#include "app/api/picture.hpp"

#include <fmt/format.h>

#include "app/api/check.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "graphics/edition/fields.hpp"
#include "graphics/frame/stand_ins.hpp"
#include "output/write/page_image.hpp"
#include "output/write/pdf.hpp"
#include "pages/layout/typeset.hpp"
#include "puzzles/model/rules.hpp"
#include "recipe/read/symbols.hpp"

namespace cagepress::api {
namespace {

constexpr Length widest_picture = inches(200);  // The largest page that PDF allows.

bool is_in_pixels(const std::string& text) { return lower_case(trimmed(text)).ends_with("px"); }

// `side` is "width" or "height".
std::optional<Length> picture_side(const std::string& text, const char* side, int pixels_to_the_inch) {
  if (text.empty()) return std::nullopt;
  std::optional<Length> length = parse_length(text);
  if (const std::string_view typed = trimmed(text); is_in_pixels(text)) {
    const std::optional<std::uint64_t> pixels = parse_number(trimmed(typed.substr(0, typed.size() - 2)));
    if (pixels) length = inches(static_cast<double>(*pixels) / pixels_to_the_inch);
  }
  if (!length || length->pt <= 0) {
    throw Error(Failure::bad_input, fmt::format("`{}` is not a {}", text, side),
                "give a length with its unit, such as 3in, 80mm, 19p6 or 800px");
  }
  if (*length > widest_picture) throw Error(Failure::bad_input, fmt::format("{} is past the limit of 200in", text));
  return length;
}

pages::Look look_of(const PictureOptions& options, recipe::Format format) {
  if (options.dpi < 1) throw Error(Failure::bad_input, "the dpi must be 1 or more");
  if (characters_in(options.caption) > limits::caption_characters) {
    throw Error(Failure::bad_input,
                fmt::format("the caption is past the limit of {} characters", limits::caption_characters),
                "shorten it");
  }
  const int pixels_to_the_inch = format == recipe::Format::png ? options.dpi : output::screen_pixels_to_the_inch;
  pages::Look look{.width = picture_side(options.width, "width", pixels_to_the_inch),
                   .height = picture_side(options.height, "height", pixels_to_the_inch),
                   .on_screen = is_in_pixels(options.width) || is_in_pixels(options.height),
                   .transparent = options.transparent,
                   .caption = std::string(trimmed(options.caption))};
  // On a screen a pixel has one size, whatever the file records.
  for (std::optional<Length>* side : {&look.width, &look.height}) {
    if (look.on_screen && *side) *side = **side * pixels_to_the_inch / output::screen_pixels_to_the_inch;
  }
  return look;
}

recipe::Format picture_format(const std::filesystem::path& file) {
  using recipe::Format;
  for (const Format format : {Format::pdf, Format::svg, Format::png, Format::eps}) {
    if (lower_case(file.extension().string()) == fmt::format(".{}", recipe::id_of(format))) return format;
  }
  throw Error(Failure::bad_input, "the name does not say what sort of picture to write",
              "end it in .svg, .png, .pdf or .eps", {file.string()});
}

}  // namespace

std::string page_file(const frame::Document& document, int page, recipe::Format format, int dpi) {
  if (format == recipe::Format::png) return output::make_png(document, page, dpi);
  return format == recipe::Format::svg ? output::make_svg(document, page) : output::make_eps(document, page);
}

edition::Edition office_edition(World& world, const PictureOptions& look) {
  edition::Edition office{.theme = edition::load_theme(world, look.theme.empty() ? "classic" : look.theme),
                          .language = words::Language::load(world, look.language.empty() ? "en" : look.language),
                          .printer = edition::load_printer(world, "office")};
  yaml::Mistakes mistakes;
  const yaml::Node audience = yaml::outside_value("audience", look.audience, {"--audience"});
  edition::choose_audience(office, look.audience.empty() ? nullptr : &audience, mistakes);
  mistakes.finish();
  office.stand_ins = edition::stand_ins_for(office);
  return office;
}

void note_fonts(const edition::Edition& edition, const Client& client) {
  for (const std::string& note : edition.font_notes()) client.note(note);
}

edition::Ink ink_named(const std::string& word) {
  if (word.empty()) return edition::Ink::black;
  yaml::Mistakes mistakes;
  const std::optional<edition::Ink> ink = edition::ink_of(yaml::outside_value("ink", word, {"--ink"}), mistakes);
  mistakes.finish();
  return ink.value_or(edition::Ink::black);
}

PictureMaker::PictureMaker(World& world, const std::filesystem::path& file, const PictureOptions& options)
    : format_(picture_format(file)),
      dpi_(options.dpi),
      look_(look_of(options, format_)),
      edition_(office_edition(world, options)),
      any_size_(edition_) {
  any_size_.ink = edition_.ink = ink_named(options.ink);
  any_size_.printer.smallest_type = any_size_.printer.thinnest_line = {};
  // So that a character that no font has is reported once, and not at each puzzle.
  edition_.stand_ins->admit_title(look_.caption);
  pages::blaming({"--caption"}, [&] { return frame::line(look_.caption, edition_.style(edition::Type::heading)); });
  if (options.symbols.empty()) return;
  yaml::Mistakes mistakes;
  const yaml::Node symbols = yaml::outside_value("symbols", options.symbols, {"--symbols"});
  symbols_ = recipe::SymbolReader(world, {}, edition_, mistakes).read(&symbols);
  mistakes.finish();
}

Symbols PictureMaker::symbols_of(const Puzzle& puzzle, const Grid& solution, const Place& place) const {
  if (!symbols_) return nullptr;
  const Place blamed = place.file.empty() ? Place{"--symbols"} : place;
  if (const auto objection = recipe::objection_to_symbols(*symbols_, puzzle.kind, top_digit(puzzle), blamed))
    throw Error(Failure::bad_input, {*objection});
  const bool needs_answer = !symbols_->word.empty() && solution.empty();
  return symbols_for(symbols_, puzzle, needs_answer ? only_answer(puzzle, place) : solution);
}

// A PDF has no paper, so nothing in it needs to stand for any.
pages::Look PictureMaker::look_of_picture() const {
  pages::Look look = look_;
  if (format_ == recipe::Format::pdf && !(look.width && look.height)) look.transparent = true;
  return look;
}

std::string PictureMaker::paint(const Puzzle& puzzle, const pages::ImageContent& content, const Place& place) const {
  const Symbols symbols = symbols_of(puzzle, content.solution, place);
  const output::Expected expected{&puzzle, content.solution.empty() ? nullptr : &content.solution, 0, 1, symbols};
  return paint(pages::compose_image(puzzle, content, look_of_picture(), edition_.with(symbols)),
               {&expected, content.entries.empty() ? 1U : 0U});
}

frame::Document PictureMaker::compose(const pages::Walkthrough& hint) const {
  return pages::compose_hint(hint, look_of_picture(), edition_);
}

std::string PictureMaker::paint(const frame::Document& document, std::span<const output::Expected> expected) const {
  if (format_ == recipe::Format::pdf) return output::make_pdf(document, any_size_, expected).bytes;
  if (format_ == recipe::Format::png && look_.on_screen) return output::make_screen_png(document, 0, dpi_);
  return page_file(document, 0, format_, dpi_);
}

}  // namespace cagepress::api
