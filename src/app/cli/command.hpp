#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cagepress::cli {

struct Option {
  std::string name{};
  std::string value{};  ///< What its value is called in the help; empty for a flag.
  std::string help{};
  std::string choices{};  ///< The usual values, separated by spaces, for completion.
  char letter = 0;
  bool repeats = false;
  bool takes_yes = false;  ///< A flag that may be followed by `yes` or `no`, as its recipe key is.
};

/// A command's arguments, once they are known to fit its options.
class Arguments {
 public:
  std::vector<std::string> words{};  ///< Those that belong to no option.
  std::map<std::string, std::vector<std::string>> options{};

  bool has(const std::string& option) const { return options.contains(option); }
  std::string text(const std::string& option, const std::string& otherwise = "") const;
  std::vector<std::string> all(const std::string& option) const;
  /// Throws Error unless the value is a whole number from 1 to `most`.
  int number(const std::string& option, int otherwise, int most) const;
  /// 0 is every core.
  int jobs() const { return number("jobs", 0, 4096); }
};

/// One row of the table behind the parser, the help, the manual page and the shells' completion.
struct Command {
  std::string name{};
  std::string usage{};  ///< What follows the name, options aside.
  std::string summary{};
  std::string details{};
  int fewest_words = 1;
  int most_words = 1;
  std::string choices{};  ///< What its first word may be; empty for a file.
  std::vector<Option> options{};
  std::vector<std::string> examples{};
  /// Returns the exit status, or throws Error.
  int (*run)(const Arguments&) = nullptr;
};

inline constexpr int any_number_of_words = 1 << 20;

/// Reads the arguments that follow the command's name. Throws Error for any that do not fit it.
Arguments parse_arguments(const Command& command, const std::vector<std::string>& arguments);

/// Options that several commands share.
Option json_option();
Option jobs_option();
Option output_option(std::string value, std::string help);

/// For `choices` or `usage`.
std::string joined(const std::vector<std::string>& names, std::string_view joint = " ");

Command studio_command();
Command new_command();
Command build_command();
Command generate_command();
Command check_command();
Command explain_command();
Command draw_command();
Command convert_command();
Command combinations_command();
Command list_command();

/// In the order of the help.
std::span<const Command> commands();

/// The program, given the arguments after its name. Returns the exit status and throws nothing.
int run(const std::vector<std::string>& arguments);

}  // namespace cagepress::cli
