#include "output/web/contents.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>
#include <map>

#include "output/web/encode.hpp"
#include "puzzles/logic/combinations.hpp"
#include "puzzles/notation/json.hpp"
#include "words/explain/passages.hpp"
#include "words/explain/rules.hpp"

namespace cagepress::web {
namespace {

using notation::JsonLine;
using recipe::Use;
using words::Language;

// FNV-1a. Players' saves are filed under it, so it must not change between versions.
std::string identity_hash(std::string_view text) {
  std::uint64_t state = 0xcbf29ce484222325;
  for (const unsigned char byte : text) state = (state ^ byte) * 0x100000001b3;
  return fmt::format("{:016x}", state);
}

std::string identity_of(const Puzzle& puzzle) {
  std::string clues = fmt::format("{} {} {} {}", id_of(puzzle.kind), puzzle.rows, puzzle.cols, puzzle.box_rows);
  for (const Cage& cage : puzzle.cages) {
    clues += fmt::format(" {}{}{}", cage.target, sign_of(cage.operation), json_numbers(cage.cells));
  }
  return identity_hash(clues + json_numbers(puzzle.givens));
}

/// Its target; its operation, or `>` for a run across; then the strides of its cells.
std::string cage_json(const Puzzle& puzzle, int index) {
  const Cage& cage = puzzle.cages[index];
  const bool across = puzzle.kind == Kind::kakuro && runs_across(puzzle, index);
  const char form = across ? '>' : cage.cells.size() == 1 ? '=' : sign_of(cage.operation);
  return fmt::format("[{},\"{}\",{}", cage.target, form, json_numbers(strides(cage.cells)).substr(1));
}

std::string signs_json(const Language& language) {
  JsonLine signs;
  for (const Operation operation : {Operation::add, Operation::subtract, Operation::multiply, Operation::divide}) {
    signs.text(std::string(1, sign_of(operation)), language.sign(operation));
  }
  return signs.str();
}

/// The clues that can be made in only one way, by the number of cells.
std::string table_json(Operation operation, const words::Rules& rules, const Language& language) {
  const Digit top = *rules.tops.begin();
  const int most_cells = rules.kind == Kind::calcudoku ? std::min(4, top - 1) : top;
  std::vector<std::string> rows;
  for (int cells = 2; cells <= most_cells; ++cells) {
    const std::vector<logic::Forced> forced = logic::forced_combinations(operation, cells, top);
    if (forced.empty()) continue;
    const std::string clues = json_list(forced, [](const logic::Forced& clue) {
      return JsonLine().number("target", clue.target).raw("digits", json_numbers(clue.digits)).str();
    });
    rows.push_back(JsonLine().number("cells", cells).raw("clues", clues).str());
  }
  const std::string sign = rules.kind == Kind::calcudoku ? language.sign(operation) : "";
  return JsonLine().text("sign", sign).raw("rows", json_list(rows, std::identity())).str();
}

std::string help_json(const Puzzle& puzzle, const words::Rules& rules, const Language& language) {
  std::vector<std::string> tables;
  for (const Operation operation : {Operation::add, Operation::multiply}) {
    const bool summed = operation == Operation::add && (rules.kind == Kind::killer || rules.kind == Kind::kakuro);
    if (summed || rules.operations.contains(operation) || rules.operations.contains(Operation::hidden)) {
      tables.push_back(table_json(operation, rules, language));
    }
  }
  return JsonLine()
      .text("brief", words::rules_in_brief(language, rules))
      .texts("rules", words::rules_in_full(language, rules))
      .text("legend", words::cell_legend(puzzle.kind, language))
      .raw("tables", json_list(tables, std::identity()))
      .str();
}

/// The heading that a puzzle is listed under: its chapter, month or pupil. Empty in a book of one untitled chapter.
std::string group_title(const recipe::Recipe& recipe, int group, const Language& language) {
  if (recipe.use() == Use::column) {
    const Date date = recipe.column().issues[group].date;
    return words::capitalised(
        language.say("player.list.month", {{"month", language.month(date.month())}, {"year", date.year()}}));
  }
  const bool book = recipe.use() == Use::book;
  const std::string& title = book ? recipe.book().chapters[group].title : recipe.worksheets().pupils[group].name;
  if (!title.empty() || (book && recipe.book().chapters.size() == 1)) return title;
  return language.say(book ? "player.list.chapter" : "player.list.sheet", {{"number", group + 1}});
}

class ContentsWriter {
 public:
  explicit ContentsWriter(const recipe::Recipe& recipe)
      : recipe_(recipe), language_(edition::language_of(recipe.edition)) {}

