#include "app/cli/command.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/text.hpp"
#include "cagepress/error.hpp"

namespace cagepress::cli {

std::string Arguments::text(const std::string& option, const std::string& otherwise) const {
  return has(option) ? options.at(option).front() : otherwise;
}

std::vector<std::string> Arguments::all(const std::string& option) const {
  return has(option) ? options.at(option) : std::vector<std::string>{};
}

int Arguments::number(const std::string& option, int otherwise, int most) const {
  if (!has(option)) return otherwise;
  const std::optional<std::uint64_t> value = parse_number(text(option));
  if (!value || *value < 1 || *value > static_cast<std::uint64_t>(most)) {
    throw Error(Failure::bad_input, fmt::format("--{} takes a whole number from 1 to the limit of {}, not `{}`", option,
                                                most, text(option)));
  }
  return static_cast<int>(*value);
}

Option json_option() { return {"json", "", "Print JSON Lines."}; }
Option jobs_option() { return {"jobs", "N", "Threads to use (default: every core). Never changes a result.", "", 'j'}; }
Option output_option(std::string value, std::string help) {
  return {"output", std::move(value), std::move(help), "", 'o'};
}
Option language_option() {
  return {"language", "NAME", "A language from `list languages`, or your own file.", "en de fr es"};
}
Option theme_option() {
  return {"theme", "NAME", "A theme from `list themes`, or your own file.", "classic modern children"};
}

std::span<const Command> commands() {
  static const std::vector<Command> all{new_command(),     build_command(),        generate_command(),
                                        check_command(),   explain_command(),      draw_command(),
                                        convert_command(), combinations_command(), list_command()};
  return all;
}

}  // namespace cagepress::cli
