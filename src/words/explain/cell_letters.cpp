#include "words/explain/cell_letters.hpp"

#include <algorithm>

namespace cagepress::words {
namespace {

// Column 1 is not found in "column 12".
std::size_t find_mention(const std::string& text, const std::string& name) {
  for (std::size_t at = text.find(name); at != std::string::npos; at = text.find(name, at + 1)) {
    const char next = text[at + name.size()];
    if (next < '0' || next > '9') return at;
  }
  return std::string::npos;
}

void rename_mentions(std::string& text, const std::string& name, const std::string& shorter) {
  const std::size_t at = find_mention(text, name);
  if (at == std::string::npos) return;
  std::string rest = text.substr(at + name.size());
  rename_mentions(rest, name, shorter);
  text = text.substr(0, at) + shorter + rest;
}

}  // namespace

std::vector<std::string> point_with_letters(const Names& names, Window view, std::span<std::string* const> texts) {
  const Puzzle& puzzle = names.puzzle();
  const Language& language = names.language();
  if (!language.points()) return {};
  std::string all;
  for (const std::string* text : texts) all += *text + "\n";
  std::vector<std::pair<std::size_t, Cell>> mentions;
  for (int index = 0; index < view.rows * view.cols; ++index) {
    const Cell cell = (view.row + index / view.cols) * puzzle.cols + view.column + index % view.cols;
    const std::string name = names.cell(cell);
    const std::size_t first = std::min(
        {find_mention(all, name), find_mention(all, capitalised(name)), find_mention(all, names.address(cell))});
    if (first != std::string::npos) mentions.emplace_back(first, cell);
  }
  if (mentions.empty()) return {};
  std::ranges::sort(mentions);

  const std::string alphabet = language.say("children.pointing.letters");
  const std::vector<std::string_view> unused = split(alphabet, ' ');
  std::vector<std::string> letters(cell_count(puzzle));
  for (std::size_t index = 0; index < std::min(mentions.size(), unused.size()); ++index) {
    const Cell cell = mentions[index].second;
    letters[cell] = unused[index];
    const std::string name = names.cell(cell);
    const std::string lettered = language.say("children.pointing.cell", {{"letter", letters[cell]}});
    const std::string address = language.say("children.pointing.lettered-address", {{"letter", letters[cell]}});
    for (std::string* text : texts) {
      rename_mentions(*text, name, lettered);
      rename_mentions(*text, capitalised(name), capitalised(lettered));
      rename_mentions(*text, names.address(cell), address);
    }
  }
  return letters;
}

}  // namespace cagepress::words
