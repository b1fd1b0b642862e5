#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cagepress::recipe {

/// Where a key may stand. A key's `scopes` are several of these, joined with `|`.
enum Scope : std::uint16_t {
  in_book = 1,
  in_column = 2,
  in_worksheets = 4,
  in_chapter = 8,
  in_pupil = 16,
  in_cover = 32,
  in_page = 64,       ///< A dedication, introduction or closing page.
  in_generate = 128,  ///< An option of `generate`.
  in_margins = 256,
  in_issue = 512,     ///< An item of a column's `puzzles`.
  in_special = 1024,  ///< A date of a column's `special`.
};

/// The form of a key's value.
enum class KeyType : std::uint8_t {
  text,
  prose,
  flag,
  number,
  length,
  choice,       ///< One of `choices`.
  open_choice,  ///< One of `choices`, or other text such as a range or a path.
  list,         ///< Text or a list of it; `choices`, if any, are the usual items.
  page,
  cover,
  margins,
  chapters,
  pupils,
  puzzles,
  special,
};

/// One row of the table that the reader, the JSON Schema, the studio and `generate --help` all follow.
struct Key {
  std::string_view name;
  unsigned scopes = 0;
  KeyType type = KeyType::text;
  std::string_view help{};     ///< A sentence or two. The studio shows one that begins "In a book" only for a book.
  std::string_view choices{};  ///< Separated by spaces.
  std::string_view usual{};    ///< The default: a value, or else a phrase.
  std::string_view files{};    ///< The sort of file that it may name, as the studio's file chooser knows it.
  bool by_weekday = false;     ///< Whether it describes a puzzle, which a column may do by weekday.
};

std::span<const Key> all_keys();
/// The names of the keys that may stand in any of `scopes`, in the table's order.
std::vector<std::string> key_names(unsigned scopes);
/// The key of that name in any of `scopes`, or null.
const Key* find_key(std::string_view name, unsigned scopes);
/// Its help, and then its default.
std::string description_of(const Key& key);
/// Whether a column may give it as a map of weekdays.
bool follows_weekday(const Key& key);
/// The words of `choices`.
std::vector<std::string> choices_of(const Key& key);

}  // namespace cagepress::recipe
