#include "app/api/tasks.hpp"

#include <regex>
#include <string>
#include <vector>

#include "app/api/reference.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace cagepress::api {
namespace {

struct Heard {
  std::string results;
  std::vector<Diagnostic> diagnostics;
  std::vector<std::string> notes;

  Client client(bool json) {
    return {.json = json,
            .print = [this](std::string_view text) { results += text; },
            .report = [this](auto more) { diagnostics.insert(diagnostics.end(), more.begin(), more.end()); },
            .note = [this](std::string_view sentence) { notes.emplace_back(sentence); },
            .progress = [](const std::string&, int, int) {}};
  }
};

TEST_CASE("a client gets results, diagnostics and notes apart") {
  const testing::Scratch scratch;
  const std::string file = (scratch / "three.txt").string();
  scratch.write("three.txt", "1.34341221434321\n..343412..434321\n{\"kind\":\"futoshiki\"}\n");
  Heard heard;
  const PuzzleCounts counts = check_files({.paths = {file}}, true, heard.client(false));
  CHECK(counts.all == 3);
  CHECK(counts.unmet == 1);
  CHECK(counts.unreadable == 1);
  CHECK(heard.results.starts_with(file + ":1: 4×4 sudoku: unique"));
  REQUIRE(heard.diagnostics.size() == 1);
  CHECK(heard.diagnostics[0].place.line == 3);
  CHECK(heard.notes == std::vector<std::string>{"3 puzzles checked: 1 sound, 1 unsound, 1 unreadable."});
}

TEST_CASE("a score keeps both of its decimals in JSON") {
  Heard heard;
  generate_puzzles({.options = {.size = "4", .count = 40, .seed = 1}}, heard.client(true));
  CHECK(std::regex_search(heard.results, std::regex(R"("score":\d+\.\d0,)")));
}

TEST_CASE("a name matches in any letter case, and a slip is only near") {
  const std::vector<std::string> names{"build", "no-grade"};
  CHECK(match_name("No_Grade", names).exact);
  CHECK_FALSE(match_name("biuld", names).exact);
  CHECK(match_name("biuld", names).nearest == "build");
  CHECK_FALSE(match_name("", names).exact);
}

}  // namespace
}  // namespace cagepress::api
