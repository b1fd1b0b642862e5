#include "app/api/picture.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/api/check.hpp"
#include "app/api/numbered_files.hpp"
#include "app/api/puzzle_files.hpp"
#include "base/files/staging.hpp"
#include "base/text.hpp"
#include "output/write/page_image.hpp"
#include "output/write/pdf.hpp"
#include "puzzles/notation/full_grid.hpp"

namespace cagepress::api {
namespace {

constexpr Length widest_picture = inches(200);  // The largest page that PDF allows.
constexpr int css_pixels_to_the_inch = 96;

std::optional<Length> picture_width(const std::string& text, int pixels_to_the_inch) {
  if (text.empty()) return std::nullopt;
  std::optional<Length> width = parse_length(text);
  if (const std::string lowered = lower_case(text); lowered.ends_with("px")) {
    const std::optional<std::uint64_t> pixels = parse_number(trimmed(lowered.substr(0, lowered.size() - 2)));
    if (pixels) width = inches(static_cast<double>(*pixels) / std::max(pixels_to_the_inch, 1));
  }
  if (!width || width->pt <= 0) {
    throw Error(Failure::bad_input, fmt::format("`{}` is not a width", text),
                "give a length with its unit, such as 3in, 80mm, 19p6 or 800px");
  }
  if (*width > widest_picture) throw Error(Failure::bad_input, fmt::format("{} is past the limit of 200in", text));
  return width;
}

recipe::Format picture_format(const std::filesystem::path& file) {
  using recipe::Format;
  for (const Format format : {Format::pdf, Format::svg, Format::png, Format::eps}) {
    if (lower_case(file.extension().string()) == fmt::format(".{}", recipe::id_of(format))) return format;
  }
  throw Error(Failure::bad_input, "the name does not say what sort of picture to write",
              "end it in .svg, .png, .pdf or .eps", {file.string()});
}

pages::ImageContent content_of(const notation::Entry& entry, const Place& place, bool solution) {
  if (!solution && notation::is_full_grid(entry.puzzle)) {
    throw Error(Failure::unmet, std::string(notation::full_grid_message), "add `--solution` to draw it as an answer",
                place);
  }
  if (!solution) return {.entries = entry.entries};
  Grid answer = only_answer(entry.puzzle, place);
  if (!entry.solution.empty() && entry.solution != answer) {
    throw Error(Failure::unmet, "the stored solution is wrong, so the puzzle may be misprinted",
                "`cagepress check` shows where; correct it or take it out", place);
  }
  return {.solution = std::move(answer)};
}

}  // namespace

std::string page_file(const frame::Document& document, int page, recipe::Format format, int dpi) {
  if (format == recipe::Format::png) return output::make_png(document, page, dpi);
  return format == recipe::Format::svg ? output::make_svg(document, page) : output::make_eps(document, page);
}

edition::Edition office_edition(World& world, const std::string& theme, const std::string& language) {
  edition::Edition office{.theme = edition::load_theme(world, theme.empty() ? "classic" : theme),
                          .language = words::Language::load(world, language.empty() ? "en" : language),
                          .printer = edition::load_printer(world, "office")};
  office.stand_ins = edition::stand_ins_for(office);
  return office;
}

PictureMaker::PictureMaker(World& world, const std::filesystem::path& file, const DrawOptions& options)
    : format_(picture_format(file)),
      width_(picture_width(options.width, format_ == recipe::Format::png ? options.dpi : css_pixels_to_the_inch)),
      dpi_(options.dpi),
      edition_(office_edition(world, options.theme, options.language)),
      any_size_(edition_) {
  any_size_.printer.smallest_type = any_size_.printer.thinnest_line = {};
  if (dpi_ < 1) throw Error(Failure::bad_input, "the dpi must be 1 or more");
}

std::string PictureMaker::paint(const Puzzle& puzzle, const pages::ImageContent& content) const {
  const frame::Document document = pages::compose_image(puzzle, content, width_, edition_);
  if (format_ != recipe::Format::pdf) return page_file(document, 0, format_, dpi_);
  const output::Expected expected{&puzzle, content.solution.empty() ? nullptr : &content.solution, 0, 1};
  return output::make_pdf(document, any_size_, {&expected, content.entries.empty() ? 1U : 0U}).bytes;
}

PuzzleCounts draw_files(const PuzzleFiles& files, const std::filesystem::path& picture, const DrawOptions& look,
                        const Client& client) {
  World world;
  const PictureMaker pictures(world, picture, look);
  NumberedFiles written(picture);
  const auto draw_one = [&](const notation::Entry& entry, const Place& place) {
    std::string bytes = pictures.paint(entry.puzzle, content_of(entry, place, look.solution));
    return Result{.then = [&, bytes = std::move(bytes)](int number) { written.add(number, bytes); }};
  };
  const PuzzleCounts counts = for_each_puzzle(world, files, client, draw_one);
  written.commit(counts.all, client);
  return counts;
}

}  // namespace cagepress::api

void cagepress::draw(const Puzzle& puzzle, const std::filesystem::path& file, const DrawOptions& options) {
  api::require_well_formed(puzzle, options.entries);
  World world;
  const api::PictureMaker pictures(world, file, options);
  const notation::Entry entry{.puzzle = puzzle, .entries = options.entries};
  files::write_file(file, pictures.paint(puzzle, api::content_of(entry, {}, options.solution)));
}
