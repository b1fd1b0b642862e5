#pragma once

#include <string>
#include <vector>

#include "app/api/json.hpp"
#include "cagepress/error.hpp"

/// A recipe's text, for an editor that shows its values and not its YAML. A path is an array of keys and of positions
/// from 0, such as `["chapters", 2, "level"]`. All text is UTF-8 with `\n` line ends.
namespace cagepress::api {

/// What the reader sees, as objects, arrays and strings, with null for an empty value. A key of the reader's table has
/// its tidy spelling, and so has a value that is one of its key's choices, or a yes or no. Null if the text is no map
/// or its syntax is broken; an empty text is an empty object.
Json values_of(const std::string& text);

/// One of those values, or "" if it is missing or is not text.
std::string text_under(const Json& values, const std::string& key);

/// The text after each of an array of edits in turn. Comments, order and every line that is not concerned stay.
///
///     {"op": "set", "path": PATH, "value": VALUE}       makes any map that is missing on the way
///     {"op": "remove", "path": PATH}                    does nothing if there is no such value
///     {"op": "insert", "path": PATH, "value": VALUE}    before the item that the path ends in, or at the end
///     {"op": "move", "path": PATH, "to": POSITION}      an item within its list, with its comments
///     {"op": "rename", "path": PATH, "to": KEY}         a key, in its place
///
/// A value that is no list counts as a list of one. One that a `set` goes through gives way to a map, which keeps a
/// pupil as its `name`, an issue's puzzle as its `kind` and a page as its `text`. A map or a list goes with its last
/// entry, but an item stays as `{}` and a cover as `yes`. Numbers and booleans become text, and CR becomes `\n`.
///
/// Throws Error if an edit is malformed, or if the result would not read back as exactly what was asked for.
std::string edited(const std::string& text, const Json& edits);

/// The first of those edits. A key alone stands for the path of that key.
Json set_edit(const Json& path, const Json& value);

/// Each diagnostic as a `Mistake`: with the path of the value that it is about, if it is in the recipe `file` whose
/// text this is, and with the edits for each remedy that its hint names.
Json as_mistakes(const std::vector<Diagnostic>& diagnostics, const std::string& file = "",
                 const std::string& text = "");

}  // namespace cagepress::api
