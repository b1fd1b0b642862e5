#include "puzzles/notation/json.hpp"

#include <bit>
#include <map>

#include "puzzles/notation/puzzles.hpp"

namespace cagepress::testing {
namespace {

// lz-string's Base64 packing of ASCII text.
std::string lz_packed(const std::string& text) {
  std::string bits;
  const auto put = [&](std::size_t value, std::size_t width) {
    for (std::size_t bit = 0; bit < width; ++bit) bits += static_cast<char>((value >> bit) & 1U);
  };
  std::map<std::pair<std::size_t, char>, std::size_t> codes;  // A phrase and one more character. 0 is the empty phrase.
  std::size_t size = 3;
  std::size_t previous = 0;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t width = std::bit_width(size);
    const char first = text[at];
    const bool known = codes.contains({0, first});
    if (!known) codes[{0, first}] = size++;
    if (previous != 0) codes[{previous, first}] = size++;
    previous = codes[{0, text[at++]}];
    while (known && at < text.size() && codes.contains({previous, text[at]})) previous = codes[{previous, text[at++]}];
    put(known ? previous : 0, width);
    if (!known) put(first, 8);
  }
  put(2, std::bit_width(size));
  bits.append(5, 0);
  std::string packed;
  for (std::size_t at = 0; at + 6 <= bits.size(); at += 6) {
    int value = 0;
    for (const char bit : bits.substr(at, 6)) value = 2 * value + bit;
    packed += "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"[value];
  }
  return packed;
}

std::string fpuzzles_with(const std::string& fields, const std::string& second_cell = "{}") {
  return R"({"size":4,"grid":[[{"value":1,"given":true},)" + second_cell +
         R"(,{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]])" + fields + "}";
}

const std::string tiny_json =
    R"({"kind":"calcudoku","rows":3,"cols":3,"cages":[{"target":3,"op":"+","cells":[[0,0],[0,1]]}]})";

}  // namespace

TEST_CASE("puzzle JSON reads on one line, spread over lines or in a list") {
  const Puzzle puzzle = clues_in(tiny_json);
  CHECK(puzzle.cages == std::vector<Cage>{{Operation::add, 3, {0, 1}}});
  CHECK(clues_in("{\n  \"extra\": {\"a\": [1]},\n  " + tiny_json.substr(1)) == puzzle);
  CHECK(read_entries("[" + tiny_json + "," + tiny_json + "]").size() == 2);
  CHECK(read_entries("[\n" + tiny_json + ",\n" + tiny_json + "\n]\n").size() == 2);
}

TEST_CASE("faults in puzzle JSON are named") {
  const auto with = [](const std::string& from, const std::string& to) {
    return refusal_of(std::string(tiny_json).replace(tiny_json.find(from), from.size(), to));
  };
  CHECK(has(with("calcudoku", "futoshiki"), "`futoshiki`"));
  CHECK(has(with("[0,1]", "[0,3]"), "outside the grid"));
  CHECK(has(with("[0,1]", "[0,0]"), "two cages"));
  CHECK(has(with("\"+\"", "\"%\""), "`op`"));
  CHECK(has(with("\"target\":3", "\"target\":2.5"), "`target`"));
  CHECK(has(with("\"rows\":3", "\"diagonal\":true,\"rows\":3"), "`diagonal`"));
  CHECK(has(with("\"rows\":3", "\"solution\":[[1,2,3]],\"rows\":3"), "3 rows of 3"));
  CHECK(has(with("]}]}", "]}"), "ends too soon"));
}

TEST_CASE("JSON is valid whatever a name holds") {
  CHECK(notation::json_string("a\"b\\c\n\x01é") == R"("a\"b\\c\n\u0001é")");
  CHECK(notation::json_string("caf\xE9") == R"("caf?")");
}

TEST_CASE("control characters are spelled as in the locks of release 1.0") {
  CHECK(notation::json_string("\b\t\n\f\r") == R"("\u0008\u0009\n\u000c\u000d")");
  CHECK(notation::json_string("C:\\temp\\\t") == R"("C:\\temp\\\u0009")");
}

TEST_CASE("f-puzzles JSON gives the same puzzle bare and in either site's link") {
  const std::string json = fpuzzles_with(R"(,"title":"Mine","killercage":[{"cells":["R1C2","R2C2"],"value":"6"}])");
  const Puzzle puzzle = clues_in(json);
  CHECK(puzzle.kind == Kind::killer);
  CHECK(puzzle.cages == std::vector<Cage>{{.target = 6, .cells = {1, 5}}});
  CHECK(puzzle.givens == digits_of("1..............."));
  CHECK(only_entry(json).puzzle.name == "Mine");
  CHECK(clues_in("https://www.f-puzzles.com/?load=" + lz_packed(json)) == puzzle);
  CHECK(clues_in("https://sudokupad.app/fpuzzles" + lz_packed(json) + "?setting=1") == puzzle);
  CHECK(clues_in("https://f-puzzles.com/?load=N4%49" + lz_packed(json).substr(3)) == puzzle);
  CHECK(has(refusal_of("https://f-puzzles.com/?load=N4%zz" + lz_packed(json).substr(3)), "damaged"));
  CHECK(has(refusal_of("https://f-puzzles.com/?load=" + lz_packed(json).substr(0, 40)), "cut short"));
  CHECK(has(refusal_of("https://sudokupad.app/abc123"), "on a server"));
}

TEST_CASE("an f-puzzles digit that is not given is the player's") {
  CHECK(only_entry(fpuzzles_with("", R"({"value":2})")).entries == digits_of(".2.............."));
}

TEST_CASE("an f-puzzles rule that we do not model is refused by name, never dropped") {
  CHECK(has(refusal_of(fpuzzles_with(R"(,"thermometer":[{"lines":[]}],"diagonal+":true)")),
            "`thermometer` and `diagonal+`"));
  CHECK(has(refusal_of(fpuzzles_with(R"(,"ruleset":"Cells a knight's move apart differ.")")), "knight"));
  CHECK(has(refusal_of(fpuzzles_with("", R"({"region":3})")), "jigsaw"));
  CHECK(only_entry(fpuzzles_with(R"(,"antiknight":false,"arrow":[])")).ok());
}

TEST_CASE("a short link that unpacks past the limit is refused") {
  const std::string link = lz_packed(R"({"size":)" + std::string(1'100'000, ' ') + "4}");
  CHECK(link.size() < 4000);
  CHECK(has(refusal_of("https://f-puzzles.com/?load=" + link), "limit of 1 MB"));
}

}  // namespace cagepress::testing
