#include "app/api/workplace/own_files.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <utility>

#include "app/api/drafts.hpp"
#include "app/api/editing/recipe_text.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "graphics/artwork/pdf_page.hpp"
#include "graphics/artwork/picture.hpp"
#include "graphics/edition/printer.hpp"
#include "graphics/edition/theme.hpp"
#include "graphics/frame/font.hpp"
#include "output/write/page_image.hpp"
#include "recipe/read/keys.hpp"
#include "recipe/read/phrases.hpp"
#include "recipe/read/recipe.hpp"
#include "recipe/read/roster.hpp"
#include "recipe/stored/lock.hpp"
#include "recipe/stored/puzzle_file.hpp"
#include "words/language/language.hpp"

namespace cagepress::api {
namespace {

constexpr Extent thumbnail_room{inches(0.8), inches(0.8)};

std::shared_ptr<const frame::Image> small_picture(std::string bytes, const std::string& name) {
  return artwork::picture_of(std::move(bytes), name, {thumbnail_room, frame::Tones::colour});
}

// A file that is being tried, in a world where it is already in place.
struct Candidate {
  World& world;
  const std::string& name;
  const std::string& bytes;
};

void try_picture(const Candidate& file) { small_picture(file.bytes, file.name); }

void try_pdf(const Candidate& file) {
  if (artwork::type_of(file.bytes) != artwork::FileType::pdf)
    throw Error(Failure::bad_input, "this is not a PDF", "export it as a PDF, a PNG or a JPEG", {file.name});
  artwork::clean_pdf(file.bytes, file.name, {artwork::Inking::any, true});
}

void try_prose(const Candidate& file) {
  if (file.bytes.starts_with("{\\rtf") || file.bytes.starts_with("%PDF-"))
    throw Error(Failure::bad_input, "this is not plain text", "open it, and save it as plain text", {file.name});
  if (trimmed(file.world.decode(file.bytes, file.name)).empty())
    throw Error(Failure::bad_input, "there are no words in this file", "", {file.name});
}

// One puzzle shows what the file is. A recipe reports any others that it takes and cannot read.
void try_puzzles(const Candidate& file) {
  recipe::PuzzleFile puzzles = recipe::open_puzzle_file(file.world, file.name);
  std::vector<Diagnostic> faults;
  while (const std::optional<notation::Entry> entry = puzzles.next()) {
    if (entry->ok()) return;
    if (faults.empty()) faults = notation::diagnostics_of(*entry, file.name);
  }
  throw Error(Failure::bad_input, faults);
}

void try_lock(const Candidate& file) { recipe::parse_lock(file.bytes, file.name); }
void try_roster(const Candidate& file) { roster_in(file.bytes, file.name); }
void try_font(const Candidate& file) { frame::load_font(file.world, file.name); }

void require_no_recipe(const Candidate& file) {
  const Json values = values_of(file.world.decode(file.bytes, file.name));
  if (values.is_object() && values.empty())
    throw Error(Failure::bad_input, "there is nothing in this file", "", {file.name});
  for (const char* key : {"kind", "chapters", "pupils", "dates", "from"}) {
    if (values.contains(key))
      throw Error(Failure::bad_input, "this is the recipe of a book, a column or worksheets", "", {file.name});
  }
}

void try_theme(const Candidate& file) {
  require_no_recipe(file);
  edition::load_theme(file.world, file.name);
}

void try_printer(const Candidate& file) {
  require_no_recipe(file);
  edition::load_printer(file.world, file.name);
}

void try_language(const Candidate& file) {
  require_no_recipe(file);
  words::Language::load(file.world, file.name);
}

struct OwnFormat {
  std::string_view sorts;  // Separated by spaces, as are the next.
  std::string_view extensions;
  std::int64_t limit = 0;
  void (*attempt)(const Candidate&) = nullptr;
};

constexpr std::array own_formats = std::to_array<OwnFormat>({
    {"picture art page", ".png .jpg .jpeg", largest_own_file, try_picture},
    {"art page", ".pdf", largest_own_file, try_pdf},
    {"prose page", ".md .markdown .txt .text", limits::recipe_bytes, try_prose},
    {"puzzles", ".txt .json .jsonl .csv .sdk .sdm .ss .ipuz .opensudoku .xml", largest_own_file, try_puzzles},
    {"lock puzzles", ".lock", largest_own_file, try_lock},
    {"roster", ".csv .xlsx .tsv .txt", limits::recipe_bytes, try_roster},
    {"font", ".ttf .otf", 64 * limits::megabyte, try_font},
    {"theme", ".yaml .yml", limits::recipe_bytes, try_theme},
    {"printer", ".yaml .yml", limits::recipe_bytes, try_printer},
    {"language", ".yaml .yml", limits::recipe_bytes, try_language},
});

std::vector<std::string> extensions_of_sort(const std::string& sort) {
  std::vector<std::string> extensions;
  for (const OwnFormat& format : own_formats) {
    if (!recipe::is_among(sort, format.sorts)) continue;
    for (const std::string_view extension : split(format.extensions, ' ')) extensions.emplace_back(extension);
  }
  if (extensions.empty()) throw Error(Failure::bad_input, "there is no such sort of file");
  return extensions;
}

const OwnFormat* own_format_of(const std::string& sort, const std::filesystem::path& name) {
  const std::string extension = lower_case(name.extension().string());
  const auto* const found = std::ranges::find_if(own_formats, [&](const OwnFormat& format) {
    return recipe::is_among(sort, format.sorts) && recipe::is_among(extension, format.extensions);
  });
  return found == own_formats.end() ? nullptr : &*found;
}

// Recipes, themes, printers and languages have one extension, so only their content tells them apart.
bool is_of_sort(const Folder& folder, const std::string& sort, const std::string& name) {
  const OwnFormat* format = own_format_of(sort, name);
  if (format == nullptr || !format->extensions.starts_with(".yaml")) return format != nullptr;
  try {
    require_usable(folder, sort, name, folder.recipe(name).value_or(""));
    return true;
  } catch (const Error&) {
    return false;
  }
}

std::string title_behind_lock(const Folder& folder, std::filesystem::path lock) {
  for (const char* extension : {".yaml", ".yml"}) {
    try {
      const std::string name = lock.replace_extension(extension).string();
      const Json values = values_of(as_text(folder.recipe(name).value_or(""), name));
      if (values.contains("title") && values["title"].is_string()) return values["title"];
    } catch (const Error&) {
      continue;  // The lock is still of use.
    }
  }
  return "";
}

// The folder may be a whole home, so the search is bounded, and takes the nearest first.
std::vector<std::filesystem::directory_entry> plain_files_in(const std::filesystem::path& top) {
  constexpr int most_seen = 5000;
  constexpr std::size_t most_folders = 50;
  std::vector<std::filesystem::directory_entry> files;
  std::vector<std::filesystem::path> folders{top};
  int seen = 0;
  for (std::size_t next = 0; next < std::min(folders.size(), most_folders); ++next) {
    std::error_code fault;
    for (std::filesystem::directory_iterator at(folders[next], fault), end; !fault && at != end && seen++ < most_seen;
         at.increment(fault)) {
      std::error_code ignored;
      const std::filesystem::file_status status = at->symlink_status(ignored);
      const std::string name = at->path().filename().string();
      if (name.starts_with('.')) continue;
      if (is_regular_file(status)) files.push_back(*at);
      if (is_directory(status) && name != "out") folders.push_back(at->path());
    }
  }
  std::sort(files.begin(), files.end());
  return files;
}

}  // namespace

bool is_meant_as_recipe(const std::string& text) {
  // These go by lines, since the syntax may be broken. Themes, printers and languages have a few keys of a recipe too.
  int balance = 0;
  for (const std::string_view line : split(text, '\n')) {
    const std::size_t colon = line.find(':');
    if (colon == std::string_view::npos || line.find_first_of(" \t#-") == 0) continue;
    const std::string key = folded(line.substr(0, colon));
    if (key == "extends") return false;
    if (recipe::is_among(key, "kind chapters pupils")) return true;
    const bool known = recipe::find_key(key, recipe::in_book | recipe::in_column | recipe::in_worksheets) != nullptr;
    if (!recipe::is_among(key, "cover paper audience")) balance += known ? 1 : -1;
  }
  return balance > 0 && recipe::looks_like_recipe(text);
}

Json file_sorts() {
  Json sorts;
  for (const OwnFormat& format : own_formats) {
    for (const std::string_view sort : split(format.sorts, ' ')) {
      for (const std::string_view extension : split(format.extensions, ' '))
        sorts[std::string(sort)][std::string(extension)] = format.limit;
    }
  }
  return sorts;
}

void require_usable(const Folder& folder, const std::string& sort, const std::string& name, const std::string& bytes) {
  const OwnFormat* format = own_format_of(sort, name);
  if (format == nullptr)
    throw Error(Failure::bad_input, "this takes a file that ends in " + listed(extensions_of_sort(sort)), "", {name});
  if (std::ssize(bytes) > format->limit) {
    throw Error(Failure::bad_input, fmt::format("this is past the limit of {} MB", format->limit / limits::megabyte),
                "", {name});
  }
  if (bytes.empty()) throw Error(Failure::bad_input, "this file is empty", "", {name});
  Drafts world;
  world.confine(folder.path());
  world.set(name, bytes);
  format->attempt({world, name, bytes});
}

Json files_of_sort(const Folder& folder, const std::string& sort) {
  extensions_of_sort(sort);
  Json files = Json::array();
  for (const std::filesystem::directory_entry& entry : plain_files_in(folder.path())) {
    const std::string name = entry.path().lexically_relative(folder.path()).generic_string();
    if (!is_of_sort(folder, sort, name)) continue;
    std::error_code ignored;
    const std::uintmax_t size = entry.file_size(ignored);
    const auto time = static_cast<std::int64_t>(entry.last_write_time(ignored).time_since_epoch().count());
    files.push_back({{"name", name},
                     {"bytes", size},
                     {"version", version_of(fmt::format("{} {}", size, time))},
                     {"title", name.ends_with(".lock") ? title_behind_lock(folder, name) : ""}});
  }
  return files;
}

std::string thumbnail(const Folder& folder, const std::string& name) {
  std::optional<std::string> bytes = folder.read(name, limits::artwork_bytes, "picture");
  if (!bytes) throw Error(Failure::bad_input, "there is no such picture", "", {name});
  frame::Frame picture = frame::picture_within(small_picture(std::move(*bytes), name), thumbnail_room);
  frame::Document document = frame::single_page(std::move(picture), frame::Purpose::image, "");
  document.in_colour = true;
  return output::make_png(document, 0, static_cast<int>(artwork::sharp_dpi));
}

Json roster_in(std::string bytes, const std::string& name) {
  World world;
  yaml::Mistakes mistakes;
  Json roster{{"pupils", Json::array()}, {"notes", Json::array()}};
  for (const recipe::RosterRow& row : recipe::parse_roster(world, std::move(bytes), name, mistakes)) {
    Json pupil{{"name", row.name}};
    for (const auto& [key, value] : row.work) pupil[key] = value;
    roster["pupils"].push_back(row.work.empty() ? Json(row.name) : pupil);
  }
  for (Diagnostic& warning : world.take_warnings()) mistakes.add(std::move(warning));
  roster["notes"] = as_mistakes(mistakes.finish());
  return roster;
}

}  // namespace cagepress::api
