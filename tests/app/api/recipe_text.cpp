#include "app/api/editing/recipe_text.hpp"

#include <array>
#include <nlohmann/json.hpp>

#include "base/random.hpp"
#include "base/text.hpp"
#include "support/catch.hpp"
#include "support/world.hpp"

namespace cagepress::testing::recipe_texts {
namespace {

using api::Json;

std::string after(const std::string& text, const std::string& edits) {
  return api::edited(text, Json::parse("[" + edits + "]"));
}

std::string setting(const std::string& text, const std::string& path, const std::string& value) {
  return after(text, R"({"op": "set", "path": )" + path + R"(, "value": )" + value + "}");
}

std::string removing(const std::string& text, const std::string& path) {
  return after(text, R"({"op": "remove", "path": )" + path + "}");
}

TEST_CASE("an untidy recipe shows the values that the reader sees") {
  CHECK(api::values_of("Per Page: 4\nKIND:Sudoku\ntitle: Kakuro: Book One\nauthor: “No”\nhints: On\nyear:\n"
                       "cover: {blurb: Short, sweet, colors: [#ff0000]}\noperations: [+, -, *, /]\nformat: PDF, svg\n"
                       "closing: >\n  One\n  two\n\n  Three\nOdd Key: Yes\n")
            .dump() ==
        R"({"per-page":"4","kind":"sudoku","title":"Kakuro: Book One","author":"No","hints":"yes","year":null,)"
        R"("cover":{"blurb":"Short, sweet","colours":["#ff0000"]},"operations":["add","subtract","multiply","divide"],)"
        R"("format":["pdf","svg"],"closing":"One two\n\nThree\n","Odd Key":"Yes"})");
  CHECK(api::values_of("# Nothing yet\n") == Json::object());
  CHECK(api::values_of("- a\n").is_null());
  CHECK(api::values_of("title: [a\n").is_null());
}

TEST_CASE("an edit keeps the user's spelling, and one that changes nothing keeps every byte") {
  CHECK(setting("Per Page: 4\n", R"(["per-page"])", "6") == "Per Page: 6\n");
  CHECK(setting("cover: {colors: [red]}\n", R"(["cover", "colours", 0])", R"("navy")") == "cover: {colors: [navy]}\n");
  CHECK(setting("KIND: Sudoku\nhints: On", R"([])", R"({"kind": "sudoku", "hints": true})") ==
        "KIND: Sudoku\nhints: On");
  CHECK(removing("kind: sudoku", R"(["cover", "art"])") == "kind: sudoku");
}

TEST_CASE("a new key goes beside its neighbours, and before the chapters") {
  const std::string book = "title: T\npaper: a5\ntheme: modern\n\nchapters:\n  - kind: sudoku\n";
  CHECK(has(setting(book, R"(["printer"])", R"("kdp")"), "paper: a5\nprinter: kdp\ntheme"));
  CHECK(has(setting(book, R"(["author"])", R"("A")"), "title: T\nauthor: A\npaper"));
  CHECK(has(setting(book, R"(["cover", "design"])", R"("bold")"), "modern\ncover:\n  design: bold\n\nchapters"));
  CHECK(has(setting(book, R"(["chapters", 0, "title"])", R"("One")"), "  - title: One\n    kind: sudoku\n"));
}

TEST_CASE("a single value grows into a map or a list, and an emptied one goes") {
  CHECK(setting("cover: yes\n", R"(["cover", "design"])", R"("bold")") == "cover:\n  design: bold\n");
  CHECK(setting("pupils: [Ann]\n", R"(["pupils", 0, "size"])", "4") == "pupils: [{name: Ann, size: 4}]\n");
  CHECK(setting("closing: Bye\n", R"(["closing", "title"])", R"("End")") == "closing:\n  title: End\n  text: Bye\n");
  CHECK(after("format: pdf\n", R"({"op": "insert", "path": ["format", 0], "value": "svg"})") == "format: [svg, pdf]\n");
  CHECK(after("", R"({"op": "insert", "path": ["hide"], "value": "notes"})") == "hide: [notes]\n");
  CHECK(removing("cover:\n  art: a.png\n", R"(["cover", "art"])") == "cover: yes\n");
  CHECK(removing("seed: 1\nmargins: {top: 1in}\n", R"(["margins", "top"])") == "seed: 1\n");
  CHECK(removing("chapters:\n  - size: 4\n", R"(["chapters", 0, "size"])") == "chapters:\n  - {}\n");
}

TEST_CASE("setting a whole list keeps the comments of the items that stay") {
  CHECK(setting("pupils:\n  - Ann  # a\n  - Bo   # b\n  - Cy\n", R"(["pupils"])", R"(["Bo", "Di", "Ann"])") ==
        "pupils:\n  - Bo   # b\n  - Di\n  - Ann  # a\n");
}

TEST_CASE("paragraphs stay apart when their brackets open into a block") {
  CHECK(setting("closing: {text: \"One\\nTwo\"}\n", R"(["closing", "title"])", R"("A\r\nB")") ==
        "closing:\n  title: |-\n    A\n    B\n  text: \"One\\nTwo\"\n");
}

TEST_CASE("paragraphs are shown apart however they were typed") {
  for (const std::string typed : {"|-\n  One\n\n  Two", ">-\n  One\n\n  Two", "'One\n\n  Two'", R"("One\nTwo")"})
    CHECK(api::values_of("text: " + typed + "\n")["text"] == "One\n\nTwo");
}

TEST_CASE("a malformed edit says what is wrong") {
  const auto refusal = [](const std::string& edit) {
    return error_of([&] { after("hide: [notes]\nseed: 1\n", edit); });
  };
  CHECK(has(refusal(R"({"op": "set", "path": ["title"], "value": "a\u0007"})"), "holds U+0007"));
  CHECK(has(refusal(R"({"op": "set", "path": ["title"]})"), "has no `value`"));
  CHECK(has(refusal(R"({"op": "set", "path": ["hide", 2], "value": "x"})"), "past the end"));
  CHECK(has(refusal(R"({"op": "set", "path": ["hide", -1], "value": "x"})"), "a position from 0"));
  CHECK(has(refusal(R"({"op": "move", "path": ["hide", 0], "to": 1})"), "past the end"));
  CHECK(has(refusal(R"({"op": "rename", "path": ["hide"], "to": "Seed"})"), "twice"));
  CHECK(has(refusal(R"({"op": "copy", "path": ["hide"]})"), "is none of"));
}

// It has a q, so that it is never one of a key's choices.
std::string awkward_text(Random& random, bool commas) {
  constexpr std::array pieces{"a",  " ", "#", " #x", ": ",  ":",   "\"",     "'",    "“",       "”",  "’", "*",
                              "- ", "{", "}", "[",   "]",   "\n",  "\n\n",   "\t",   "😀",       "\\", "|", ">",
                              "&",  "!", "?", "~",   "---", "```", "\u00A0", "#fff", "title: ", ","};
  std::string text;
  const int letter = random.below(4);
  for (int i = random.between(letter, 4); i >= 0; --i)
    text += i == letter ? "q" : pieces.at(random.below(static_cast<int>(pieces.size()) - (commas ? 0 : 1)));
  return text;
}

// One random edit, which is also made to `values`. `drops` says that it takes away a value that may have comments.
Json random_edit(Json& values, Random& random, bool& drops) {
  Json path = Json::array();
  Json* holder = &values;
  for (bool deeper = true; deeper;) {
    const int position = holder->empty() ? 0 : random.below(static_cast<int>(holder->size()));
    const auto entry = std::next(holder->begin(), position);
    deeper = !holder->empty() && entry->is_structured() && random.percent(80);
    path.push_back(holder->is_array()                                   ? Json(position)
                   : holder->empty() || (!deeper && random.percent(30)) ? Json("label")
                                                                        : Json(entry.key()));
    if (deeper) holder = &*entry;
  }
  const std::string text = awkward_text(random, holder->is_array() || path.back() == "label" || path.back() == "title");
  Json value = random.percent(70) ? Json(text) : random.percent(50) ? Json::array({text, "q"}) : Json{{"label", text}};
  const int choice = random.below(4);
  if (holder->is_object()) {
    const std::string key = path.back();
    drops = choice == 0 && holder->size() > 1;
    if (drops) {
      holder->erase(key);
      return {{"op", "remove"}, {"path", path}};
    }
    drops = (*holder)[key].is_structured();
    (*holder)[key] = value;
    return {{"op", "set"}, {"path", path}, {"value", value}};
  }
  const auto item = holder->begin() + path.back().get<int>();
  drops = choice == 0 && holder->size() > 1;
  if (choice > 1 || holder->size() < 2) {
    holder->insert(item, value);
    return {{"op", "insert"}, {"path", path}, {"value", value}};
  }
  value = *item;
  holder->erase(item);
  if (drops) return {{"op", "remove"}, {"path", path}};
  const int to = random.between(0, static_cast<int>(holder->size()));
  holder->insert(holder->begin() + to, value);
  return {{"op", "move"}, {"path", path}, {"to", to}};
}

TEST_CASE("random edits read back as they were meant, and keep the comments") {
  Random random(19);
  for (const char* folder : {"books", "templates/starters", "tests/fuzz/seeds/edits"}) {
    for (const std::filesystem::path& file : disk().list(folder)) {
      if (file.extension() != ".yaml") continue;
      std::string text = disk().text(file, 1 << 20, "recipe");
      Json values = api::values_of(text);
      for (int round = 0; round < (folder[0] == 'b' ? 6 : 30); ++round) {
        bool drops = false;
        const Json edit = random_edit(values, random, drops);
        const std::string result = api::edited(text, Json::array({edit}));
        INFO(text << edit.dump() << '\n' << result);
        REQUIRE(nlohmann::json::parse(api::values_of(result).dump()) == nlohmann::json::parse(values.dump()));
        std::vector<std::string_view> lost;
        for (const std::string_view line : split(text, '\n')) {
          const std::string_view comment = line.substr(std::min(line.rfind("# "), line.size()));
          if (comment.size() > 3 && !has(line, "q") && !has(result, comment)) lost.push_back(comment);
        }
        REQUIRE((drops || lost.empty()));
        text = result;
      }
    }
  }
}

}  // namespace
}  // namespace cagepress::testing::recipe_texts
