#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "graphics/edition/fields.hpp"
#include "graphics/edition/paper.hpp"
#include "recipe/read/phrases.hpp"
#include "recipe/read/reading.hpp"

namespace cagepress::recipe {
namespace {

void warn_if_empty(Reading& reading, const std::filesystem::path& theme) {
  yaml::Mistakes reported;
  if (!theme.has_extension() || !yaml::load(reading.world, theme, "theme", reported).is_empty()) return;
  reading.mistakes.add({"this theme is empty, so the pages look like `classic`", "check that the file was saved",
                        reading.recipe.place_of("theme"), true});
}

void read_looks(Reading& reading) {
  Recipe& recipe = reading.recipe;
  edition::Edition& edition = recipe.edition;
  const std::string folder = recipe.path.parent_path().string();
  const std::string theme = reading.line(reading.root, "theme", "classic");
  reading.attempt([&] {
    edition.theme = edition::load_theme(reading.world, theme, folder, recipe.place_of("theme"));
    warn_if_empty(reading, recipe.path.parent_path() / theme);
  });
  const std::string language = reading.line(reading.root, "language", "en");
  reading.attempt(
      [&] { edition.language = words::Language::load(reading.world, language, folder, recipe.place_of("language")); });
  edition::choose_audience(edition, reading.root.find("audience"), reading.mistakes);
  edition.stand_ins = edition::stand_ins_for(edition);
  edition.large_print = reading.flag(reading.root, "large-print").value_or(false);
  edition.photocopied = recipe.use() == Use::worksheets;
}

// From here on the printer's rules are those of the binding.
void read_binding(Reading& reading) {
  const yaml::Node* node = reading.root.find("binding");
  if (node == nullptr || reading.recipe.use() != Use::book) return;
  const std::string word = replaced(folded(node->text), "-", "");
  const bool hard = is_among(word, "hardcover hardback caselaminate");
  if (!hard && !is_among(word, "softcover softback")) {
    yaml::choice_of(*node, choices_of(*find_key("binding", in_book)), reading.mistakes);
  }
  if (!hard) return;
  edition::Printer& printer = reading.recipe.edition.printer;
  if (!printer.hardcover) {
    return reading.mistakes.add(*node, fmt::format("there are no hardcover rules for `printer: {}`", printer.id),
                                "try `printer: kdp`, or `binding: paperback`");
  }
  printer = edition::Printer(*printer.hardcover);
  reading.product<Book>().binding = Binding::hardcover;
}

void read_printer_and_paper(Reading& reading) {
  Recipe& recipe = reading.recipe;
  edition::Printer& printer = recipe.edition.printer;
  // An exact space is a newspaper's. Other columns keep the default that they had in release 1.0.
  const yaml::Node* ink = reading.root.find("ink");
  const bool exact = recipe.use() == Use::column && reading.root.find("height") != nullptr &&
                     (ink == nullptr || edition::ink_of(*ink, reading.mistakes) == edition::Ink::black);
  const std::string id = reading.line(reading.root, "printer", exact ? "newspaper" : "office");
  const bool known = reading.attempt([&] {
    printer = edition::load_printer(reading.world, id, recipe.path.parent_path().string(), recipe.place_of("printer"));
  });
  if (known) read_binding(reading);
  recipe.paper = printer.default_paper;
  const std::string name = reading.line(reading.root, "paper");
  if (name.empty()) return;
  const std::optional<Extent> paper = edition::parse_paper(tidied(name));
  if (!paper) {
    const auto names = words_for(edition::named_papers(), [](const edition::Paper& named) { return named.id; });
    return reading.mistakes.add(*reading.root.find("paper"), fmt::format("unknown paper {}", yaml::cited(name)),
                                "give sides of 1 to 50 in, such as 6x9in or 148x210mm, or a name: " + listed(names));
  }
  recipe.paper = *paper;
}

void read_outputs(Reading& reading) {
  Recipe& recipe = reading.recipe;
  if (recipe.use() == Use::column) recipe.solutions = Solutions::next;
  if (recipe.use() == Use::worksheets) recipe.solutions = Solutions::separate;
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

std::vector<Hidden> read_hidden(Reading& reading, const yaml::Node* node, Scope scope) {
  // In the order of the enumeration.
  constexpr std::array<std::string_view, 9> ids{"page-references", "levels", "openers", "running-heads", "notes",
                                                "title",           "date",   "rules",   "credit"};
  std::vector<Hidden> hidden;
  if (node == nullptr || yaml::items_of(*node).empty()) return hidden;
  const std::vector<std::string> choices = choices_of(*find_key("hide", scope));
  for (const yaml::Node& item : comma_items(*node, reading.mistakes)) {
    if (const std::optional<int> choice = yaml::choice_of(item, choices, reading.mistakes))
      hidden.push_back(static_cast<Hidden>(std::ranges::find(ids, choices[*choice]) - ids.begin()));
  }
  return hidden;
}

void read_edition(Reading& reading) {
  read_looks(reading);
  read_printer_and_paper(reading);
  read_ink_and_stock(reading);
  read_outputs(reading);
  if (reading.recipe.use() == Use::book)
    reading.recipe.hidden = read_hidden(reading, reading.root.find("hide"), in_book);
}

}  // namespace cagepress::recipe
