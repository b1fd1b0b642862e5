#include "app/studio/file_names.hpp"

#include <glib.h>

#include <algorithm>

#include "app/studio/route.hpp"

namespace cagepress::studio {
namespace {

// Letters and digits of any script, with one space, dot, dash or underscore between their runs.
std::string plain_words(const std::string& text) {
  constexpr std::size_t longest = 100;
  g_autofree char* valid = g_utf8_make_valid(text.data(), std::ssize(text));
  g_autofree char* composed = g_utf8_normalize(valid, -1, G_NORMALIZE_NFC);
  std::string words;
  char joint = 0;
  for (const char* at = composed; *at != 0 && words.size() < longest; at = g_utf8_find_next_char(at, nullptr)) {
    const gunichar character = g_utf8_get_char(at);
    if (g_unichar_isalnum(character) != 0 || (g_unichar_ismark(character) != 0 && !words.empty())) {
      if (joint != 0 && !words.empty()) words += joint;
      words.append(at, static_cast<const char*>(g_utf8_find_next_char(at, nullptr)));
      joint = 0;
    } else if (joint == 0) {
      joint = *at == ' ' || *at == '.' || *at == '_' ? *at : '-';
    }
  }
  return words;
}

// Windows keeps these names for devices, whatever follows them.
bool names_device(const std::string& stem) {
  const std::string word = stem.substr(0, stem.find('.'));
  const bool port = word.size() == 4 && g_ascii_isdigit(word[3]);
  const auto is = [&](const char* device) { return g_ascii_strncasecmp(word.c_str(), device, 3) == 0; };
  return port ? is("com") || is("lpt") : word.size() == 3 && (is("con") || is("prn") || is("aux") || is("nul"));
}

}  // namespace

bool is_recipe_name(const std::string& name) {
  return (name.ends_with(".yaml") || name.ends_with(".yml")) && !name.starts_with('.') &&
         name.find_first_of(std::string("/\\\0", 3)) == std::string::npos;
}

void require_portable(const std::string& name) {
  constexpr std::size_t most_bytes = 200;  // Outputs and copies add to it.
  const auto is_control = [](unsigned char c) { return c < ' ' || c == 0x7f; };
  if (name.find_first_of(R"(/\:*?"<>|)") != std::string::npos || std::ranges::any_of(name, is_control))
    throw Refused(400, R"(A file's name cannot have any of / \ : * ? " < > |.)");
  if (!is_recipe_name(name) || name.starts_with('-') || name.starts_with(' '))
    throw Refused(400, "Start the file's name with a letter or a digit.");
  if (names_device(name)) throw Refused(400, "Windows keeps this name for itself. Choose another.");
  if (name.size() > most_bytes) throw Refused(400, "This name is too long for a file.");
}

PlainName plain_name(const std::string& given) {
  const std::string last = given.substr(given.find_last_of("/\\") + 1);
  const std::size_t dot = std::min(last.rfind('.'), last.size());
  PlainName name{plain_words(last.substr(0, dot)), "." + plain_words(last.substr(dot))};
  std::ranges::transform(name.extension, name.extension.begin(), g_ascii_tolower);
  if (name.stem.empty() || names_device(name.stem)) name.stem.insert(0, name.stem.empty() ? "file" : "file-");
  return name;
}

std::string stem_for_title(const std::string& title) {
  g_autofree char* lower = g_utf8_strdown(title.data(), std::ssize(title));
  std::string words = lower;
  for (const std::string_view apostrophe : {"'", "’"}) {
    for (std::size_t at = 0; (at = words.find(apostrophe, at)) != std::string::npos;)
      words.erase(at, apostrophe.size());
  }
  words = plain_words(words);
  std::ranges::replace_if(
      words, [](char c) { return c == ' ' || c == '.' || c == '_'; }, '-');
  return names_device(words) ? "" : words;
}

}  // namespace cagepress::studio
