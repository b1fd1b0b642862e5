#include <fmt/format.h>
#include <glib.h>

#include <algorithm>
#include <memory>
#include <tuple>
#include <utility>

#include "base/files/decode.hpp"
#include "base/text.hpp"
#include "recipe/placeholders.hpp"
#include "recipe/read/reading.hpp"

namespace cagepress::recipe {
namespace {

// A chapter's own line of text, or else the book's, and where it stands.
std::pair<std::string, Place> chapter_line(Reading& reading, const yaml::Node& chapter, std::string_view key,
                                           int most) {
  const yaml::Node& map = chapter.find(key) != nullptr ? chapter : reading.root;
  const yaml::Node* node = map.find(key);
  if (node == nullptr) return {};
  if (node->is_map()) {
    reading.mistakes.add(*node, fmt::format("`{}` needs one line of text", key),
                         "put it in quotes, as in `caption: \"{date}\"`");
    return {};
  }
  // Runs of spaces stay, to part one blank from the next.
  const std::string typed = yaml::text_of(*node, reading.mistakes).value_or("");
  const std::string text = replaced(replaced(files::composed(trimmed(typed)), "\n", " "), "\t", " ");
  if (characters_in(text) <= most) return {folded(text) == "none" ? "" : text, node->place()};
  reading.mistakes.add(*node,
                       fmt::format("a {} of {} characters is past the limit of {}", key, characters_in(text), most),
                       "shorten it; longer text belongs in a chapter's `text`");
  return {};
}

void check_caption_dates(Reading& reading, const Chapter& chapter) {
  if (reading.root.find("first-date") != nullptr || !has_placeholder(chapter.caption, "date")) return;
  const auto undated = std::ranges::find_if(chapter.guests, [](const Guest& guest) { return !guest.date; });
  const std::string hint = "add a line such as `first-date: 2027-01-01` for a puzzle a day";
  if (undated != chapter.guests.end()) {
    reading.mistakes.add({fmt::format("the caption has `{{date}}`, and the puzzle on line {} of {} has no date",
                                      undated->line, chapter.guest_file),
                          hint + ", or give each puzzle of that file a date", chapter.caption_place});
  } else if (!chapter.requests.empty()) {
    reading.mistakes.add({"the caption has `{date}`, and these puzzles have no dates", hint, chapter.caption_place});
  }
}

bool is_web_address(const std::string& text) {
  const std::unique_ptr<GUri, void (*)(GUri*)> uri(g_uri_parse(text.c_str(), G_URI_FLAGS_ENCODED, nullptr),
                                                   g_uri_unref);
  if (!uri || text.find(' ') != std::string::npos) return false;
  const char* host = g_uri_get_host(uri.get());
  return is_one_of(g_uri_get_scheme(uri.get()), {"http", "https"}) && host != nullptr && *host != '\0';
}

// Scanners disagree about bytes that are not ASCII.
std::string in_ascii(const std::string& address) {
  const std::unique_ptr<char, void (*)(void*)> escaped(
      g_uri_escape_string(address.c_str(),
                          G_URI_RESERVED_CHARS_GENERIC_DELIMITERS G_URI_RESERVED_CHARS_SUBCOMPONENT_DELIMITERS "%", 0),
      g_free);
  return escaped.get();
}

std::string read_site(Reading& reading) {
  constexpr std::size_t longest = 200;
  const std::string typed = reading.line(reading.root, "site");
  if (typed.empty()) return "";
  const yaml::Node& node = *reading.root.find("site");
  std::string site = in_ascii(typed);
  if (!is_web_address(typed)) {
    const bool lacks_scheme =
        typed.find(':') == std::string::npos && typed.find('.') < typed.find('/') && !typed.starts_with('.') &&
        (!typed.ends_with(".html") || typed.find('/') < typed.size()) && is_web_address("https://" + typed);
    reading.mistakes.add(node, fmt::format("{} is not a web address", yaml::cited(typed)),
                         lacks_scheme ? fmt::format("write `site: https://{}`", typed)
                                      : "copy the web edition's address from your browser, as in "
                                        "`site: https://example.com/puzzles.html`");
  } else if (const std::size_t mark = typed.find('#'); mark != std::string::npos) {
    reading.mistakes.add(node, "`site` cannot hold a `#`, since each puzzle's link adds its own",
                         fmt::format("write `site: {}`", typed.substr(0, mark)));
  } else if (site.size() > longest) {
    reading.mistakes.add(node, fmt::format("an address of {} characters is past the limit of {}", site.size(), longest),
                         "use a shorter one, which also makes the QR codes smaller");
  } else if (!reading.recipe.wants(Format::html)) {
    reading.mistakes.warn(
        node, "the QR codes lead to the web edition, which this build does not write",
        fmt::format("use `format: [pdf, html]`, and publish {}.html at this address", reading.recipe.name));
  }
  return site;
}

}  // namespace

void read_captions(Reading& reading, const yaml::Node& map, Chapter& chapter) {
  std::tie(chapter.label, chapter.label_place) = chapter_line(reading, map, "label", 40);
  std::tie(chapter.caption, chapter.caption_place) = chapter_line(reading, map, "caption", 200);
}

void read_grid_pages(Reading& reading) {
  Recipe& recipe = reading.recipe;
  Book& book = reading.product<Book>();
  for (const Chapter& chapter : book.chapters) {
    for (Diagnostic& unknown : unknown_placeholders(chapter.caption, "a caption", chapter.caption_place))
      reading.mistakes.add(std::move(unknown));
    check_caption_dates(reading, chapter);
  }
  book.site = read_site(reading);
  book.solutions_per_page = reading.number(reading.root, "solutions-per-page", 1, most_per_page);
  if (!book.solutions_per_page || recipe.solutions == Solutions::back || recipe.solutions == Solutions::separate)
    return;
  reading.mistakes.warn(
      *reading.root.find("solutions-per-page"),
      fmt::format("`solutions-per-page` does nothing with `solutions: {}`",
                  recipe.solutions == Solutions::next ? "next`, where answers follow `per-page" : "none"),
      "remove it, or use `solutions: back`");
}

}  // namespace cagepress::recipe
