#include "recipe/stored/lock.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "base/files/decode.hpp"
#include "base/limits.hpp"
#include "base/stop.hpp"
#include "base/text.hpp"
#include "puzzles/model/difficulty.hpp"
#include "puzzles/notation/decode.hpp"
#include "puzzles/notation/json.hpp"
#include "puzzles/notation/json_tree.hpp"
#include "recipe/stored/checksum.hpp"

namespace cagepress::recipe {
namespace {

constexpr std::array<std::string_view, 3> group_words{"chapter", "date", "pupil"};
constexpr std::array histories{std::pair{"undo", &Lock::undo}, std::pair{"redo", &Lock::redo}};

// Labels are left out, so that an editor can correct one. So are the last line's other fields, so that release 1.0,
// which skips them, finds the same sum.
std::string checksum_of(const Lock& lock) {
  Checksum sum;
  sum.add(lock.seed);
  for (const LockedGroup& group : lock.groups) {
    sum.add(group_words[static_cast<int>(group.use)]);
    sum.add(group.name);
    for (const LockedPuzzle& locked : group.puzzles) {
      sum.add(locked.request);
      sum.add(id_of(locked.puzzle.kind));
      for (const int number : {locked.position, locked.rerolled ? 1 : 0}) sum.add(number);
      sum.add(locked.puzzle);
    }
  }
  return sum.text();
}

// Release 1.0 reads format 1, and would lose or misread any other puzzle. It took an 8×8 Sudoku from a file, but made
// none.
bool suits_first_format(const LockedPuzzle& locked) {
  const Puzzle& puzzle = locked.puzzle;
  if (puzzle.kind > Kind::sudoku || family_of(puzzle).variant != Variant::classic) return false;
  return puzzle.kind != Kind::sudoku || (puzzle.rows <= 9 && !locked.request.starts_with("sudoku 8x8"));
}

int version_for(const Lock& lock) {
  const auto suits = [](const LockedGroup& group) { return std::ranges::all_of(group.puzzles, suits_first_format); };
  return std::ranges::all_of(lock.groups, suits) ? 1 : lock_version;
}

// In the file, an arrangement counts puzzles rather than lines, since blank lines may come and go.
std::string last_line_of(const Lock& lock) {
  std::map<int, int> ordinals;
  int ordinal = 0;
  for (const LockedGroup& group : lock.groups) {
    for (const LockedPuzzle& locked : group.puzzles) ordinals[locked.line] = ++ordinal;
  }
  nlohmann::ordered_json fields{{"checksum", checksum_of(lock)}};
  if (!lock.run.empty()) fields["run"] = lock.run;
  if (!lock.first_numbers.empty()) fields["numbers"] = lock.first_numbers;
  if (const BookStart& start = lock.book_start; start.number != 1 || start.date) {
    fields["start"] = {{"number", start.number}};
    if (start.date) fields["start"]["date"] = {start.date->year(), start.date->month(), start.date->day()};
  }
  if (!lock.budget.empty()) fields["budget"] = lock.budget;
  if (!lock.former.budget.empty()) fields["former"] = {{"budget", lock.former.budget}, {"counts", lock.former.counts}};
  for (const auto& [key, list] : histories) {
    for (const Arrangement& arrangement : lock.*list) {
      std::vector<int> puzzles = arrangement.lines;
      for (int& puzzle : puzzles) puzzle = ordinals.at(puzzle);
      fields[key].push_back({{"shape", arrangement.shape}, {"puzzles", puzzles}});
    }
  }
  return fields.dump();
}

std::string line_of(const LockedPuzzle& locked) {
  stop_if_asked();
  const Kind kind = locked.puzzle.kind;
  notation::JsonLine line(locked.puzzle);
  line.text("request", locked.request).text("level", id_of(kind, locked.level));
  if (locked.grade != locked.level) line.text("grade", id_of(kind, locked.grade));
  if (locked.difficulty != 0) line.number("difficulty", locked.difficulty);
  if (locked.position != 0) line.number("position", locked.position);
  if (locked.rerolled) line.raw("rerolled", "true");
  return line.str();
}

class LockReader {
  using Fields = notation::JsonValue;

 public:
  explicit LockReader(const std::string& file) : file_(file) {}

  Lock read(std::string_view text) {
    const std::vector<std::string_view> lines = split(text, '\n');
    refuse_conflict(lines);
    bool started = false;
    bool ended = false;
    for (const std::string_view line : lines) {
      stop_if_asked();
      ++line_;
      if (trimmed(line).empty()) continue;
      if (ended) refuse("something follows its last line");
      const notation::JsonTree tree = parsed(line);
      const Fields& fields = tree.root();
      if (!fields.is(Fields::Type::object)) refuse(not_ours);
      if (!started) {
        read_heading(fields);
        started = true;
      } else if (fields.has("checksum")) {
        read_last(fields);
        ended = true;
      } else if (fields.has("kind")) {
        read_puzzle(fields);
      } else {
        read_group(fields);
      }
    }
    if (!ended) refuse(started ? "it is cut short" : "it is empty");
    return std::move(lock_);
  }

