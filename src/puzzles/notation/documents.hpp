#pragma once

#include <deque>
#include <optional>
#include <string_view>

#include "puzzles/notation/entry.hpp"

/// Files that are one document, and so are not read line by line.
namespace cagepress::notation {

/// Whether the text opens as a file of OpenSudoku does.
bool is_opensudoku(std::string_view text);

/// An entry for each game, new or saved, and a last one if the XML breaks off.
std::deque<Entry> read_opensudoku(std::string_view text);

/// If these bytes open as a web page, a PDF, a picture or another document that holds no puzzle for us, the one error
/// to give.
std::optional<Entry> foreign_document(std::string_view text);

}  // namespace cagepress::notation
