#include "base/yaml/edit.hpp"

#include "support/catch.hpp"

namespace cagepress::testing::yaml_edits {
namespace {

yaml::Node tree_of(const std::string& text) {
  yaml::Mistakes ignored;
  return yaml::parse(text, "r.yaml", ignored);
}

yaml::Node words(std::string text, std::string key = "") {
  return {.type = yaml::Node::Type::text, .text = std::move(text), .key = std::move(key), .keeps_lines = true};
}

std::string replacing(const std::string& text, const yaml::Route& route, const yaml::Node& value) {
  yaml::Editor editor(text, tree_of);
  editor.replace(route, value);
  return editor.text();
}

std::string inserting(const std::string& text, const yaml::Route& parent, std::size_t position,
                      const yaml::Node& value) {
  yaml::Editor editor(text, tree_of);
  editor.insert(parent, position, value);
  return editor.text();
}

std::string removing(const std::string& text, const yaml::Route& parent, std::size_t position) {
  yaml::Editor editor(text, tree_of);
  editor.remove(parent, position);
  return editor.text();
}

std::string moving(const std::string& text, std::size_t from, std::size_t to) {
  yaml::Editor editor(text, tree_of);
  editor.move({0}, from, to);
  return editor.text();
}

TEST_CASE("a comment keeps its column while there is room") {
  CHECK(replacing("a: one    # c\n", {0}, words("é")) == "a: é      # c\n");
  CHECK(replacing("a: one    # c\n", {0}, words("much longer")) == "a: much longer  # c\n");
  CHECK(replacing("a: “one”  # c\n", {0}, words("two")) == "a: two    # c\n");
  CHECK(inserting("a: [x]       # c\n", {0}, 1, words("y")) == "a: [x, y]    # c\n");
  CHECK(replacing("a: one  # c\nb: 2\n", {0}, words("x\ny\n")) == "a: |    # c\n  x\n  y\nb: 2\n");
}

TEST_CASE("text is quoted only where YAML needs it") {
  const auto typed = [](const std::string& text) { return replacing("a: 1\n", {0}, words(text)).substr(3); };
  CHECK(typed("It's 5:30, C# [sic] 😀") == "It's 5:30, C# [sic] 😀\n");
  CHECK(typed("Kakuro: Book One") == "\"Kakuro: Book One\"\n");
  CHECK(typed("\"Hi\", it's me") == "'\"Hi\", it''s me'\n");
  CHECK(typed("“Cages”") == "\"“Cages”\"\n");
  CHECK(typed("") == "\"\"\n");
  CHECK(typed(" x\ny") == "|2-\n   x\n  y\n");
  CHECK(replacing("a: [1]\n", {0, 0}, words("x, y")) == "a: [\"x, y\"]\n");
}

TEST_CASE("lines under a bar take in neither the comments nor the blank lines after them") {
  CHECK(replacing("a: 1\n    # c\nb: 2\n", {0}, words("x\ny")) == "a: |-\n  x\n  y\n# c\nb: 2\n");
  CHECK(replacing("a: 1\n\nb: 2\n", {0}, words("x\n\n")) == "a: |+\n  x\n\nb: 2\n");
}

TEST_CASE("new entries follow the indentation, spacing and brackets of their neighbours") {
  const yaml::Node item = tree_of("k: v\nl: w");
  CHECK(inserting("a:\n- k: 1\n\n- k: 2\n", {0}, 2, item) == "a:\n- k: 1\n\n- k: 2\n\n- k: v\n  l: w\n");
  CHECK(inserting("a:\n  - {k: 1}\n", {0}, 0, item) == "a:\n  - {k: v, l: w}\n  - {k: 1}\n");
  CHECK(replacing("a:\n    b: 1\nc: 2\n", {1}, item) == "a:\n    b: 1\nc:\n    k: v\n    l: w\n");
  CHECK(inserting("a: [\n  x,  # c\n  y\n]\n", {0}, 2, words("z")) == "a: [\n  x,  # c\n  y,\n  z\n]\n");
  CHECK(inserting("# Top\na: 1\n", {}, 0, words("v", "k")) == "# Top\nk: v\na: 1\n");
  CHECK(inserting("---\n...\n", {}, 0, words("v", "k")) == "---\nk: v\n...\n");
}

TEST_CASE("brackets open into a block for text of several lines") {
  CHECK(inserting("a: {b: 1,  # c\n    d: 2}\n", {0}, 2, words("x\ny\n", "e")) ==
        "a:         # c\n  b: 1\n  d: 2\n  e: |\n    x\n    y\n");
}

TEST_CASE("an item moves and goes with its comments, and a key leaves those above it") {
  const std::string list = "a:\n  # one\n  - x  # 1\n\n  # two\n  - y\n    # more\n\n  - z\nb: 1\n";
  CHECK(moving(list, 1, 0) == "a:\n  # two\n  - y\n    # more\n\n  # one\n  - x  # 1\n\n  - z\nb: 1\n");
  CHECK(removing(list, {0}, 1) == "a:\n  # one\n  - x  # 1\n\n  - z\nb: 1\n");
  CHECK(removing("a:\n  # - w\n  - x\n  - y\n", {0}, 0) == "a:\n  # - w\n  - y\n");
  CHECK(removing("a: 1\n# c: 3\nb: 2  # gone\n", {}, 1) == "a: 1\n# c: 3\n");
  CHECK(removing("a:\n  - b: 1\n    # c\n    d: 2\n", {0, 0}, 0) == "a:\n  # c\n  - d: 2\n");
  CHECK(moving("a: [+, -, *]\n", 2, 0) == "a: [*, +, -]\n");
}

TEST_CASE("a change that would read as something else is refused, and the text stays") {
  yaml::Editor editor("a: 1\na: 2\n", tree_of);
  CHECK(has(error_of([&] { editor.remove({}, 0); }), "cannot be made"));
  CHECK(editor.text() == "a: 1\na: 2\n");
}

}  // namespace
}  // namespace cagepress::testing::yaml_edits
