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
#include "recipe/read/roster/notes.hpp"

namespace cagepress::recipe::roster {
namespace {

// Words are in lower case, with no accents. These are in nobody's name.
constexpr std::string_view report_words =
    "total totals subtotal average averages avg median deviation points possible printed generated exported "
    "confidential roster teacher school academy teststudent testuser previewuser signature signed stdev stddev males "
    "females "
    "summe gesamt insgesamt gesamtdurchschnitt durchschnitt klassendurchschnitt notendurchschnitt mittelwert anzahl "
    "punkte gedruckt erstellt klassenliste schulerliste lehrkraft klassenlehrer klassenlehrerin grundschule "
    "testteilnehmer testschuler teststudentin unterschrift klassenleitung standardabweichung notenspiegel "
    "totaux moyenne moyennes effectif coefficient bareme imprime liste professeur ecole "
    "totales promedio puntos posibles impreso listado profesor profesora colegio";
// These make a label, unless some other word makes a name: "Due date", but not "Kimiko Date".
constexpr std::string_view label_words =
    "date mean maximum minimum highest lowest score scores marks grades count number weight out test demo sample list "
    "report register "
    "summary absent present unknown tbc true false notes comments key rate std "
    "datum stand ø bemerkungen legende moy mediane somme note remarques media fecha suma prueba lista firma "
    "observaciones";
// These head a column of something else.
constexpr std::string_view data_words =
    "email mail address dob birth id upn username login sen status needs medical allergies notes gender sex phone "
    "geburtsdatum geschlecht benutzername naissance sexe identifiant nacimiento sexo correo usuario";
// These make a title, unless the sheets are for classes: "Year 4".
constexpr std::string_view title_words =
    "class year grade form section term boys girls maths math klasse seite jungen madchen classe garcons filles "
    "clase curso pagina";
constexpr std::string_view small_words =
    "a b c d e f of the de del la le du des der von sur pro due overall all my page dev";
// These are in lower case within a name, and these only in a sentence.
constexpr std::string_view particles =
    "a d s t mac nic ua af al ap bin bint binte binti ben da das de degli dei del della den der des di do dos du e el "
    "i ibn la las le los "
    "ni of op te ten ter van vom von y zu zum zur";
constexpr std::string_view sentence_words =
    "the to for has is are and with at by from not please und mit fur ist hat nicht bitte et les pour avec est pas "
    "para con por es tiene";

enum class Sort : std::uint8_t { name, statistic, title, label };

bool has_digit(std::string_view word) { return std::ranges::any_of(word, is_digit); }

bool is_common(const std::string& word) {
  return has_digit(word) || is_among(word, label_words) || is_among(word, title_words) || is_among(word, small_words) ||
         is_surely_heading(word);
}

// The words in lower case that follow a capital, as in a sentence. Somebody who types "sam lee" has none.
std::vector<std::string> lower_case_words(std::string_view text) {
  const auto is_small = [](std::string_view word) { return !word.empty() && word[0] >= 'a' && word[0] <= 'z'; };
  std::vector<std::string> found;
  if (is_small(text)) return found;
  for (const std::string_view word : split(text, ' ')) {
    if (!is_small(word)) continue;
    const std::string plain = files::plain_words(word).front();
    // "d'Arcy" and "al-Amin" have their capitals.
    if (lower_case(word) == word && !is_among(plain, particles)) found.push_back(plain);
  }
  return found;
}

// With a year or a word in lower case.
bool is_wordy(std::string_view text) {
  return std::ranges::count_if(text, is_digit) > 3 || !lower_case_words(text).empty();
}

bool is_sentence(std::string_view text) {
  return std::ranges::any_of(lower_case_words(text), [](const std::string& word) {
    return is_among(word, sentence_words) || is_among(word, label_words) || is_among(word, "class klasse classe clase");
  });
}

Sort sort_of(std::string_view text) {
  constexpr std::size_t most_words = 12;
  const std::vector<std::string> words = files::plain_words(text);
  const auto any_among = [&](std::string_view list) {
    return std::ranges::any_of(words, [&](const std::string& word) { return is_among(word, list); });
  };
  // A formula that points at an empty cell gives 0.
  if (words.empty() || words.size() > most_words || text == "0" || is_data(text) || is_surely_heading(text) ||
      any_among(report_words)) {
    return Sort::label;
  }
  if (is_among(words.front(), "max min sum mode range")) {
    if (words.size() == 1) return Sort::statistic;
    if (is_among(words.back(), "score mark marks grade note nota")) return Sort::label;
  }
  if (!std::ranges::all_of(words, is_common)) return is_sentence(text) ? Sort::label : Sort::name;
  // "A. Date" has an initial.
  if (any_among(label_words) && (words.front().size() > 1 || has_digit(words.front()))) return Sort::label;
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

// Thin rows at the foot of a table are a footer from the first that is no plain name.
void mark_footer(const std::vector<Entry>& entries, std::vector<Sort>& sorts) {
  bool footer = false;
  for (std::size_t i = 1; i < entries.size(); ++i) {
    const std::string& name = entries[i].pupil.name;
    footer = entries[i].apart && (footer || sorts[i] == Sort::label || is_wordy(name));
    if (footer) sorts[i] = Sort::label;
  }
}

std::string cited_rows(const std::vector<RosterRow>& rows) {
  constexpr std::size_t most_named = 12;
  std::vector<std::string> named;
  for (const RosterRow& row : std::span(rows).first(std::min(rows.size(), most_named))) {
    named.push_back(yaml::cited(row.name) + (rows.size() > 1 ? fmt::format(" (row {})", row.line) : ""));
  }
  if (rows.size() > most_named) named.push_back(fmt::format("{} more", rows.size() - most_named));
  return listed(named, "and");
}

}  // namespace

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
                    "manager administrator admin aide parent guardian lehrer lehrerin lehrkraft trainer besitzer "
                    "organisator enseignant "
                    "enseignante professeur proprietaire organisateur profesor profesora docente propietario "
                    "organizador");
  });
}

