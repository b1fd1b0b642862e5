#include "app/cli/command.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/program_options/errors.hpp>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <optional>
#include <utility>

#include "app/api/reference.hpp"
#include "cagepress/error.hpp"

namespace cagepress::cli {
namespace {

namespace po = boost::program_options;

std::string see_help(const Command& command) { return fmt::format("see `cagepress {} --help`", command.name); }

Error unknown_option(const Command& command, const std::string& typed) {
  std::vector<std::string> names;
  names.reserve(command.options.size());
  for (const Option& option : command.options) names.push_back(option.name);
  const std::string name = typed.substr(std::min(typed.find_first_not_of('-'), typed.size()));
  std::string meant = name.substr(0, name.find('='));
  // The manual's words for two options.
  if (meant == "answer" || meant == "answers") meant = "solution";
  if (meant == "replace") meant = "reroll";
  const std::string close = api::match_name(meant, names).nearest;
  std::string hint = close.empty() ? see_help(command) : fmt::format("did you mean `--{}`?", close);
  if (close.empty() && command.name == "build")
    hint = "to change a key of the recipe for one build, use `--set KEY=VALUE`";
  return {Failure::bad_input, fmt::format("`{}` has no option `{}`", command.name, typed), hint};
}

// `--flag yes` and `--flag=yes` are `--flag`, and `--flag no` is nothing.
std::vector<std::string> without_answers(const Command& command, std::vector<std::string> arguments) {
  for (const Option& option : command.options) {
    const std::string flag = "--" + option.name;
    const auto at = std::ranges::find_if(
        arguments, [&](const std::string& word) { return word == flag || word.starts_with(flag + "="); });
    if (!option.takes_yes || at == arguments.end()) continue;
    const bool apart = *at == flag;
    if (apart && at + 1 == arguments.end()) continue;
    const std::optional<bool> answer = api::yes_or_no(apart ? at[1] : at->substr(flag.size() + 1));
    if (!answer) continue;
    *at = flag;
    arguments.erase(at + (*answer ? 1 : 0), at + (apart ? 2 : 1));
  }
  return arguments;
}

std::vector<po::option> tokens_of(const Command& command, const std::vector<std::string>& arguments) {
  po::options_description known;
  for (const Option& option : command.options) {
    const std::string names = option.letter != 0 ? fmt::format("{},{}", option.name, option.letter) : option.name;
    if (option.value.empty()) {
      known.add_options()(names.c_str(), "");
    } else {
      known.add_options()(names.c_str(), po::value<std::string>(), "");
    }
  }
  // An abbreviation that works today would be ambiguous once a later version adds an option.
  constexpr int style = po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
  try {
    return po::command_line_parser(arguments).options(known).style(style).run().options;
  } catch (const po::unknown_option& fault) {
    throw unknown_option(command, fault.get_option_name());
  } catch (const po::error& fault) {
    throw Error(Failure::bad_input, fault.what(), see_help(command));
  }
}

}  // namespace

std::string Arguments::text(const std::string& option, const std::string& otherwise) const {
  return has(option) ? options.at(option).front() : otherwise;
}

std::vector<std::string> Arguments::all(const std::string& option) const {
  return has(option) ? options.at(option) : std::vector<std::string>{};
}

int Arguments::number(const std::string& option, int otherwise, int most) const {
  return has(option) ? api::whole_number("--" + option, text(option), most) : otherwise;
}

Arguments parse_arguments(const Command& command, const std::vector<std::string>& arguments) {
  Arguments parsed;
  for (const po::option& token : tokens_of(command, without_answers(command, arguments))) {
    const std::string value = token.value.empty() ? "" : token.value.front();
    if (token.position_key >= 0) {
      parsed.words.push_back(value);
      continue;
    }
    const Option& option = *std::ranges::find(command.options, token.string_key, &Option::name);
    // The parser would take the next option for a missing value.
    if (!option.value.empty() && (value.empty() || value.starts_with("--"))) {
      throw Error(Failure::bad_input, fmt::format("--{} needs a value: {}", option.name, option.value),
                  see_help(command));
    }
    if (parsed.has(option.name) && !option.repeats) {
      throw Error(Failure::bad_input, fmt::format("--{} is given twice", option.name), "keep one of them");
    }
    parsed.options[option.name].push_back(value);
  }
  const std::string usage = fmt::format("usage: cagepress {} {}; {}", command.name, command.usage, see_help(command));
  if (std::ssize(parsed.words) < command.fewest_words) {
    throw Error(Failure::bad_input, fmt::format("`{}` needs {}", command.name, command.usage),
                "for example: " + command.examples.front());
  }
  if (std::ssize(parsed.words) > command.most_words) {
    throw Error(Failure::bad_input, fmt::format("`{}` does not belong here", parsed.words[command.most_words]), usage);
  }
  return parsed;
}

Option json_option() { return {"json", "", "Print JSON Lines."}; }
Option jobs_option() { return {"jobs", "N", "Threads to use (default: every core). Never changes a result.", "", 'j'}; }
Option output_option(std::string value, std::string help) {
  return {"output", std::move(value), std::move(help), "", 'o'};
}

std::string joined(const std::vector<std::string>& names, std::string_view joint) {
  return fmt::to_string(fmt::join(names, joint));
}

std::span<const Command> commands() {
  static const std::vector<Command> all{studio_command(),       new_command(),     build_command(), generate_command(),
                                        check_command(),        explain_command(), draw_command(),  convert_command(),
                                        combinations_command(), list_command()};
  return all;
}

}  // namespace cagepress::cli
