// The files that a recipe names for its words and its look. An input's first line is the sort of file, and the rest
// stands in tests/fuzz/named. What is accepted can be used.
#include <cmath>

#include "base/files/fence.hpp"
#include "base/limits.hpp"
#include "fuzz.hpp"
#include "graphics/draw/grid.hpp"
#include "graphics/frame/text.hpp"
#include "puzzles/notation/read.hpp"
#include "recipe/read/markdown.hpp"
#include "recipe/read/reading.hpp"
#include "support/world.hpp"

namespace cagepress::fuzzing {
namespace {

constexpr const char* own_file = "tests/fuzz/named/input.yaml";

// A finding must not depend on the files of one machine, so there are only the input, its neighbours and bundled data.
class InputWorld : public World {
 public:
  explicit InputWorld(std::string input) : input_(std::move(input)) {}

 protected:
  std::string fetch(const std::filesystem::path& path, std::int64_t limit, std::string_view what) const override {
    if (look(path) != Found::file) throw Error(Failure::bad_input, "there is no such file");
    return path == own_file ? input_ : World::fetch(path, limit, what);
  }

  Found look(const std::filesystem::path& path) const override {
    static const files::Fence named("tests/fuzz/named");
    static const files::Fence fonts(bundled() / "fonts");
    static const files::Fence templates(bundled() / "templates");
    if (path == own_file) return Found::file;
    return named.holds(path) || fonts.holds(path) || templates.holds(path) ? World::look(path) : Found::nothing;
  }

 private:
  std::string input_;
};

const edition::Edition& usual_edition() {
  static const edition::Edition edition = testing::bundled_edition();
  return edition;
}

void require_real_size(const frame::Frame& drawn) {
  const Extent size = drawn.extent();
  require(std::isfinite(size.width.pt + size.height.pt) && size.height.pt >= 0, "what is drawn has a size");
}

void require_sound(const recipe::Passage& passage) {
  require(!passage.lines.empty() && passage.place().line > 0, "every passage has a line");
  const std::string words = recipe::plain_text(passage.words) + passage.picture.caption;
  require(files::is_utf8(words), "a passage is valid text", words);
  if (passage.form == recipe::Passage::Form::picture)
    require(passage.picture.image || !passage.picture.link.empty(), "a picture is an image or a link");
  for (const recipe::TableRow& row : passage.rows) {
    require(row.cells.size() == passage.rows.front().cells.size(), "a table's rows have as many cells");
    for (const recipe::TableRow::Cell& cell : row.cells)
      require(files::is_utf8(recipe::plain_text(cell.words)), "a table is valid text");
  }
}

void use_markdown(World& world) {
  static recipe::Recipe book{.edition = usual_edition()};
  const yaml::Node root;
  yaml::Mistakes mistakes;
  recipe::RequestReader requests(mistakes);
  recipe::Reading reading{world, root, book, mistakes, requests};
  recipe::Prose prose;
  recipe::add_markdown(reading, world.text(own_file, limits::recipe_bytes, "text"), own_file, {{inches(1), inches(1)}},
                       prose);
  for (const recipe::Passage& passage : prose.passages) require_sound(passage);
  for (const Diagnostic& warning : mistakes.finish())
    require(files::is_utf8(to_string(warning)), "a warning is valid text", to_string(warning));
  // Setting type is slower than reading, so one passage stands for all.
  if (!prose.empty())
    require_real_size(
        frame::paragraph(prose.passages.back().words, book.edition.style(edition::Type::body), inches(2)));
}

void use_edition(const edition::Edition& edition) {
  static const Puzzle puzzle = notation::Reader("3:a_3aab_,s1d3a5m6").next()->puzzle;
  const Length cell = graphics::smallest_cell(puzzle, graphics::Detail::puzzle, edition);
  require_real_size(graphics::draw_puzzle(puzzle, cell * 1.1, edition));
  require_real_size(frame::line(edition.language.kind({puzzle.kind}), edition.style(edition::Type::heading)));
}

void use_theme(World& world) {
  edition::Edition edition = usual_edition();
  edition.theme = edition::load_theme(world, own_file);
  edition.ink = edition::Ink::colour;
  use_edition(edition);
}

void use_printer(World& world) {
  edition::Edition edition = usual_edition();
  edition.printer = edition::load_printer(world, own_file);
  const edition::Printer& paperback = edition.printer;
  for (const edition::Printer* printer : {&paperback, paperback.hardcover.get()}) {
    if (printer == nullptr) continue;
    require(!printer->stocks.empty() && printer->offers(printer->default_paper),
            "a printer has a usual stock and size");
    for (const edition::Stock& stock : printer->stocks) {
      const int pages = printer->most_pages(printer->default_paper, stock.id);
      const Length spine = printer->spine(pages, stock.id).value_or(Length{});
      require(pages >= 0 && spine.pt >= 0 && printer->gutter(pages).pt >= 0, "a printer's measures are not negative");
    }
  }
  use_edition(edition);
}

void use_language(World& world) {
  edition::Edition edition = usual_edition();
  edition.language = words::Language::load(world, own_file);
  for (const words::Audience audience : {words::Audience::adults, words::Audience::children}) {
    const words::Language language = edition.language.addressing(audience);
    for (const int count : {1, 2, 13}) {
      const std::string said = language.say("book.puzzles", {{"count", count}, {"first", 1}, {"last", count}});
      require(files::is_utf8(said + language.long_date(*Date::of(2027, 1, count))), "a sentence is valid text", said);
    }
  }
  use_edition(edition);
}

void use_font(World& world) {
  const frame::Font font = frame::load_font(world, own_file);
  require(files::is_utf8(frame::family_of(font)), "a font's name is valid text");
  require(std::isfinite(frame::figure_height(font)), "a font's figures have a height");
}

void read_own_file(const std::string& input) {
  const auto [sort, bytes] = head_and_rest(input);
  InputWorld world(bytes);
  if (sort == "markdown") use_markdown(world);
  if (sort == "theme") use_theme(world);
  if (sort == "printer") use_printer(world);
  if (sort == "language") use_language(world);
  if (sort == "font") use_font(world);
  if (world.files_read().empty()) throw Error(Failure::bad_input, "there is no such sort of file");
}

}  // namespace
}  // namespace cagepress::fuzzing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return cagepress::fuzzing::feed(data, size, cagepress::fuzzing::read_own_file);
}