std::vector<RosterRow> without_strays(std::vector<Entry> entries, const std::string& file, yaml::Mistakes& mistakes) {
  std::vector<Sort> sorts;
  sorts.reserve(entries.size());
  for (const Entry& entry : entries) sorts.push_back(entry.stray ? Sort::label : sort_of(entry.pupil.name));
  mark_statistics(sorts);
  mark_footer(entries, sorts);
  const bool titles_are_names = std::ranges::count(sorts, Sort::title) > std::ranges::count(sorts, Sort::name);
  // What most names have is the style of the list: "Lee, Sam", "Red group".
  const auto rare = [&](auto has) {
    const auto count =
        std::ranges::count_if(entries, [&](const Entry& entry) { return !entry.stray && has(entry.pupil.name); });
    return 2 * count <= std::ranges::count(sorts, Sort::name);
  };
  const auto has_comma = [](std::string_view name) { return commas_in(name) > 0; };
  const bool commas_are_rare = rare(has_comma);
  const bool words_are_rare = rare([](std::string_view name) { return is_wordy(name) && sort_of(name) == Sort::name; });

  std::vector<RosterRow> pupils;
  std::vector<RosterRow> strays;
  std::vector<RosterRow> shortened;
  std::vector<RosterRow> doubted;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    Entry& entry = entries[i];
    if (sorts[i] == Sort::label || (sorts[i] == Sort::title && !titles_are_names)) {
      strays.push_back(std::move(entry.pupil));
      continue;
    }
    if (entry.had_note) shortened.push_back(entry.pupil);
    const std::string& name = entry.pupil.name;
    if (entry.apart || has_aside(name) || (words_are_rare && is_wordy(name)) || (commas_are_rare && has_comma(name))) {
      doubted.push_back(entry.pupil);
    }
    pupils.push_back(std::move(entry.pupil));
  }
  const auto warn = [&](const std::vector<RosterRow>& rows, const std::string& what, const char* hint) {
    if (!rows.empty()) mistakes.add({what + cited_rows(rows), hint, {file, rows.front().line}, true});
  };
  warn(strays,
       strays.size() == 1 ? "left out a row that does not seem to be a pupil: "
                          : fmt::format("left out {} rows that do not seem to be pupils: ", strays.size()),
       "nothing need change, unless that is a pupil: then put only their name in the cell, with no gap above");
  warn(shortened, "left out the note beside ",
       "keep notes in a column of their own, or start their words with capitals to print them");
  warn(doubted, "this may not be just a pupil's name, but is printed as it stands: ",
       "if it is a title or a note, delete it or move it to a column of its own");
  return pupils;
}

}  // namespace cagepress::recipe::roster
