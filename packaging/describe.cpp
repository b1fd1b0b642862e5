// Writes the manual page and the shells' completion from the table that the program itself reads its arguments by.

#include <fmt/format.h>

#include <filesystem>
#include <string>

#include "app/cli/help.hpp"
#include "base/files/staging.hpp"

namespace {

using cagepress::cli::Command;
using cagepress::cli::commands;
using cagepress::cli::Option;

std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char c : text) escaped += c == '-' ? "\\-" : c == '\\' ? "\\e" : c == '`' ? "\\(ga" : std::string(1, c);
  return escaped + "\n";
}

std::string manual_page() {
  std::string page =
      fmt::format(".TH CAGEPRESS 1 \"\" \"cagepress {}\"\n.SH NAME\ncagepress \\- {}\n.SH SYNOPSIS\n.nf\n",
                  cagepress::cli::version(), cagepress::cli::program_summary);
  for (const Command& command : commands()) page += roff(fmt::format("cagepress {} {}", command.name, command.usage));
  page +=
      ".fi\n.SH DESCRIPTION\nMakes Calcudoku, Kakuro, Killer Sudoku, Sudoku and Futoshiki, each proven to have one "
      "answer.\n"
      "Results go to standard output, and messages to standard error.\n.PP\n" +
      roff(cagepress::cli::exit_statuses) + ".SH COMMANDS\n";
  for (const Command& command : commands()) {
    page += ".SS " + command.name + "\n" + roff(command.summary + " " + command.details);
    for (const Option& option : command.options) page += ".TP\n.B " + roff(spelling_of(option)) + roff(option.help);
    page += ".PP\n.EX\n";
    for (const std::string& example : command.examples) page += roff(example);
    page += ".EE\n";
  }
  return page +
         ".SH ENVIRONMENT\n.TP\n.B CAGEPRESS_DATA\nThe folder that holds fonts/ and templates/, if it is not "
         "share/cagepress in the installed tree.\n.SH SEE ALSO\nThe manual, which starts at "
         "share/doc/cagepress/README.md.\n";
}

std::string bash_completion() {
  std::string names;
  std::string cases;
  for (const Command& command : commands()) {
    names += command.name + " ";
    std::string flags = "--help";
    std::string values;
    for (const Option& option : command.options) {
      flags += " --" + option.name;
      if (option.value.empty()) continue;
      values += fmt::format("        --{}{}) words='{}' ;;\n", option.name,
                            option.letter != 0 ? fmt::format(" | -{}", option.letter) : "", option.choices);
    }
    cases +=
        fmt::format("    {})\n      flags='{}'\n      case $previous in\n{}        {}) words='{}' ;;\n      esac ;;\n",
                    command.name, flags, values, command.name, command.choices);
  }
  return fmt::format(R"(_cagepress() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}} words='' flags='--help --version'
  ((COMP_CWORD == 1)) && words='{}'
  case ${{COMP_WORDS[1]}} in
{}  esac
  [[ $current == -* ]] && words=$flags
  COMPREPLY=($(compgen -W "$words" -- "$current"))
}}
complete -o default -F _cagepress cagepress
)",
                     names, cases);
}

// Safe inside single quotes and inside the brackets of an _arguments description.
std::string zsh_text(std::string_view text) {
  std::string escaped;
  for (const char c : text)
    escaped += c == '\'' ? "'\\''" : c == '[' || c == ']' || c == ':' ? std::string{'\\', c} : std::string{c};
  return escaped;
}

std::string zsh_completion() {
  const auto action = [](const std::string& choices) { return choices.empty() ? "_files" : "(" + choices + ")"; };
  std::string names;
  std::string cases;
  for (const Command& command : commands()) {
    names += fmt::format("\n    '{}:{}'", command.name, zsh_text(command.summary));
    cases += fmt::format("  {})\n    _arguments", command.name);
    for (const Option& option : command.options) {
      const std::string value = option.value.empty() ? "" : fmt::format(":{}:{}", option.value, action(option.choices));
      const std::string rest = fmt::format("[{}]{}' \\\n     ", zsh_text(option.help), value);
      cases += fmt::format(" '{}--{}{}", option.repeats ? "*" : "", option.name, rest);
      if (option.letter != 0) cases += fmt::format(" '-{}{}", option.letter, rest);
    }
    cases += fmt::format(" '{}:argument:{}' ;;\n", command.choices.empty() ? "*" : "1", action(command.choices));
  }
  return fmt::format(R"(#compdef cagepress
if (( CURRENT == 2 )); then
  local -a names=({}
  )
  _describe command names
  return
fi
shift words
(( CURRENT-- ))
case $words[1] in
{}esac
)",
                     names, cases);
}

}  // namespace

int main(int argc, char** argv) {
  try {
    const std::filesystem::path folder = argc > 1 ? argv[1] : ".";
    cagepress::files::write_file(folder / "cagepress.1", manual_page());
    cagepress::files::write_file(folder / "cagepress.bash", bash_completion());
    cagepress::files::write_file(folder / "_cagepress", zsh_completion());
    return 0;
  } catch (const std::exception& fault) {
    std::fprintf(stderr, "%s\n", fault.what());
    return 1;
  }
}
