#include <nlohmann/json.hpp>

#include "app/api/editing/recipe_text.hpp"
#include "app/api/session.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace cagepress::testing::recipe_mistakes {
namespace {

using api::Json;

Json one_mistake(const Diagnostic& diagnostic, const std::string& file, const std::string& text) {
  return api::as_mistakes({diagnostic}, file, text).at(0);
}

// Null if the recipe passes its check.
Json first_mistake(const Scratch& folder, const std::string& text) {
  const std::filesystem::path file = folder.write("r.yaml", text);
  try {
    api::Session(file).check();
    return nullptr;
  } catch (const Error& error) {
    return one_mistake(error.diagnostics().front(), file.string(), text);
  }
}

// The recipe after each remedy, for a mistake at a line of it.
std::vector<std::string> cured(const std::string& text, int line, const std::string& hint) {
  std::vector<std::string> texts;
  const Json mistake = one_mistake({"wrong", hint, {"r.yaml", line}}, "r.yaml", text);
  for (const Json& remedy : mistake["remedies"]) texts.push_back(api::edited(text, remedy["edits"]));
  return texts;
}

TEST_CASE("a refused recipe shows where, and passes after its first remedy") {
  const std::string small = "kind: sudoku\nsize: 4\ncount: 1\ntechniques: no\n";
  const std::vector<std::pair<std::string, std::string>> refused{
      {"size: 4\ncount: 1\ntechniques: no\n", R"(["kind"])"},
      {"techniques: no\nchapters:\n  - size: 4\n    count: 1\n", R"(["chapters",0])"},
      {small + "Levle: easy  # c\n", R"(["Levle"])"},
      {small + "level: hard\n", R"(["level"])"},
      {small + "level: 2\n", R"(["level"])"},
      {small + "difficulty: 3 to 1\n", R"(["difficulty"])"},
      {small + "format: pdf, svgg\n", R"(["format"])"},
      {small + "hide: [“notes”, level]\n", R"(["hide",1])"},
      {small + "caption: \"No. {nubmer}\"\n", R"(["caption"])"},
      {small + "max-clue: 4\n", R"(["max-clue"])"},
      {small + "dpi: 99999\n", R"(["dpi"])"},
      {small + "margins: {top: 0.5}\n", R"(["margins","top"])"},
      {small + "margins: {trim: a5}\n", R"(["margins","trim"])"},
      {small + "ink: purple\n", R"(["ink"])"},
      {"kind: sudoku\ncount: 1\ntechniques: no\nper-page: 12\npaper: a5\n", R"(["per-page"])"},
      {"kind: sudoku\nsize: 4\ndates: 2027-01-05 to 2027-01-04\n", R"(["dates"])"},
      {"kind: sudoku\nsize: 4\ndates: 2027-01-04 to 2027-01-05\nlevel: {mon: easy, tue: hard}\n", R"(["level","tue"])"},
  };
  const Scratch folder;
  for (const auto& [text, path] : refused) {
    const Json mistake = first_mistake(folder, text + "seed: 1\n");
    INFO(text << mistake.dump());
    REQUIRE(mistake.is_object());
    CHECK(mistake["path"].dump() == path);
    REQUIRE(!mistake["remedies"].empty());
    CHECK(first_mistake(folder, api::edited(text + "seed: 1\n", mistake["remedies"][0]["edits"])).dump() == "null");
  }
}

TEST_CASE("a mistake in another file belongs to the value that names it, and its hint is not for the recipe") {
  const Scratch folder;
  folder.write("lists/class.csv", "name,size,level\nAnn,4,hard\n");
  const Json mistake = first_mistake(folder, "kind: sudoku\npupils: lists/class.csv\n");
  CHECK(mistake["path"] == Json::array({"pupils"}));
  CHECK(mistake["line"] == 2);
  CHECK(has(mistake["hint"].get<std::string>(), "try `level: easy`"));
  CHECK(mistake["remedies"].empty());
}

TEST_CASE("a mistake with no position belongs to the one key that it names") {
  const auto path = [](const std::string& message) {
    return one_mistake({message}, "r.yaml", "seed: 1\n")["path"].dump();
  };
  CHECK(path("`printer: kdp` needs more") == R"(["printer"])");
  CHECK(path("`spine` is wrong") == R"(["cover","spine"])");
  CHECK(path("`paper` and `ink` clash") == "null");
  CHECK(one_mistake({"broken", "remove it", {"r.yaml", 1}}, "r.yaml", "a: [")["path"].is_null());
}

TEST_CASE("each setting of a hint goes where the hint says") {
  using Texts = std::vector<std::string>;
  const std::string book = "chapters: [{size: 4}, {size: 6}]\n";
  CHECK(cured(book, 0, "try `paper: a4`, or `per-page: 2` in chapter 2 with `count: 9` in each chapter") ==
        Texts{"paper: a4\n" + book, "chapters: [{size: 4, count: 9}, {size: 6, count: 9, per-page: 2}]\n"});
  CHECK(cured(book, 0, "try `size: 9` in chapters 1 and 2 with `ink: black`, `dpi: 72` and `seed: 1`") ==
        Texts{"seed: 1\nink: black\ndpi: 72\nchapters: [{size: 9}, {size: 9}]\n"});
  CHECK(cured("", 0, "try `dpi: 72`, `ink: black` or `paper: a4`; also add `seed: 5`, since so") ==
        Texts{"seed: 5\ndpi: 72\n", "seed: 5\nink: black\n", "seed: 5\npaper: a4\n"});
  CHECK(cured("chapters:\n  - level: hard\n", 2, "try `size: 6` with `paper: a4`") ==
        Texts{"paper: a4\nchapters:\n  - size: 6\n    level: hard\n"});
  CHECK(cured("level: hard\nchapters: [{size: 4}]\n", 1, "try `size: 6`") ==
        Texts{"level: hard\nchapters: [{size: 6}]\n"});
  CHECK(cured("kind: sudoku\npupils: [Ann, {kind: killer}]\n", 0, "try `size: 6` for killer") ==
        Texts{"kind: sudoku\npupils: [Ann, {kind: killer, size: 6}]\n"});
  CHECK(
      cured("hide: [notes, openers]\nparts: [puzzles]\n", 1, "take `notes` out of `hide`, or add `title` to `parts`") ==
      Texts{"hide: [openers]\nparts: [puzzles]\n", "hide: [notes, openers]\nparts: [puzzles, title]\n"});

  const Diagnostic guess{"no spine", "try `cover: {spine: 1in}` (a guess, for a draft only)"};
  CHECK(one_mistake(guess, "r.yaml", "cover: {art: a.png}\n")["remedies"].dump() ==
        R"([{"edits":[{"op":"set","path":["cover","spine"],"value":"1in"}],"note":"a guess, for a draft only"}])");
}

TEST_CASE("an example in a hint is no remedy, and nor is half of what it says") {
  for (const char* hint :
       {"give it a weekday, as in `size: {mon to fri: 6, sat: 9}`", "write `dates: FIRST to LAST`",
        "write `pupils: 28`, `pupils: [Ann, Bo]` or `pupils: class.csv`", "try another `size` or `seed`",
        "add a line such as `first-date: 2027-01-01` for a puzzle a day", "choose a darker one",
        "remove `size`, and make the kind `killer`", "try `count: 2` in chapter 3", "try `size: 4`"}) {
    INFO(hint);
    CHECK(cured("size: 4\n", 1, hint).empty());
  }
}

}  // namespace
}  // namespace cagepress::testing::recipe_mistakes