  std::string write(std::span<const Numbered> puzzles) {
    const std::string list = json_list(puzzles, [&](const auto& numbered) { return puzzle_json(numbered); });
    return JsonLine()
        .text("id", identity_hash(recipe_.name + "\n" + recipe_.title))
        .raw("words", words_json())
        .raw("signs", signs_json(language_))
        .texts("groups", groups_)
        .raw("helps", json_list(helps_, std::identity()))
        .raw("puzzles", list)
        .str();
  }

 private:
  std::string words_json() const {
    constexpr std::string_view prefix = "player.";
    JsonLine words;
    for (const std::string& key : Language().keys(prefix))
      words.text(key.substr(prefix.size()), language_.pattern(key));
    return words.text("cell-name", language_.pattern("terms.cell"))
        .text("hint.mistake", language_.pattern("steps.mistake"))
        .str();
  }

  std::int64_t group_of(const Numbered& numbered) {
    const std::string title = group_title(recipe_, numbered.group, language_);
    const bool by_month = recipe_.use() == Use::column;
    if (groups_.empty() || (by_month ? title != groups_.back() : numbered.group != last_group_))
      groups_.push_back(title);
    last_group_ = numbered.group;
    return std::ssize(groups_) - 1;
  }

  std::int64_t help_of(const Puzzle& puzzle) {
    const words::Rules rules = words::rules_of(puzzle);
    const std::int64_t index = std::find(rules_.begin(), rules_.end(), rules) - rules_.begin();
    if (index == std::ssize(rules_)) {
      rules_.push_back(rules);
      helps_.push_back(help_json(puzzle, rules, language_));
    }
    return index;
  }

  std::string puzzle_json(const Numbered& numbered) {
    const Puzzle& puzzle = numbered.verified.puzzle();
    const std::string identity = identity_of(puzzle);
    // Pupils may share a puzzle, and a tablet, without sharing their work.
    const int copy = ++copies_[identity];
    JsonLine line;
    line.text("id", copy == 1 ? identity : fmt::format("{}-{}", identity, copy)).number("number", numbered.number);
    line.number("group", group_of(numbered)).number("help", help_of(puzzle));
    if (recipe_.use() == Use::column) {
      const Date date = recipe_.column().issues[numbered.group].date;
      line.text("date", date.iso()).text("day", language_.long_date(date));
    }
    if (!puzzle.name.empty()) line.text("name", puzzle.name);
    line.text("kind", id_of(puzzle.kind)).text("kindName", language_.kind(puzzle.kind));
    line.number("rank", static_cast<int>(numbered.level)).text("level", language_.level(puzzle.kind, numbered.level));
    line.number("rows", puzzle.rows).number("cols", puzzle.cols);
    if (has_boxes(puzzle.kind)) line.raw("box", json_numbers(std::array{puzzle.box_rows, puzzle.box_cols}));
    if (!puzzle.givens.empty()) line.raw("givens", json_numbers(puzzle.givens));
    std::vector<std::string> cages(puzzle.cages.size());
    for (int index = 0; index < std::ssize(cages); ++index) cages[index] = cage_json(puzzle, index);
    return line.raw("cages", json_list(cages, std::identity())).str();
  }

  const recipe::Recipe& recipe_;
  Language language_;
  std::vector<std::string> groups_;
  int last_group_ = 0;
  std::vector<words::Rules> rules_;
  std::vector<std::string> helps_;
  std::map<std::string, int> copies_;
};

}  // namespace

std::string contents_json(const recipe::Recipe& recipe, std::span<const Numbered> puzzles) {
  return ContentsWriter(recipe).write(puzzles);
}

}  // namespace cagepress::web
