#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <span>
#include <utility>

#include "base/files/decode.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/yaml/source.hpp"
#include "recipe/read/markdown.hpp"
#include "recipe/read/phrases.hpp"
#include "recipe/read/reading.hpp"

namespace cagepress::recipe {
namespace {

constexpr std::string_view plain_text_extensions = ".txt .text .md .markdown";
constexpr std::string_view document_extensions =
    ".doc .docx .odt .pages .rtf .pdf .htm .html .tex .epub .png .jpg .jpeg .gif .svg";

// The recipe and text files have only paragraphs. Emphasis may span lines, so it is found once they are whole.
void add_line(Prose& prose, bool continues, const std::string& words, Place place) {
  if (continues) {
    prose.passages.back().words.front().text += " " + words;
  } else {
    prose.passages.push_back({.words = {{words}}});
  }
  prose.passages.back().lines.push_back({frame::emphasised(words), std::move(place)});
}

void find_emphasis(Prose& prose, std::size_t first) {
  for (Passage& passage : std::span(prose.passages).subspan(first))
    passage.words = frame::emphasised(plain_text(passage.words));
}

void add_file(Prose& prose, std::string_view text, const std::string& file) {
  const std::size_t first = prose.passages.size();
  bool open = false;
  for (int number = 0; const std::string_view line : split(text, '\n')) {
    ++number;
    const std::string words = on_one_line(line);
    if (!words.empty()) add_line(prose, open, words, {.file = file, .line = number, .text = std::string(line)});
    open = !words.empty();
  }
  find_emphasis(prose, first);
}

// YAML has already joined the lines of a paragraph, unless the text keeps its lines. Following its words through the
// source finds where each line began. A word that was typed with an escape stays on the line of the word before.
void add_value(Prose& prose, const yaml::Node& node) {
  constexpr std::size_t widest_gap = 200;
  const std::string_view source = node.mark.source ? node.mark.source->mended() : "";
  std::size_t cursor = std::min(node.mark.offset, source.size());
  Place place = node.place();
  const std::size_t first = prose.passages.size();
  bool open = false;
  for (const std::string_view line : split(node.text, '\n')) {
    const char* start = line.data();
    const auto add_until = [&](const char* end) {
      const std::string words = on_one_line({std::exchange(start, end), end});
      if (!words.empty()) add_line(prose, std::exchange(open, true), words, place);
    };
    for (const std::string_view word : split(line, ' ')) {
      const std::string_view ahead = source.substr(cursor, widest_gap + word.size());
      const std::size_t gap = ahead.find(word);
      if (word.empty() || gap == std::string_view::npos) continue;
      if (ahead.substr(0, gap).find('\n') != std::string_view::npos) {
        add_until(word.data());
        place = node.mark.source->place(cursor + gap, 0);
        place.column = 0;
      }
      cursor += gap + word.size();
    }
    add_until(line.data() + line.size());
    open = node.keeps_lines && !trimmed(line).empty();
  }
  find_emphasis(prose, first);
}

std::string extension_of(std::string_view name) { return lower_case(std::filesystem::path(name).extension().string()); }

// One word with a document's extension is a file's name, even if the file is missing. Other words are if it is there.
bool names_file(Reading& reading, const yaml::Node& node) {
  constexpr std::size_t longest_path = 1024;
  const std::string name = replaced(trimmed(node.text), "\\", "/");
  if (name.size() > longest_path || name.find('\n') != std::string::npos) return false;
  if (reading.world.find(reading.recipe.path.parent_path() / name) == World::Found::file) return true;
  const std::string extension = extension_of(name);
  if (!is_among(extension, plain_text_extensions) && !is_among(extension, document_extensions)) return false;
  const bool web_address = name.find("://") != std::string::npos || name.starts_with("www.");
  if (name.find(' ') == std::string::npos) return !web_address;
  if (node.text.find_first_of("/,:") == std::string::npos) {
    reading.mistakes.warn(node, fmt::format("there is no file {}, so these words are printed", yaml::cited(name)),
                          "correct the file's name; if it is a sentence, end it with a full stop");
  }
  return false;
}

void read_text_file(Reading& reading, const yaml::Node& node, frame::Tones tones, Prose& prose) {
  const std::optional<std::filesystem::path> path = reading.file(node, "text file");
  if (!path) return;
  const auto refuse = [&] {
    const bool picture = is_among(extension_of(node.text), ".png .jpg .jpeg .gif .svg");
    reading.mistakes.add(
        node, fmt::format("{} is not a .txt or .md file of plain text", yaml::cited(node.text)),
        picture ? "write words here; a picture goes in `parts`, or under a page's `logo` or the cover's `art`"
                : "open it, save it as plain text in UTF-8, and name that .txt file here");
  };
  const std::string extension = extension_of(path->string());
  if (!extension.empty() && !is_among(extension, plain_text_extensions)) return refuse();
  reading.attempt([&] {
    const std::string text = reading.world.text(*path, limits::recipe_bytes, "text");
    // A word processor saves its own format under any name.
    if (text.starts_with("{\\rtf") || text.starts_with("%PDF-")) return refuse();
    if (trimmed(text).empty())
      reading.mistakes.warn(node, yaml::cited(node.text) + " is empty", "save your words in it");
    if (is_among(extension, ".md .markdown"))
      return add_markdown(reading, text, *path, {reading.recipe.paper, tones}, prose);
    add_file(prose, text, files::display_name(*path));
  });
}

}  // namespace

Prose Reading::prose(const yaml::Node* node, bool on_cover) {
  if (node == nullptr) return {};
  Prose prose{.place = node->place()};
  const frame::Tones tones = on_cover ? frame::Tones::colour : recipe.tones();
  if (node->is_empty()) yaml::text_of(*node, mistakes);
  for (const yaml::Node* item : yaml::items_of(*node)) {
    if (!yaml::text_of(*item, mistakes)) continue;
    if (names_file(*this, *item)) {
      read_text_file(*this, *item, tones, prose);
    } else {
      add_value(prose, *item);
    }
  }
  return prose;
}

}  // namespace cagepress::recipe
