#pragma once

#include <cstdint>
#include <string>

#include "app/api/json.hpp"
#include "app/api/workplace/folder.hpp"

/// The user's own files, which a recipe names. A `sort` is what one key takes: `picture`, `art` (a picture or a PDF),
/// `page` (art or prose), `prose`, `puzzles`, `lock`, `roster`, `font`, `theme`, `printer` or `language`.
namespace cagepress::api {

/// No file that is added to a folder may be longer.
inline constexpr std::int64_t largest_own_file = 100 << 20;

/// Whether a YAML file is meant as a recipe, however broken, and not as a theme, a printer or a language.
bool is_meant_as_recipe(const std::string& text);

/// For each sort, the most bytes that a file may have, by its extension.
Json file_sorts();

/// Throws Error unless a file of this name and content would be read as one of its sort. It need not be on the disk.
void require_usable(const Folder& folder, const std::string& sort, const std::string& name, const std::string& bytes);

/// The folder's files of a sort, in order of name, with their `bytes` and a `version`. A lock has its recipe's `title`.
/// Hidden files, links and what builds wrote are left out.
Json files_of_sort(const Folder& folder, const std::string& sort);

/// A PNG or JPEG in the folder, drawn afresh as a small PNG.
std::string thumbnail(const Folder& folder, const std::string& name);

/// Its `pupils`, each as an item of the key of that name, and `notes` on what was left out or is in doubt.
Json roster_in(std::string bytes, const std::string& name);

}  // namespace cagepress::api
