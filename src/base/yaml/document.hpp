#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/files/world.hpp"
#include "base/length.hpp"
#include "cagepress/error.hpp"

namespace cagepress::yaml {

class Source;

/// A stretch of a source file. It is small, and becomes a Place only when there is something to report.
struct Mark {
  std::shared_ptr<const Source> source{};
  std::size_t offset = 0;
  std::size_t length = 0;
  std::shared_ptr<const Place> elsewhere{};  ///< For a value that no YAML file holds.

  Place place() const;
};

/// A YAML value exactly as it was typed: `010`, `no` and `null` are all just text.
struct Node {
  enum class Type : std::uint8_t { empty, text, list, map };

  Type type = Type::empty;
  std::string text{};            ///< Valid UTF-8, with no control characters but tabs and line breaks.
  std::vector<Node> children{};  ///< A list's items or a map's values, in the file's order.
  std::string key{};             ///< As typed, if this is a value in a map.
  Mark mark{};                   ///< For an empty value, its key.
  Mark key_mark{};
  bool keeps_lines = false;  ///< Text written after `|`, whose line breaks are all as typed.

  bool is_empty() const { return type == Type::empty; }
  bool is_text() const { return type == Type::text; }
  bool is_list() const { return type == Type::list; }
  bool is_map() const { return type == Type::map; }
  Place place() const { return mark.place(); }
  Place key_place() const { return key_mark.place(); }

  /// A map's value for a key in any letter case, with spaces, `_` or `-` between its words; null if there is none.
  const Node* find(std::string_view name) const;
};

/// Collects what is wrong with a file, so that one run reports everything.
class Mistakes {
 public:
  void add(const Node& node, std::string message, std::string hint = {});
  void warn(const Node& node, std::string message, std::string hint = {});
  /// Keeps the first of identical diagnostics, and only so many in all.
  void add(Diagnostic diagnostic);
  void add(const Error& error);
  /// For a fault in the file that `node` names.
  void add(const Node& node, const Error& error);

  /// How many errors were added, repeats included. Warnings do not count.
  int count() const { return errors_; }
  /// Throws Error with everything collected, in file order, if there is an error. Otherwise returns the warnings.
  std::vector<Diagnostic> finish(Failure failure = Failure::bad_input) const;

 private:
  std::vector<Diagnostic> diagnostics_;
  int errors_ = 0;
};

/// Between braces YAML ends a value at a comma, as in `{blurb: Short, sweet}`. Given the key and the piece that is left
/// with no value of its own, this says whether the piece belongs to the value before it.
using RunsOn = std::function<bool(std::string_view key, std::string_view piece)>;

/// YAML reads the paragraph `Note: start small` as a key and a value. Given the key that it stands under, the words
/// before its colon, and whether it is an item of a list, this says whether such a line is a paragraph.
using IsParagraph = std::function<bool(std::string_view key, std::string_view opening, bool listed)>;

/// Reads one YAML document; a file with nothing in it is an empty node. `file` names it in messages.
/// Throws Error for broken syntax, anchors, a second document or deep nesting. Repeated keys, and text that a `#`
/// seems to cut short, go to `mistakes`. Curly quotes, `#ff0000` and values that start with `*` mean what they seem to.
Node parse(std::string text, const std::string& file, Mistakes& mistakes, const RunsOn& runs_on = {},
           const IsParagraph& is_paragraph = {});

/// `parse` on a file in any usual encoding, within the size limit. `what` names its sort in messages: "theme".
Node load(World& world, const std::filesystem::path& path, std::string_view what, Mistakes& mistakes);

/// A value from outside YAML, such as an option or a spreadsheet's cell, to be read as if `key: text` stood at `place`.
Node outside_value(std::string key, std::string text, Place place);

/// Reports each key of `map` that is not in `known`, with the nearest that is. False, reported too, if it is no map.
bool check_keys(const Node& map, const std::vector<std::string>& known, Mistakes& mistakes);

/// Each of these reads one value, or reports why it cannot and returns nothing.
std::optional<std::string> text_of(const Node& node, Mistakes& mistakes);
/// yes, no, true, false, on or off.
std::optional<bool> flag_of(const Node& node, Mistakes& mistakes);
/// A whole number from `low` to `high`, which are not negative. `010` is ten, and `1,000` a thousand.
std::optional<std::int64_t> whole_of(const Node& node, std::int64_t low, std::int64_t high, Mistakes& mistakes);
/// A number such as `0.27` or `-1,5`, from `low` to `high`.
std::optional<double> decimal_of(const Node& node, double low, double high, Mistakes& mistakes);
/// A length with its unit, such as `0.5in`, `7pt` or `19p6`.
std::optional<Length> length_of(const Node& node, Mistakes& mistakes);
/// The position in `choices` of the word, in any letter case.
std::optional<int> choice_of(const Node& node, const std::vector<std::string>& choices, Mistakes& mistakes);

/// A list's items; any other value counts as a list of one, and an empty one as a list of none.
std::vector<const Node*> items_of(const Node& node);

/// A user's text between backticks, shortened if it is long: for messages.
std::string cited(std::string_view text);

}  // namespace cagepress::yaml
