#include "recipe/lock/lock.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <array>

#include "base/files/decode.hpp"
#include "base/limits.hpp"
#include "base/stop.hpp"
#include "base/text.hpp"
#include "puzzles/notation/json.hpp"

namespace cagepress::recipe {
namespace {

constexpr std::array<std::string_view, 3> group_words{"chapter", "date", "pupil"};

// FNV-1a over what the lock means rather than its bytes, so that line ends and spacing may change. It is part of the
// format, and must never change. Labels are left out, so that an editor can correct one.
class Checksum {
 public:
  void add(std::string_view text) {
    for (const char c : text) add_byte(c);
    add(text.size());
  }

  void add(std::uint64_t number) {
    for (; number != 0; number >>= 7) add_byte(static_cast<unsigned char>(number | 0x80));
    add_byte(0);
  }

  void add(const LockedPuzzle& locked) {
    const Puzzle& puzzle = locked.puzzle;
    add(locked.request);
    add(id_of(puzzle.kind));
    for (const int number : {locked.position, locked.rerolled ? 1 : 0, puzzle.rows, puzzle.cols}) add(number);
    for (const Cage& cage : puzzle.cages) {
      add(cage.target);
      add(cage.cells.size() > 1 ? sign_of(cage.operation) : 0);
      for (const Cell cell : cage.cells) add(cell);
    }
    for (std::size_t cell = 0; cell < puzzle.givens.size(); ++cell) {
      if (puzzle.givens[cell] != 0) add(cell * 32 + puzzle.givens[cell]);
    }
  }

  std::string text() const { return fmt::format("{:016x}", state_); }

 private:
  void add_byte(unsigned char byte) { state_ = (state_ ^ byte) * 0x100000001b3; }

  std::uint64_t state_ = 0xcbf29ce484222325;
};

std::string checksum_of(const Lock& lock) {
  Checksum sum;
  sum.add(lock.seed);
  for (const LockedGroup& group : lock.groups) {
    sum.add(group_words[static_cast<int>(group.use)]);
    sum.add(group.name);
    for (const LockedPuzzle& puzzle : group.puzzles) sum.add(puzzle);
  }
  return sum.text();
}

std::string line_of(const LockedPuzzle& locked) {
  stop_if_asked();
  const Kind kind = locked.puzzle.kind;
  notation::JsonLine line(locked.puzzle);
  line.text("request", locked.request).text("level", id_of(kind, locked.level));
  if (locked.grade != locked.level) line.text("grade", id_of(kind, locked.grade));
  if (locked.position != 0) line.number("position", locked.position);
  if (locked.rerolled) line.raw("rerolled", "true");
  return line.str();
}

class LockReader {
 public:
  explicit LockReader(const std::string& file) : file_(file) {}

  Lock read(std::string_view text) {
    bool started = false;
    bool ended = false;
    for (const std::string_view line : split(text, '\n')) {
      stop_if_asked();
      ++line_;
      if (trimmed(line).empty()) continue;
      if (ended) refuse("something follows its last line");
      const nlohmann::json fields = fields_of(line);
      if (!started) {
        read_heading(fields);
        started = true;
      } else if (fields.contains("checksum")) {
        if (text_in(fields, "checksum") != checksum_of(lock_)) refuse("its checksum does not match its puzzles");
        ended = true;
      } else if (fields.contains("kind")) {
        read_puzzle(line, fields);
      } else {
        read_group(fields);
      }
    }
    if (!ended) refuse(started ? "it is cut short" : "it is empty");
    return std::move(lock_);
  }

 private:
  [[noreturn]] void refuse(std::string_view cause) const {
    throw Error(Failure::bad_input, fmt::format("this lock is damaged: {}", cause),
                "it was left as it is: restore it from a copy, or delete it to choose new puzzles", {file_, line_});
  }

  // Without the puzzle's own arrays, which are read elsewhere.
  nlohmann::json fields_of(std::string_view line) const {
    if (static_cast<std::int64_t>(line.size()) > limits::line_bytes) refuse("a line is past the limit of 1 MB");
    const auto shallow = [](int, nlohmann::json::parse_event_t event, const nlohmann::json&) {
      return event != nlohmann::json::parse_event_t::array_start;
    };
    nlohmann::json fields = nlohmann::json::parse(line, shallow, false);
    if (!fields.is_object()) refuse("this line is not what cagepress wrote");
    return fields;
  }

