#include "app/api/options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "app/api/reference.hpp"
#include "base/text.hpp"

namespace cagepress::api {
namespace {

constexpr std::array shaping_options{"width", "height", "dpi", "caption", "transparent", "ink", "theme", "symbols"};

std::string option_text(const Options& options, const std::string& name) {
  const auto found = options.find(name);
  return found == options.end() ? "" : found->second;
}

int option_number(const Options& options, const std::string& name, int otherwise, int most) {
  return options.contains(name) ? whole_number("--" + name, options.at(name), most) : otherwise;
}

bool option_flag(const Options& options, const std::string& name) {
  const std::string text = option_text(options, name);
  if (text.empty()) return options.contains(name);
  if (const std::optional<bool> answer = yes_or_no(text)) return *answer;
  throw Error(Failure::bad_input, fmt::format("--{} takes yes or no, not `{}`", name, text));
}

// "size: 9" as "--size 9". Anything but a puzzle key, with or without a value, is left as it is.
std::string as_option(std::string_view setting) {
  const std::size_t colon = setting.find(": ");
  const std::string key(setting.substr(0, colon));
  std::string value;
  if (colon != std::string_view::npos) value = replaced(setting.substr(colon + 2), ", ", ",");
  if (value.starts_with('[') && value.ends_with(']')) value = value.substr(1, value.size() - 2);
  if (key == "kind" && !value.empty()) return "generate " + value;
  if (std::ranges::count(puzzle_keys(), key, &PuzzleKey::name) == 0) return std::string(setting);
  return "--" + key + (value.empty() ? "" : " " + value);
}

}  // namespace

PictureOptions picture_options_of(const Options& options) {
  PictureOptions look{{.solution = option_flag(options, "solution"),
                       .width = option_text(options, "width"),
                       .dpi = option_number(options, "dpi", DrawOptions{}.dpi, 1'000'000),
                       .theme = option_text(options, "theme"),
                       .language = option_text(options, "language")}};
  look.height = option_text(options, "height");
  look.ink = option_text(options, "ink");
  look.audience = option_text(options, "audience");
  look.caption = option_text(options, "caption");
  look.transparent = option_flag(options, "transparent");
  look.symbols = option_text(options, "symbols");
  return look;
}

std::vector<std::string> shaping_options_of(const Options& options) {
  std::vector<std::string> given;
  for (const char* name : shaping_options) {
    if (options.contains(name)) given.emplace_back(name);
  }
  return given;
}

GenerateTask generate_task_of(const std::string& kind, const Options& options) {
  GenerateTask task{.options = {.kind = kind_named(kind),
                                .count = option_number(options, "count", 1, most_generated),
                                .date = option_text(options, "date")},
                    .seed = option_text(options, "seed"),
                    .look = picture_options_of(options),
                    .shaping = shaping_options_of(options)};
  for (const PuzzleKey& key : puzzle_keys()) {
    const bool flag = key.value.empty();
    if (flag ? option_flag(options, key.name) : options.contains(key.name))
      task.options.settings.push_back(key.name + "=" + (flag ? "yes" : options.at(key.name)));
  }
  return task;
}

void require_picture_options(const Options& options) {
  std::vector<std::string> known{"seed", "date", "solution", "language", "audience"};
  known.insert(known.end(), shaping_options.begin(), shaping_options.end());
  for (const PuzzleKey& key : puzzle_keys()) known.push_back(key.name);
  for (const auto& [name, value] : options) {
    if (std::ranges::count(known, name) == 0)
      throw Error(Failure::bad_input, fmt::format("a picture has no option `{}`", name), suggestion(name, known));
  }
}

std::vector<Diagnostic> with_options_in_hints(std::span<const Diagnostic> diagnostics) {
  std::vector<Diagnostic> respelt(diagnostics.begin(), diagnostics.end());
  for (Diagnostic& diagnostic : respelt) {
    std::vector<std::string> parts;
    for (const std::string_view part : split(diagnostic.hint, '`'))
      parts.push_back(parts.size() % 2 == 1 ? as_option(part) : std::string(part));
    diagnostic.hint = joined(parts, "`");
  }
  return respelt;
}

}  // namespace cagepress::api
