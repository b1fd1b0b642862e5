#include <glib.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "puzzles/notation/decode.hpp"
#include "puzzles/notation/documents.hpp"
#include "puzzles/notation/lines.hpp"
#include "puzzles/notation/sudoku_line.hpp"
#include "puzzles/notation/variant_words.hpp"

namespace cagepress::notation {
namespace {

// `version: 2`, and then each cell as `value|notes|editable|`. Later versions keep two sorts of notes.
void read_saved_game(std::string_view data, Entry& entry) {
  const auto damaged = [] { return Refusal("this saved game is damaged", "export it from OpenSudoku again"); };
  data = trimmed(data);
  take_number(data);
  std::vector<std::string_view> fields = split(trimmed(data), '|');
  if (fields.back().empty()) fields.pop_back();
  const std::size_t each = fields.size() / 81;
  if (fields.size() % 81 != 0 || each < 3 || each > 4) throw damaged();
  entry.puzzle = sized_puzzle(Kind::sudoku, 9, 9);
  Grid entries;
  for (std::size_t at = 0; at < fields.size(); at += each) {
    const std::int64_t digit = parse_whole(fields[at]).value_or(10);
    const std::string_view editable = fields[at + each - 1];
    if (digit > 9 || !(editable == "1" || (editable == "0" && digit > 0))) throw damaged();
    entry.puzzle.givens.push_back(static_cast<std::uint8_t>(editable == "0" ? digit : 0));
    entries.push_back(static_cast<std::uint8_t>(editable == "1" ? digit : 0));
  }
  set_entries(std::move(entries), entry);
}

void read_game(std::string_view data, Entry& entry) {
  try {
    if (take(data, "version:")) {
      read_saved_game(data, entry);
    } else if (!read_sudoku_line(data, entry)) {
      throw Refusal("this game has no `data` of 81 cells", "export it from OpenSudoku again");
    }
    finish(entry);
  } catch (const Refusal& refusal) {
    reject(entry, refusal);
  }
}

// What the parser's callbacks share.
struct Games {
  std::deque<Entry> entries{};
  std::string words{};  // The names and remarks since the last game.
  int line = 1;         // That of the tag which is being parsed.
};

void start_element(GMarkupParseContext* /*context*/, const char* element, const char** names, const char** values,
                   gpointer shared, GError** /*error*/) {
  Games& games = *static_cast<Games*>(shared);
  std::string_view data;
  for (; *names != nullptr; ++names, ++values) {
    if (is_one_of(*names, {"data", "cells_data"})) data = trimmed(*values);
    if (is_one_of(*names, {"name", "note"})) games.words.append(*values).append("\n");
  }
  if (std::string_view(element) != "game") return;
  Entry& entry = games.entries.emplace_back(Entry{.line = games.line});
  read_game(data, entry);
  const std::string words = std::exchange(games.words, {});
  if (entry.ok()) warn_of_variant(words, entry);
}

void add_text(GMarkupParseContext* /*context*/, const char* text, gsize length, gpointer shared, GError** /*error*/) {
  static_cast<Games*>(shared)->words.append(text, length).append("\n");
}

}  // namespace

std::deque<Entry> read_opensudoku(std::string_view text) {
  static constexpr GMarkupParser parser{start_element, nullptr, add_text, nullptr, nullptr};
  Games games;
  const std::unique_ptr<GMarkupParseContext, void (*)(GMarkupParseContext*)> context(
      g_markup_parse_context_new(&parser, GMarkupParseFlags{}, &games, nullptr), g_markup_parse_context_free);
  // The parser tells only where a tag ends, so it is given one tag at a time.
  bool sound = true;
  while (sound && !text.empty()) {
    const std::string_view part = text.substr(0, text.find('<', 1));
    text.remove_prefix(part.size());
    sound = g_markup_parse_context_parse(context.get(), part.data(), std::ssize(part), nullptr) != 0;
    if (sound && !text.empty()) games.line += static_cast<int>(std::ranges::count(part, '\n'));
  }
  if (!sound || g_markup_parse_context_end_parse(context.get(), nullptr) == 0) {
    games.entries.push_back({.line = games.line,
                             .error = "this OpenSudoku file is damaged or cut short here, and any later games are lost",
                             .hint = "export it from OpenSudoku again"});
  }
  return std::move(games.entries);
}

}  // namespace cagepress::notation