  std::string text_in(const nlohmann::json& fields, const std::string& key) const {
    const auto found = fields.find(key);
    if (found == fields.end() || !found->is_string()) refuse(fmt::format("`{}` is missing", key));
    return found->get<std::string>();
  }

  std::uint64_t number_in(const nlohmann::json& fields, const std::string& key) const {
    const auto found = fields.find(key);
    if (found == fields.end() || !found->is_number_unsigned()) refuse(fmt::format("`{}` is missing", key));
    return found->get<std::uint64_t>();
  }

  Level level_in(const nlohmann::json& fields, const std::string& key, Kind kind) const {
    const std::optional<Level> level = parse_level(kind, text_in(fields, key));
    if (!level) refuse(fmt::format("`{}` is not a level", key));
    return *level;
  }

  void read_heading(const nlohmann::json& fields) {
    if (!fields.contains("lock") || text_in(fields, "lock") != "cagepress") refuse("it does not start as a lock does");
    const std::uint64_t version = number_in(fields, "version");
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

  void read_group(const nlohmann::json& fields) {
    for (std::size_t use = 0; use < group_words.size(); ++use) {
      const std::string word(group_words[use]);
      if (fields.contains(word)) return lock_.groups.push_back({static_cast<Use>(use), text_in(fields, word)});
    }
    refuse("this line is not what cagepress wrote");
  }

  void read_puzzle(std::string_view line, const nlohmann::json& fields) {
    notation::Entry entry = notation::parse_json_puzzle(line);
    if (!entry.ok()) refuse(entry.error);
    if (lock_.groups.empty()) refuse("this puzzle has no chapter, date or pupil");
    const Kind kind = entry.puzzle.kind;
    const std::uint64_t position = fields.contains("position") ? number_in(fields, "position") : 0;
    if (position > limits::puzzles_in_build) refuse("`position` is too high");
    lock_.groups.back().puzzles.push_back(
        {.puzzle = std::move(entry.puzzle),
         .request = text_in(fields, "request"),
         .level = level_in(fields, "level", kind),
         .grade = level_in(fields, fields.contains("grade") ? "grade" : "level", kind),
         .position = static_cast<int>(position),
         .rerolled = fields.contains("rerolled"),
         .line = line_});
  }

  const std::string& file_;
  Lock lock_;
  int line_ = 0;
};

}  // namespace

std::string request_code(const Request& request) {
  std::string code =
      fmt::format("{} {}x{} {}", id_of(request.kind), request.cols, request.rows, id_of(request.kind, request.level));
  if (request.teach) code += fmt::format(" teach={}", id_of(*request.teach));
  if (!request.operations.empty()) code += " operations=";
  for (const Operation operation : request.operations) code += sign_of(operation);
  if (request.max_clue != 0) code += fmt::format(" max-clue={}", request.max_clue);
  if (request.hide_operations) code += " hide-operations";
  if (!request.symmetric) code += " symmetry=none";
  return code;
}

std::string lock_text(const Lock& lock) {
  // The seed is text because many JSON readers round large numbers.
  std::string text =
      notation::json_text({{"lock", "cagepress"},
                           {"version", lock_version},
                           {"seed", std::to_string(lock.seed)},
                           {"about", "The puzzles of the recipe beside this file. Keep it, and do not edit it."}});
  for (const LockedGroup& group : lock.groups) {
    text += '\n' + notation::JsonLine().text(group_words[static_cast<int>(group.use)], group.name).str();
    for (const LockedPuzzle& puzzle : group.puzzles) text += '\n' + line_of(puzzle);
  }
  text += '\n' + notation::json_text({{"checksum", checksum_of(lock)}}) + '\n';
  return text;
}

Lock parse_lock(std::string bytes, const std::string& file) {
  return LockReader(file).read(files::decode_damaged_text(std::move(bytes), file));
}

}  // namespace cagepress::recipe
