#include <fmt/core.h>

#include <algorithm>

#include "edition/paper.hpp"
#include "model/words.hpp"
#include "recipe/phrases.hpp"
#include "recipe/reading.hpp"

namespace cagepress::recipe {
namespace {

std::string name_or(Reading& reading, std::string_view key, const std::string& usual) {
  const std::string name = reading.line(reading.root, key);
  return name.empty() ? usual : name;
}

// A theme or language with a mistake in it is still a file to watch.
void note_if_file(Reading& reading, const std::string& name) {
  const std::filesystem::path path = reading.recipe.path.parent_path() / name;
  std::error_code ignored;
  if (std::filesystem::is_regular_file(path, ignored)) reading.recipe.files.push_back(path);
}

void read_looks(Reading& reading) {
  Recipe& recipe = reading.recipe;
  edition::Edition& edition = recipe.edition;
  const std::string folder = recipe.path.parent_path().string();
  const std::string theme = name_or(reading, "theme", "classic");
  if (!reading.attempt([&] { edition.theme = edition::load_theme(theme, folder, recipe.place_of("theme")); })) {
    note_if_file(reading, theme);
  }
  const std::string language = name_or(reading, "language", "en");
  const Place language_place = recipe.place_of("language");
  if (!reading.attempt([&] { edition.language = edition::Language::load(language, folder, language_place); })) {
    note_if_file(reading, language);
  }
  for (const std::string& file : edition.theme.files) recipe.files.emplace_back(file);
  for (const std::string& file : edition.language.files()) recipe.files.emplace_back(file);
  edition.large_print = reading.flag(reading.root, "large-print").value_or(false);
  edition.photocopied = recipe.use == Use::worksheets;
}

void read_printer_and_paper(Reading& reading) {
  Recipe& recipe = reading.recipe;
  edition::Printer& printer = recipe.edition.printer;
  const std::string id = name_or(reading, "printer", "office");
  const bool known = reading.attempt([&] { printer = edition::load_printer(id, recipe.place_of("printer")); });
  recipe.paper = printer.default_paper;
  const std::string name = reading.line(reading.root, "paper");
  if (name.empty()) return;
  const std::optional<Extent> paper = edition::parse_paper(tidied(name));
  if (!paper) {
    std::vector<std::string> names;
    for (const edition::Paper& named : edition::named_papers()) names.emplace_back(named.id);
    return reading.mistakes.add(*reading.root.find("paper"), fmt::format("unknown paper {}", yaml::cited(name)),
                                "give sides of 1 to 50 in, such as 6x9in or 148x210mm, or a name: " + listed(names));
  }
  recipe.paper = *paper;
  if (known) reading.attempt([&] { edition::require_trim(printer, *paper, recipe.place_of("paper")); });
}

void read_outputs(Reading& reading) {
  Recipe& recipe = reading.recipe;
  if (recipe.use == Use::column) recipe.solutions = Solutions::next;
  if (recipe.use == Use::worksheets) recipe.solutions = Solutions::separate;
  if (const yaml::Node* node = reading.root.find("solutions")) {
    const std::vector<std::string> choices = choices_of(*find_key("solutions", in_book));
    const std::optional<int> choice =
        yaml::choice_of(folded(node->text) == "no" ? reworded(*node, "none") : *node, choices, reading.mistakes);
    if (choice) recipe.solutions = static_cast<Solutions>(*choice);
  }
  if (const yaml::Node* node = reading.root.find("format")) {
    recipe.formats.clear();
    for (const yaml::Node& item : comma_items(*node, reading.mistakes)) {
      const std::optional<int> choice =
          yaml::choice_of(item, choices_of(*find_key("format", in_book)), reading.mistakes);
      if (choice && !recipe.wants(static_cast<Format>(*choice))) recipe.formats.push_back(static_cast<Format>(*choice));
    }
    std::sort(recipe.formats.begin(), recipe.formats.end());
  }
  recipe.dpi = reading.number(reading.root, "dpi", 10, 4800).value_or(recipe.dpi);
}

}  // namespace

void read_edition(Reading& reading) {
  read_looks(reading);
  read_printer_and_paper(reading);
  read_outputs(reading);
}

}  // namespace cagepress::recipe
