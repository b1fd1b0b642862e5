#include "base/yaml/document.hpp"

#include "support/catch.hpp"

using namespace cagepress;
using testing::error_of;
using testing::has;

namespace {

std::string outline(const yaml::Node& node) {
  if (node.is_text() || node.is_empty()) return "<" + node.text + ">";
  std::string text;
  for (const yaml::Node& child : node.children) text += child.key + outline(child);
  return node.is_list() ? "[" + text + "]" : "{" + text + "}";
}

// The tree, and then any warnings.
std::string reading(const std::string& text) {
  yaml::Mistakes mistakes;
  std::string result = outline(yaml::parse(text, "r.yaml", mistakes));
  for (const Diagnostic& warning : mistakes.finish()) result += "\n" + to_string(warning);
  return result;
}

std::string yaml_error(const std::string& text) {
  return error_of([&] { reading(text); });
}

}  // namespace

TEST_CASE("values are the text that was typed") {
  CHECK(reading("a: 010\nb: no\nc: null\nd: 1e3\ne: 12:30\nf:\n") == "{a<010>b<no>c<null>d<1e3>e<12:30>f<>}");
  CHECK(reading("a: [+, -, *, /]") == "{a[<+><-><*></>]}");
  CHECK(reading("a:\n  - +\n  - -\n  - *\n") == "{a[<+><-><*>]}");
  CHECK(reading("a: Kakuro: The Book\nb: *Very* hard\nc: 100% logic") ==
        "{a<Kakuro: The Book>b<*Very* hard>c<100% logic>}");
  CHECK(reading("a: #1f3a5f\nb: {c: Ready?, d: [#fff, navy]}") == "{a<#1f3a5f>b{c<Ready?>d[<#fff><navy>]}}");
}

TEST_CASE("curly quotes around a value are quotes, and within it are text") {
  CHECK(reading("a: “Sudoku #1”\nb: [‘x, y’, „z“]\nc: Ann’s “best” book") ==
        "{a<Sudoku #1>b[<x, y><z>]c<Ann’s “best” book>}");
}

TEST_CASE("marks, line ends and pasted spaces change nothing") {
  const std::string clean = reading("a: 1\nb:\n  - c: 2\n");
  CHECK(reading("\xEF\xBB\xBF"
                "a: 1\r\nb:\r\n  - c: 2") == clean);
  CHECK(reading("```yaml\na: 1\nb:\n  - c: 2\n```\n") == clean);
  CHECK(reading("kind:sudoku\navoid:\n  - http://x\n  - C:\\x") == "{kind<sudoku>avoid[<http://x><C:\\x>]}");
  CHECK(reading("---\na: 1\rb:\r  - c: 2\r") == clean);
  CHECK(reading("a:\t1  \nb:\n\u00A0\u00A0- c:\u00A02\n...\n") == clean);
}

TEST_CASE("a hash that cuts a title short is a warning, and an ordinary comment is not") {
  CHECK(has(reading("title: Sudoku #1"), "r.yaml:1:15: warning: `#` starts a comment, so this reads as `Sudoku`"));
  CHECK(reading("title: Sudoku # the first") == "{title<Sudoku>}");
}

TEST_CASE("broken YAML is refused at its line, with what to type") {
  CHECK(has(yaml_error("per-page: 1\nb: 2\nPer Page: 3"), "r.yaml:3:1: error: `Per Page` is already set on line 1"));
  CHECK(has(yaml_error("a:\n\t- b"), "r.yaml:2:1: error: this line is indented with a tab"));
  CHECK(has(yaml_error("a: \"open\nb: 2"), "r.yaml:1:4: error: this quotation mark is never closed"));
  CHECK(has(yaml_error("a: [1, 2\nb: 2"), "this bracket is never closed"));
  CHECK(has(yaml_error("a: \"C:\\users\""), "single quotes"));
  CHECK(has(yaml_error("a: 1\n---\nb: 2"), "r.yaml:3:1: error: this is outside the document"));
  CHECK(has(yaml_error("a: &x [1]\nb: [*x, *x]"), "anchors"));
}

TEST_CASE("nesting stops at 32 deep, in brackets or by indentation") {
  CHECK(yaml_error(std::string(32, '[') + std::string(32, ']')).empty());
  CHECK(has(yaml_error(std::string(33, '[') + std::string(33, ']')), "limit of 32"));
  CHECK(has(yaml_error(std::string(500'000, '[')), "limit of 32"));
  std::string indented;
  for (int depth = 0; depth < 40; ++depth) indented += std::string(depth, ' ') + "a:\n";
  CHECK(has(yaml_error(indented), "limit of 32"));
}
