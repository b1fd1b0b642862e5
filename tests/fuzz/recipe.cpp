// Recipes, as if they stood in tests/fuzz/named beside the files that the seeds name. Run from the top of the checkout.
#include "recipe/read/recipe.hpp"

#include <cctype>

#include "fuzz.hpp"
#include "recipe/lock/sets.hpp"
#include "support/world.hpp"

namespace cagepress::fuzzing {
namespace {

// A finding must not depend on the files of one machine, so no path may lead out of that folder.
bool may_leave_folder(std::string_view text) {
  const auto is_word = [&](std::size_t at) { return std::isalnum(static_cast<unsigned char>(text[at])) != 0; };
  for (std::size_t at = 0; at + 1 < text.size(); ++at) {
    if (text[at] == '/' && is_word(at + 1) && (at == 0 || !is_word(at - 1))) return true;
  }
  return text.find("../") != std::string_view::npos;
}

void read_recipe(const std::string& bytes) {
  if (may_leave_folder(bytes)) return;
  if (files::is_utf8(bytes)) recipe::looks_like_recipe(bytes);
  const recipe::Recipe read = recipe::parse_recipe(testing::disk(), bytes, "tests/fuzz/named/input.yaml");
  require(!recipe::slot_sets(read).empty(), "a recipe asks for something");
  require(files::is_utf8(read.title), "a title is valid text", read.title);
  for (const Diagnostic& warning : read.warnings)
    require(files::is_utf8(to_string(warning)), "a warning is valid text");
}

}  // namespace
}  // namespace cagepress::fuzzing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return cagepress::fuzzing::feed(data, size, cagepress::fuzzing::read_recipe);
}
