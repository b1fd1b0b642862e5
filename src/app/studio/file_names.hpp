#pragma once

#include <string>

/// The names that the studio takes and gives. Folders are copied about, so any system must be able to hold them.
namespace cagepress::studio {

/// Whether a name is that of a recipe at the top of the folder.
bool is_recipe_name(const std::string& name);

/// Throws Refused (400) unless a recipe may be given this name.
void require_portable(const std::string& name);

struct PlainName {
  std::string stem;
  std::string extension;

  std::string numbered(int number) const { return stem + (number > 1 ? "-" + std::to_string(number) : "") + extension; }
};

/// What a file is called in the folder, whatever name or path it came with.
PlainName plain_name(const std::string& given);

/// "anns-big-book" for "Ann's Big Book". Empty if it has no letter or digit, or would name a device.
std::string stem_for_title(const std::string& title);

}  // namespace cagepress::studio
