#include "base/files/decode.hpp"
#include "puzzles/notation/puzzles.hpp"
#include "support/scratch.hpp"
#include "support/world.hpp"

namespace cagepress::testing {

TEST_CASE("a bad item is reported with its line, and the rest are still read") {
  const std::vector<notation::Entry> entries =
      read_entries("# A mixed bag\n" + sudoku_cells + "\n" + sudoku_cells.substr(1) +
                   "\n{\"kind\": }\n3:a_3aab_,s1d3a5m6\n\n" + "\\ 4\\ 3\\\n\\3 _ _\n\\4 _ _\n");
  std::string summary;
  for (const notation::Entry& entry : entries) summary += std::to_string(entry.line) + (entry.ok() ? "+ " : "- ");
  CHECK(summary == "2+ 3- 4- 5+ 7+ ");
  CHECK(has(to_string(notation::diagnostics_of(entries[1], "bag.txt").at(0)), "bag.txt:3"));
}

TEST_CASE("any line ending works, or none, with or without a byte order mark") {
  const std::string start = GENERATE(as<std::string>(), "", "\xEF\xBB\xBF");
  const std::string end = GENERATE(as<std::string>(), "\n", "\r\n", "\r");
  const Scratch scratch;
  notation::Reader reader(
      notation::puzzle_file_text(testing::disk(), scratch.write("two.sdm", start + sudoku_cells + end + sudoku_cells)));
  CHECK(reader.next().value().puzzle == sudoku_with(sudoku_cells));
  CHECK(reader.next().value().line == 2);
  CHECK_FALSE(reader.next());
}

TEST_CASE("a file with no puzzle is an error, not an empty success") {
  CHECK(has(error_of([] { read_entries(""); }), "no puzzle"));
  CHECK(has(error_of([] { read_entries("# only a comment\n\n"); }), "no puzzle"));
}

TEST_CASE("input past a limit is refused, naming the limit") {
  CHECK(has(error_of([] { read_entries("\n" + std::string((1 << 20) + 1, '.'), "a"); }), "a:2"));
  CHECK(has(refusal_of(R"({"kind":"sudoku","rows":2000000000,"cols":2000000000})"), "limit of 16×16"));
  CHECK(has(refusal_of("https://puzz.link/p?kakuro/64/64/z"), "limit of 64×64"));
  CHECK(has(refusal_of("{\"a\":" + std::string(100'000, '[')), "limit of 32"));
  std::string tall = "\\ 3\\ 4\\\n";
  for (int row = 0; row < 500; ++row) tall += "\\3 _ _\n";
  CHECK(has(refusal_of(tall), "limit of 64×64"));
  std::string noise;
  for (int line = 0; line < 10'002; ++line) noise += "{}\n";
  CHECK(has(error_of([&] { read_entries(noise); }), "limit of 10000"));
}

TEST_CASE("the fuzzer's first inputs are all good, so that it starts inside each reader") {
  int count = 0;
  for (const auto& seed : std::filesystem::directory_iterator("tests/fuzz/seeds/puzzles")) {
    notation::Reader reader(notation::puzzle_file_text(testing::disk(), seed.path()));
    for (; const std::optional<notation::Entry> entry = reader.next(); ++count) {
      INFO(seed.path() << ":" << entry->line);
      INFO(entry->error);
      CHECK(entry->error.empty());
    }
  }
  CHECK(count > 20);
}

TEST_CASE("each example in the manual is one good puzzle") {
  const std::string manual = testing::disk().text("docs/formats.md", 1 << 20, "manual");
  int count = 0;
  for (const std::string fence : {"```text\n", "```json\n"}) {
    for (std::size_t at = manual.find(fence); at != std::string::npos; at = manual.find(fence, at), ++count) {
      at += fence.size();
      CHECK(clues_in(manual.substr(at, manual.find("```", at) - at)).rows > 0);
    }
  }
  CHECK(count == 11);
}

TEST_CASE("a form that cannot hold every clue says why") {
  const auto written = [](const std::string& text, const char* form) {
    return error_of([&] { notation::write_entry(only_entry(text), notation::parse_form(form)); });
  };
  CHECK(has(written("\\ 4\\ 3\\\n\\3 _ _\n\\4 _ _\n", "tatham"), "no Kakuro"));
  CHECK(has(written("3x2:1zi", "line"), "boxes are 3 rows"));
  CHECK(has(written("Calcudoku\naab\ncdb\ncdd\na=1 b=3 c=5 d=6\n", "keen"), "cannot hold"));
  CHECK(has(written("Killer\nabbb\nccdd\neeff\ngghh\na=1 b=9 c=7 d=3 e=3 f=7 g=7 h=3\n", "solo"), "only one cell"));
  CHECK(has(written(sudoku_cells, "jsno"), "`json`"));
  CHECK(written(sudoku_cells, "One Line").empty());
}

}  // namespace cagepress::testing