 private:
  static constexpr std::string_view not_ours = "this line is not what cagepress wrote";

  [[noreturn]] void refuse(std::string_view cause) const {
    throw Error(Failure::bad_input, fmt::format("this lock is damaged: {}", cause),
                "it was left as it is: restore it from a copy, or delete it to choose new puzzles", {file_, line_});
  }

  void refuse_conflict(const std::vector<std::string_view>& lines) const {
    const auto marker = std::ranges::find_if(lines, [](std::string_view line) {
      return is_one_of(line.substr(0, 7), {"<<<<<<<", "=======", ">>>>>>>"});
    });
    if (marker == lines.end()) return;
    throw Error(Failure::bad_input, "this lock holds git's conflict markers: it was changed on both sides of a merge",
                fmt::format("keep the whole of the side whose puzzles were printed, with `git checkout --ours {0}` or "
                            "`git checkout --theirs {0}`, and build again",
                            file_),
                {file_, static_cast<int>(marker - lines.begin()) + 1});
  }

  notation::JsonTree parsed(std::string_view line) const {
    if (std::ssize(line) > limits::line_bytes) refuse("a line is past the limit of 1 MB");
    try {
      return notation::JsonTree(line);
    } catch (const notation::Refusal&) {
      refuse(not_ours);
    }
  }

  const Fields& field_in(const Fields& fields, std::string_view key, Fields::Type type) const {
    const Fields* found = fields.find(key);
    if (found == nullptr || !found->is(type) || found->number < 0) refuse(fmt::format("`{}` is missing", key));
    return *found;
  }

  std::string text_in(const Fields& fields, std::string_view key) const {
    return std::string(field_in(fields, key, Fields::Type::text).text);
  }

  std::int64_t number_in(const Fields& fields, std::string_view key) const {
    return field_in(fields, key, Fields::Type::whole).number;
  }

  int whole_within(const Fields& value, int least, int most, std::string_view fault) const {
    if (!value.is(Fields::Type::whole) || value.number < least || value.number > most) refuse(fault);
    return static_cast<int>(value.number);
  }

  std::vector<int> list_within(const Fields* list, int least, int most, std::string_view fault) const {
    if (list == nullptr || !list->is(Fields::Type::list)) refuse(fault);
    std::vector<int> numbers;
    for (const Fields& item : *list) numbers.push_back(whole_within(item, least, most, fault));
    return numbers;
  }

  Level level_in(const Fields& fields, std::string_view key, Kind kind) const {
    const std::optional<Level> level = parse_level(kind, text_in(fields, key));
    if (!level) refuse(fmt::format("`{}` is not a level", key));
    return *level;
  }

  void read_heading(const Fields& fields) {
    if (!fields.has("lock") || text_in(fields, "lock") != "cagepress") refuse("it does not start as a lock does");
    const std::int64_t version = number_in(fields, "version");
    if (version > lock_version) {
      throw Error(Failure::bad_input,
                  fmt::format("this lock is from a later version of cagepress: its format is {}, and this one reads {}",
                              version, lock_version),
                  "it was left as it is: update cagepress to build this recipe", {file_, line_});
    }
    const std::optional<std::uint64_t> seed = parse_number(text_in(fields, "seed"));
    if (version == 0 || !seed) refuse("its version or seed is wrong");
    lock_.seed = *seed;
  }

  void read_group(const Fields& fields) {
    for (std::size_t use = 0; use < group_words.size(); ++use) {
      const std::string_view word = group_words[use];
      if (fields.has(word)) return lock_.groups.push_back({static_cast<Use>(use), text_in(fields, word)});
    }
    refuse(not_ours);
  }

  void read_puzzle(const Fields& fields) {
    notation::Entry entry = notation::json_puzzle(fields);
    if (!entry.ok()) refuse(entry.error);
    if (lock_.groups.empty()) refuse("this puzzle has no chapter, date or pupil");
    const Kind kind = entry.puzzle.kind;
    const std::int64_t position = fields.has("position") ? number_in(fields, "position") : 0;
    if (position > limits::puzzles_in_build) refuse("`position` is too high");
    const std::int64_t difficulty = fields.has("difficulty") ? number_in(fields, "difficulty") : 0;
    if (difficulty > top_difficulty) refuse("`difficulty` is too high");
    lock_.groups.back().puzzles.push_back({.puzzle = std::move(entry.puzzle),
                                           .request = text_in(fields, "request"),
                                           .level = level_in(fields, "level", kind),
                                           .grade = level_in(fields, fields.has("grade") ? "grade" : "level", kind),
                                           .difficulty = static_cast<int>(difficulty),
                                           .position = static_cast<int>(position),
                                           .rerolled = fields.has("rerolled"),
                                           .line = line_});
    puzzle_lines_.push_back(line_);
  }

  ChosenCounts former_in(const Fields& fields) const {
    ChosenCounts former{.budget = text_in(fields, "budget")};
    former.counts = list_within(fields.find("counts"), 1, limits::puzzles_in_build, "its former counts cannot be read");
    return former;
  }

