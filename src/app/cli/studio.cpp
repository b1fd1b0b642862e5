#include "app/studio/studio.hpp"
#include "app/cli/command.hpp"
#include "app/cli/console.hpp"
#include "cagepress/error.hpp"

namespace cagepress::cli {
namespace {

std::filesystem::path studio_folder(const Arguments& arguments) {
  if (!arguments.has("documents")) return arguments.words.empty() ? "." : arguments.words[0];
  if (!arguments.words.empty())
    throw Error(Failure::bad_input, "--documents and FOLDER each name a folder", "give only one of them");
  return studio::documents_folder();
}

int run_studio(const Arguments& arguments) {
  const bool open = !arguments.has("no-open");
  studio::run({.folder = studio_folder(arguments),
               .port = arguments.text("port") == "0" ? 0 : arguments.number("port", 0, 65535),
               .open = open,
               .ends_when_left = open && !is_terminal(stderr),
               .on_address =
                   [](const std::string& address) {
                     print(address + "\n");
                     flush_results();
                   },
               .on_note = [](const std::string& note) { tell(note); }});
  return 0;
}

}  // namespace

Command studio_command() {
  return {.name = "studio",
          .usage = "[FOLDER]",
          .summary = "Make and change books, columns, worksheets and pictures in your browser.",
          .details =
              "It prints its address and opens it. Your work is saved as recipes in FOLDER, by default this one. "
              "Only this computer can reach it.",
          .fewest_words = 0,
          .options = {{"documents", "", "Work in Documents/cagepress, as the desktop's menu entry does."},
                      {"port", "N", "The port to listen on (default: any that is free)."},
                      {"no-open", "", "Print the address, and open no browser."}},
          .examples = {"cagepress studio", "cagepress studio my-books --port 8123 --no-open"},
          .run = run_studio};
}

}  // namespace cagepress::cli
