// A program written against the headers of release 1.0. It names every function, field and enumerator, and must go on
// compiling and passing unedited. It writes in the folder `released-library`, under the current one.

#include <cagepress/cagepress.hpp>
#include <cagepress/error.hpp>
#include <cagepress/puzzle.hpp>
#include <fstream>
#include <iostream>
#include <iterator>

namespace released_1_0 {
namespace {

namespace cp = cagepress;
namespace fs = std::filesystem;

void expect(bool holds, const std::string& fact) {
  if (!holds) throw std::logic_error("no longer true: " + fact);
}

bool holds(const std::string& text, const std::string& part) { return text.find(part) != std::string::npos; }

std::string contents(const fs::path& file) {
  std::ifstream stream(file, std::ios::binary);
  return {std::istreambuf_iterator<char>(stream), {}};
}

cp::Error error_of(const std::function<void()>& call) {
  try {
    call();
  } catch (const cp::Error& error) {
    return error;
  }
  throw std::logic_error("a call that release 1.0 refused has succeeded");
}

cp::Puzzle calcudoku() {
  using cp::Operation;
  return {.kind = cp::Kind::calcudoku,
          .rows = 3,
          .cols = 3,
          .box_rows = 0,
          .box_cols = 0,
          .cages = {{.operation = Operation::add, .target = 3, .cells = {0, 1}},
                    {.operation = Operation::multiply, .target = 6, .cells = {2, 5}},
                    {.operation = Operation::subtract, .target = 1, .cells = {3, 6}},
                    {.operation = Operation::divide, .target = 3, .cells = {4, 7}},
                    {.operation = Operation::equal, .target = 1, .cells = {8}}},
          .givens = {1, 0, 0, 0, 0, 0, 0, 0, 0},
          .name = "Tuesday"};
}

cp::Grid answer() { return {1, 2, 3, 3, 1, 2, 2, 3, 1}; }
cp::Grid one_wrong_entry() { return {0, 2, 0, 0, 3, 0, 0, 0, 0}; }

cp::Puzzle sudoku(const cp::Grid& givens) {
  return {.kind = cp::Kind::sudoku, .rows = 4, .cols = 4, .box_rows = 2, .box_cols = 2, .givens = givens};
}

void generating() {
  for (const cp::Kind kind : {cp::Kind::calcudoku, cp::Kind::kakuro, cp::Kind::killer, cp::Kind::sudoku}) {
    const cp::GenerateReport report =
        cp::generate({.kind = kind, .size = "6", .level = "easy", .count = 2, .seed = std::uint64_t{7}, .jobs = 1});
    expect(report.seed == 7 && report.puzzles.size() == 2, "generate gives the seed and count asked for");
    const cp::GeneratedPuzzle& made = report.puzzles.front();
    expect(made.puzzle.kind == kind && made.puzzle.rows == 6 && made.puzzle.cols == 6, "kind and size are as asked");
    expect(made.puzzle != report.puzzles.back().puzzle, "puzzles are distinct");
    expect(cp::check(made.puzzle).solutions == std::vector<cp::Grid>{made.solution}, "the solution is the only one");
    const cp::Grade& grade = made.grade;
    expect(grade.level == (kind == cp::Kind::kakuro ? "gentle" : "easy"), "the level is as asked");
    expect(grade.score > 0.0 && !grade.techniques.empty(), "a grade has a score and techniques");
  }

  const cp::GenerateOptions daily{.kind = cp::Kind::calcudoku, .date = "2027-05-01", .settings = {"operations=add"}};
  const std::vector<cp::Cage> cages = cp::generate(daily).puzzles.at(0).puzzle.cages;
  expect(cages == cp::generate(daily).puzzles.at(0).puzzle.cages, "a date has one puzzle");
  for (const cp::Cage& cage : cages) {
    expect(cage.operation == (cage.cells.size() == 1 ? cp::Operation::equal : cp::Operation::add), "settings apply");
  }
}

void checking() {
  const cp::CheckReport report = cp::check(calcudoku());
  expect(report.verdict == cp::Verdict::unique && report.solutions.at(0) == answer(), "check finds the answer");
  expect(report.grade.has_value() && !report.mistakes.has_value(), "check grades by default");

  const cp::CheckOptions options{.grade = false, .entries = one_wrong_entry()};
  const cp::CheckReport marked = cp::check(calcudoku(), options);
  expect(!marked.grade.has_value() && marked.mistakes == 1, "check counts wrong entries");

  cp::Puzzle changed = calcudoku();
  changed.cages.at(1).operation = cp::Operation::hidden;
  expect(cp::check(changed).verdict == cp::Verdict::unique, "an operation may be hidden");
  changed.cages.at(0).target = std::int64_t{5};
  expect(cp::check(changed).verdict == cp::Verdict::none, "an impossible total is a verdict");

  const cp::CheckReport open = cp::check(sudoku({0, 0, 3, 4, 3, 4, 1, 2, 0, 0, 4, 3, 4, 3, 2, 1}));
  expect(open.verdict == cp::Verdict::multiple && open.solutions.size() == 2, "two answers are a verdict");
  expect(cp::CheckReport{}.verdict == cp::Verdict::unknown, "a verdict starts as unknown");
}

void explaining() {
  const cp::ExplainReport report = cp::explain(calcudoku());
  expect(!report.grade.level.empty() && !report.mistake.has_value(), "explain grades");
  cp::Grid grid = calcudoku().givens;
  for (const cp::ExplainedStep& step : report.steps) {
    expect(!step.technique.empty() && !step.text.empty(), "a step has a technique and words");
    for (const cp::CellDigit& placed : step.place) grid.at(placed.cell) = static_cast<std::uint8_t>(placed.digit);
    for (const cp::CellDigit& gone : step.remove) expect(answer().at(gone.cell) != gone.digit, "steps are sound");
  }
  expect(grid == answer(), "the steps reach the answer");

  const cp::ExplainOptions options{.hint = true, .entries = one_wrong_entry(), .language = "en"};
  expect(cp::explain(calcudoku(), options).mistake == cp::Cell{4}, "a hint points at a wrong entry");
  expect(cp::explain(calcudoku(), {.language = "de"}).steps.at(0).text != report.steps.at(0).text, "language applies");
}

void drawing() {
  const auto drawn = [](const fs::path& file, const cp::DrawOptions& options) {
    cp::draw(calcudoku(), file, options);
    return contents(file);
  };
  cp::draw(calcudoku(), "plain.svg");
  const std::string plain = contents("plain.svg");
  expect(holds(plain, "<svg"), "draw writes SVG");
  expect(drawn("other.svg", {.solution = true}) != plain, "solution applies");
  expect(drawn("other.svg", {.entries = one_wrong_entry()}) != plain, "entries apply");
  expect(drawn("other.svg", {.theme = "children"}) != plain, "theme applies");
  expect(drawn("other.svg", {.language = "de"}) != plain, "language applies");
  expect(drawn("plain.pdf", {}).starts_with("%PDF"), "draw writes PDF");
  expect(drawn("plain.eps", {}).starts_with("%!PS"), "draw writes EPS");
  expect(drawn("plain.png", {.width = "2in", .dpi = 50}).substr(16, 4) == std::string{0, 0, 0, 100},
         "a PNG of 2 in at 50 dpi is 100 pixels wide");
}

void building() {
  std::ofstream("book.yaml") << "title: Sudoku #1\nkind: sudoku\nsize: 4\ncount: 2\nseed: 1\ntechniques: no\n";
  const cp::BuildReport report = cp::build("book.yaml");
  expect(report.puzzles == 2 && report.pages > 2 && !report.summary.empty(), "build reports what it made");
  expect(fs::exists("book.lock") && fs::exists("out/book.pdf"), "build writes a lock, and into out");
  expect(report.warnings.at(0).warning, "a title cut short by a comment draws a warning");

  bool told = false;
  const cp::BuildOptions options{
      .output = "other",
      .reroll = {"2"},
      .settings = {},
      .jobs = 1,
      .progress = [&](const std::string& stage, int done, int total) { told |= !stage.empty() && done <= total; }};
  const std::vector<fs::path> files = cp::build("book.yaml", options).files;
  expect(told && files.size() == 2, "build tells its progress, and lists its files");
  for (const fs::path& file : files) expect(contents(file) != contents("out" / file.filename()), "reroll applies");
  cp::build("book.yaml", {.settings = {"format=html"}});
  expect(fs::exists("out/book.html"), "settings apply");
}

void failing() {
  std::ofstream("wrong.yaml") << "title: Wrong\nkind: kakro\n";
  const cp::Error error = error_of([] { cp::build("wrong.yaml"); });
  const cp::Diagnostic& said = error.diagnostics().at(0);
  const cp::Place& place = said.place;
  expect(error.failure() == cp::Failure::bad_input && !said.warning, "a misspelling is bad input");
  expect(holds(said.message, "kakro") && holds(said.hint, "kakuro"), "a diagnostic says what to type");
  expect(place.file == "wrong.yaml" && place.line == 2 && place.column == 7 && place.length == 5 &&
             place.text == "kind: kakro",
         "a diagnostic says where");
  const std::runtime_error& base = error;
  expect(holds(base.what(), cp::to_string(said)), "what() holds the diagnostics");

  expect(error_of([] { cp::explain(sudoku({})); }).failure() == cp::Failure::unmet, "explain needs one answer");
  expect(static_cast<int>(cp::Failure::unmet) == 1 && static_cast<int>(cp::Failure::bad_input) == 2,
         "failures are exit statuses");

  const cp::Place mine{.file = "mine.txt", .line = 3, .column = 1, .length = 2, .text = "ab"};
  const cp::Diagnostic own{.message = "odd", .hint = "even", .place = mine, .warning = false};
  const std::string printed = cp::Error(cp::Failure::unmet, std::vector{own}).what();
  expect(printed == cp::Error(cp::Failure::unmet, "odd", "even", mine).what(), "both constructors agree");
  expect(holds(printed, "mine.txt:3:1"), "an error prints its place");
  expect(cp::Error(cp::Failure::unmet, "odd").diagnostics().size() == 1, "hint and place are optional");
}

}  // namespace
}  // namespace released_1_0

int main() {
  try {
    std::filesystem::remove_all("released-library");
    std::filesystem::create_directory("released-library");
    std::filesystem::current_path("released-library");
    released_1_0::generating();
    released_1_0::checking();
    released_1_0::explaining();
    released_1_0::drawing();
    released_1_0::building();
    released_1_0::failing();
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << "\n";
    return 1;
  }
}
