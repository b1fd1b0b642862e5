#include "recipe/read/roster/strays.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>

#include "base/files/decode.hpp"
#include "base/text.hpp"
#include "recipe/read/phrases.hpp"
#include "recipe/read/roster/header.hpp"

namespace cagepress::recipe::roster {
namespace {

// Words are in lower case, with no accents. These are in nobody's name.
constexpr std::string_view report_words =
    "total totals subtotal average averages avg median deviation points possible printed generated exported "
    "confidential roster teacher school academy teststudent testuser previewuser "
    "summe gesamt insgesamt gesamtdurchschnitt durchschnitt klassendurchschnitt notendurchschnitt mittelwert anzahl "
    "punkte gedruckt erstellt klassenliste schulerliste lehrkraft klassenlehrer klassenlehrerin grundschule "
    "testteilnehmer testschuler teststudentin "
    "totaux moyenne moyennes effectif coefficient bareme imprime liste professeur ecole "
    "totales promedio puntos posibles impreso listado profesor profesora colegio";
// These make a label, unless some other word makes a name: "Due date", but not "Kimiko Date".
constexpr std::string_view label_words =
    "date mean maximum minimum highest lowest score scores marks grades count number weight out test demo sample list "
    "report register "
    "summary absent present unknown tbc true false "
    "datum stand ø moy mediane somme note media fecha suma prueba lista";
// These head a column of something else.
constexpr std::string_view data_words =
    "email mail address dob birth id upn username login sen status needs medical allergies notes gender sex phone "
    "geburtsdatum geschlecht benutzername naissance sexe identifiant nacimiento sexo correo usuario";
// These make a title, unless the sheets are for classes: "Year 4".
constexpr std::string_view title_words =
    "class year grade form section term boys girls maths math klasse seite jungen madchen classe garcons filles "
    "clase curso pagina";
constexpr std::string_view small_words =
    "a b c d e f of the de del la le du des der von sur pro due overall all my page";

enum class Sort : std::uint8_t { name, statistic, title, label };

bool has_digit(std::string_view word) { return std::ranges::any_of(word, is_digit); }

// Two marks that each stand between digits, as in 4/5/16.
bool has_date(std::string_view text) {
  int marks = 0;
  for (std::size_t at = 1; at + 1 < text.size(); ++at) {
    if (is_digit(text[at - 1]) && is_digit(text[at + 1]) && is_one_of(text.substr(at, 1), {"/", ".", "-"})) ++marks;
  }
  return marks > 1;
}

bool is_common(const std::string& word) {
  return has_digit(word) || is_among(word, label_words) || is_among(word, title_words) || is_among(word, small_words) ||
         is_surely_heading(word);
}

Sort sort_of(std::string_view text) {
  constexpr std::size_t most_words = 12;
  const std::vector<std::string> words = files::plain_words(text);
  const auto any_among = [&](std::string_view list) {
    return std::ranges::any_of(words, [&](const std::string& word) { return is_among(word, list); });
  };
  if (words.empty() || words.size() > most_words || is_data(text) || is_surely_heading(text) ||
      any_among(report_words)) {
    return Sort::label;
  }
  if (is_among(words.front(), "max min sum mode range")) {
    if (words.size() == 1) return Sort::statistic;
    if (is_among(words.back(), "score mark marks grade note nota")) return Sort::label;
  }
  if (!std::ranges::all_of(words, is_common)) return Sort::name;
  // "A. Date" has an initial.
  if (any_among(label_words) && words.front().size() > 1) return Sort::label;
  const bool counts = is_digit(words.front().front()) || (words.front() == "page" && has_digit(text));
  return counts || any_among(title_words) ? Sort::title : Sort::name;
}

// Max and Min are pupils, unless they stand with a total at the foot: both of them, or under it.
void mark_statistics(std::vector<Sort>& sorts) {
  const auto foot = std::find(sorts.rbegin(), sorts.rend(), Sort::name).base();
  const auto label = std::find(foot, sorts.end(), Sort::label);
  if (label == sorts.end() || foot == sorts.begin()) return;
  std::replace(std::count(foot, label, Sort::statistic) > 1 ? foot : label, sorts.end(), Sort::statistic, Sort::label);
}

Diagnostic note_of_strays(const std::vector<RosterRow>& strays, const std::string& file) {
  constexpr std::size_t most_named = 12;
  std::vector<std::string> named;
  for (const RosterRow& stray : std::span(strays).first(std::min(strays.size(), most_named))) {
    named.push_back(yaml::cited(stray.name) + (strays.size() > 1 ? fmt::format(" (row {})", stray.line) : ""));
  }
  if (strays.size() > most_named) named.push_back(fmt::format("{} more", strays.size() - most_named));
  return {fmt::format("left out {} not seem to be a pupil: {}",
                      strays.size() == 1 ? "a row that does" : fmt::format("{} rows that do", strays.size()),
                      listed(named, "and")),
          "nothing need change, unless that is a pupil: then put only their name in the cell, with no gap "
          "above",
          {file, strays.front().line},
          true};
}

}  // namespace

bool is_data(std::string_view text) {
  constexpr int most_digits = 4;
  const std::vector<std::string_view> parts = split(text, ',');
  const auto is_suffix = [](std::string_view part) { return is_among(folded(part), "jr jr. sr sr. ii iii iv"); };
  // A spreadsheet's errors start with `#`, as in `#REF!`.
  return std::ranges::count_if(text, is_digit) > most_digits || has_date(text) ||
         text.find_first_of("@:;|=%") != std::string_view::npos ||
         (text.starts_with('#') && !has_digit(text.substr(0, 2))) ||
         std::ssize(parts) - std::ranges::count_if(parts, is_suffix) > 2;
}

bool heads_other_data(std::string_view text) {
  const std::vector<std::string> words = files::plain_words(text);
  const auto is_about_data = [](const std::string& word) { return is_among(word, data_words); };
  // SEN is special needs, but Sen is a name.
  return std::ranges::any_of(words, is_about_data) && text.find("Sen") == std::string_view::npos &&
         std::ranges::all_of(words, [&](const std::string& word) { return is_about_data(word) || is_common(word); });
}

bool is_adult_role(std::string_view role) {
  return std::ranges::any_of(files::plain_words(role), [](const std::string& word) {
    return is_among(word,
                    "teacher editingteacher instructor ta assistant staff owner organizer organiser observer designer "
                    "manager parent guardian lehrer lehrerin lehrkraft trainer besitzer organisator enseignant "
                    "enseignante professeur proprietaire organisateur profesor profesora docente propietario "
                    "organizador");
  });
}

std::vector<RosterRow> without_strays(std::vector<Entry> entries, const std::string& file, yaml::Mistakes& mistakes) {
  std::vector<Sort> sorts;
  sorts.reserve(entries.size());
  for (const Entry& entry : entries) sorts.push_back(entry.stray ? Sort::label : sort_of(entry.pupil.name));
  mark_statistics(sorts);
  const bool titles_are_names = std::ranges::count(sorts, Sort::title) > std::ranges::count(sorts, Sort::name);

  std::vector<RosterRow> pupils;
  std::vector<RosterRow> strays;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const bool stray = sorts[i] == Sort::label || (sorts[i] == Sort::title && !titles_are_names);
    (stray ? strays : pupils).push_back(std::move(entries[i].pupil));
  }
  if (!strays.empty()) mistakes.add(note_of_strays(strays, file));
  return pupils;
}

}  // namespace cagepress::recipe::roster
