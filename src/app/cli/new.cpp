#include <fmt/format.h>

#include <algorithm>

#include "app/cli/command.hpp"
#include "app/cli/console.hpp"
#include "base/files/decode.hpp"
#include "base/files/system.hpp"
#include "base/files/world.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace cagepress::cli {
namespace {

int run_new(const Arguments& arguments) {
  const std::vector<std::string> starters{"book", "column", "worksheet"};
  const std::string use = folded(arguments.words[0]) == "worksheets" ? "worksheet" : folded(arguments.words[0]);
  if (std::find(starters.begin(), starters.end(), use) == starters.end()) {
    throw Error(Failure::bad_input, fmt::format("there is no starter called `{}`", arguments.words[0]),
                suggestion(use, starters));
  }
  print(World().text(World::bundled() / "templates/starters" / (use + ".yaml"), limits::recipe_bytes, "starter"));
  if (files::is_terminal(stdout)) {
    tell(fmt::format("\nSave it with `cagepress new {0} > my-{0}.yaml`, then run `cagepress build my-{0}.yaml`.", use));
  }
  return 0;
}

}  // namespace

Command new_command() {
  return {.name = "new",
          .usage = "book|column|worksheet",
          .summary = "Print a commented starter recipe.",
          .details = "It builds as it is; save it to a file and make it yours.",
          .choices = "book column worksheet",
          .examples = {"cagepress new book > my-book.yaml", "cagepress new worksheet > monday.yaml"},
          .run = run_new};
}

}  // namespace cagepress::cli