  BookStart start_in(const Fields& fields) const {
    const Fields& number = field_in(fields, "number", Fields::Type::whole);
    BookStart start{.number = whole_within(number, 1, highest_first_number, "its first number cannot be read")};
    if (!fields.has("date")) return start;
    constexpr std::string_view fault = "its first date cannot be read";
    const std::vector<int> date = list_within(fields.find("date"), 0, 9999, fault);
    if (date.size() == 3) start.date = Date::of(date[0], date[1], date[2]);
    if (!start.date) refuse(fault);
    return start;
  }

  void read_first_numbers(const Fields& numbers) {
    constexpr std::string_view fault = "its serial numbers cannot be read";
    if (!numbers.is(Fields::Type::object)) refuse(fault);
    for (const Fields& number : numbers)
      lock_.first_numbers[std::string(number.key)] = whole_within(number, 0, highest_first_number, fault);
  }

  void read_last(const Fields& fields) {
    if (text_in(fields, "checksum") != checksum_of(lock_)) refuse("its checksum does not match its puzzles");
    if (fields.has("run")) lock_.run = text_in(fields, "run");
    if (const Fields* numbers = fields.find("numbers")) read_first_numbers(*numbers);
    if (fields.has("budget")) lock_.budget = text_in(fields, "budget");
    if (fields.has("start")) lock_.book_start = start_in(field_in(fields, "start", Fields::Type::object));
    if (fields.has("former")) lock_.former = former_in(field_in(fields, "former", Fields::Type::object));
    for (const auto& [key, list] : histories) {
      if (!fields.has(key)) continue;
      for (const Fields& build : field_in(fields, key, Fields::Type::list))
        (lock_.*list).push_back(arrangement_in(build));
    }
  }

  Arrangement arrangement_in(const Fields& fields) const {
    Arrangement arrangement{text_in(fields, "shape")};
    const Fields& ordinals = field_in(fields, "puzzles", Fields::Type::list);
    const auto held = static_cast<int>(puzzle_lines_.size());
    for (const int ordinal : list_within(&ordinals, 1, held, "`puzzles` names one that it does not hold"))
      arrangement.lines.push_back(puzzle_lines_[ordinal - 1]);
    return arrangement;
  }

  const std::string& file_;
  Lock lock_;
  std::vector<int> puzzle_lines_;
  int line_ = 0;
};

}  // namespace

std::map<std::string, const LockedGroup*> issues_in(const Lock& lock) {
  std::map<std::string, const LockedGroup*> issues;
  for (const LockedGroup& group : lock.groups) {
    if (group.use == Use::column && !printed_in(group).empty()) issues[group.name] = &group;
  }
  return issues;
}

ChosenCounts counts_in(const Lock& lock) {
  ChosenCounts chosen{.budget = lock.budget};
  for (const LockedGroup& group : lock.groups) {
    const int printed = static_cast<int>(printed_in(group).size());
    if (group.use == Use::book && printed > 0) chosen.counts.push_back(printed);
  }
  return chosen;
}

std::string request_code(const Request& request) {
  std::string code = fmt::format("{} {}x{}", id_of(request.kind), request.cols, request.rows);
  if (!request.any_level) code += fmt::format(" {}", id_of(request.kind, request.level));
  if (request.difficulty != 0) code += fmt::format(" difficulty={}", request.difficulty);
  if (request.teach) code += fmt::format(" teach={}", id_of(*request.teach));
  if (!request.operations.empty()) code += " operations=";
  for (const Operation operation : request.operations) code += sign_of(operation);
  if (request.max_clue != 0) code += fmt::format(" max-clue={}", request.max_clue);
  if (request.hide_operations) code += " hide-operations";
  if (!request.symmetric) code += " symmetry=none";
  if (request.variant != Variant::classic) code += fmt::format(" variant={}", id_of(request.variant));
  return code;
}

std::vector<const LockedPuzzle*> printed_in(const LockedGroup& group) {
  std::vector<const LockedPuzzle*> printed;
  for (const LockedPuzzle& locked : group.puzzles) {
    if (locked.position != 0) printed.push_back(&locked);
  }
  std::ranges::stable_sort(printed, {}, &LockedPuzzle::position);
  return printed;
}

std::string lock_text(const Lock& lock) {
  // The seed is text because many JSON readers round large numbers.
  std::string text =
      notation::json_text({{"lock", "cagepress"},
                           {"version", version_for(lock)},
                           {"seed", std::to_string(lock.seed)},
                           {"about", "The puzzles of the recipe beside this file. Keep it, and do not edit it."}});
  for (const LockedGroup& group : lock.groups) {
    text += '\n' + notation::JsonLine().text(group_words[static_cast<int>(group.use)], group.name).str();
    for (const LockedPuzzle& puzzle : group.puzzles) text += '\n' + line_of(puzzle);
  }
  text += '\n' + last_line_of(lock) + '\n';
  return text;
}

Lock parse_lock(std::string bytes, const std::string& file) {
  return LockReader(file).read(files::decode_damaged_text(std::move(bytes), file));
}

}  // namespace cagepress::recipe
