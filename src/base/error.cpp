#include "cagepress/error.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace cagepress {
namespace {

constexpr std::size_t longest_quote = 200;

std::string all_of(const std::vector<Diagnostic>& diagnostics) {
  return joined(words_for(diagnostics, [](const Diagnostic& one) { return to_string(one); }), "\n");
}

// Control characters from a user's file must not reach the terminal.
std::string printable(std::string text) {
  for (char& c : text) {
    if (static_cast<unsigned char>(c) < ' ' && c != '\n') c = ' ';
  }
  return text;
}

}  // namespace

std::string to_string(const Diagnostic& diagnostic) {
  const Place& place = diagnostic.place;
  std::string text = place.file;
  if (place.line > 0) text += fmt::format("{}{}", text.empty() ? "line " : ":", place.line);
  if (place.line > 0 && place.column > 0) text += fmt::format(":{}", place.column);
  text +=
      fmt::format("{}{}: {}", text.empty() ? "" : ": ", diagnostic.warning ? "warning" : "error", diagnostic.message);
  if (place.line > 0 && !place.text.empty() && place.text.size() <= longest_quote) {
    const std::string number = std::to_string(place.line);
    text += fmt::format("\n  {} | {}", number, place.text);
    if (place.column > 0) {
      text += fmt::format("\n  {} | {}{}", std::string(number.size(), ' '), std::string(place.column - 1, ' '),
                          std::string(std::clamp<int>(place.length, 1, longest_quote), '^'));
    }
  }
  if (!diagnostic.hint.empty()) text += "\n  hint: " + diagnostic.hint;
  return printable(std::move(text));
}

Error::Error(Failure failure, std::vector<Diagnostic> diagnostics)
    : std::runtime_error(all_of(diagnostics)), failure_(failure), diagnostics_(std::move(diagnostics)) {}

Error::Error(Failure failure, std::string message, std::string hint, Place place)
    : Error(failure, std::vector{Diagnostic{std::move(message), std::move(hint), std::move(place)}}) {}

}  // namespace cagepress
