#include "recipe/read/roster/names.hpp"

#include <algorithm>
#include <optional>
#include <set>

#include "base/files/decode.hpp"
#include "base/text.hpp"
#include "recipe/read/phrases.hpp"
#include "recipe/read/roster/notes.hpp"

namespace cagepress::recipe::roster {
namespace {

using Choice = std::optional<Heading>;

bool is_plain(const Choice& choice) { return choice && choice->rank == Rank::plain; }

// Whether most names in one column have the other column's words in them.
bool includes(Rows body, const Heading& whole, const Heading& half) {
  const auto spaced = [](std::string_view text) { return " " + joined(files::plain_words(text), " ") + " "; };
  return share_of(body, half.column, [&](const std::string& part, const Row& row) {
           return cell_at(row, whole.column).empty() ||
                  spaced(row.cells[whole.column]).find(spaced(part)) != std::string::npos;
         }) > 0.5;
}

// "Sam" is within "Samuel Lee".
bool are_within(const std::vector<std::string>& some, const std::vector<std::string>& all) {
  return std::ranges::all_of(some, [&](const std::string& word) {
    return std::ranges::any_of(all, [&](const std::string& whole) { return whole.starts_with(word); });
  });
}

std::vector<Heading> columns_of(std::initializer_list<Choice> choices) {
  std::vector<Heading> columns;
  for (const Choice& choice : choices) {
    if (choice) columns.push_back(*choice);
  }
  return columns;
}

std::string words_at(const Row& row, const std::vector<Heading>& columns) {
  const auto words = [&](const Heading& part) {
    return without_note(
        cell_at(row, cell_at(row, part.column).empty() ? part.if_blank.value_or(part.column) : part.column));
  };
  return tidied(joined(words_for(columns, words), " "));
}

}  // namespace

NameColumns::NameColumns(const Header& header, const Row& headings, Rows body) {
  const Choice& first = header[Holds::first_name];
  const Choice& surname = header[Holds::surname];
  const Choice& second_surname = header[Holds::second_surname];
  Choice whole = header[Holds::name];
  Choice person = header[Holds::person];

  // "Student" may head their numbers. Untis keeps a login in `name`, beside the surname in `longName`.
  const auto is_named = [](const std::string& cell, const Row&) { return !is_data(cell) && !parse_number(cell); };
  if (person && (whole || first || surname) && share_of(body, person->column, is_named) < 0.5) person.reset();
  if (first && surname && is_among(folded(headings.cells[surname->column]), "longname langname")) whole.reset();

  // A plain heading outranks any other.
  if (!is_plain(whole) && first && (surname || is_plain(first))) whole.reset();
  const bool halves_lead = is_plain(first) || (first && !is_plain(person));
  if (person && !is_plain(whole) && !halves_lead && (!whole || is_plain(person))) whole = person;

  if (!whole) {
    parts_ = columns_of({first, surname, second_surname});
    spare_ = columns_of({person});
  } else if (first && surname) {
    parts_ = columns_of({whole});
    spare_ = columns_of({first, surname, second_surname});
  } else {
    // Beside a first name or a surname alone, "Name" may be the other half, as in "Vorname, Name".
    const auto is_one_word = [](const std::string& cell, const Row&) { return cell.find(' ') == std::string::npos; };
    const bool half = whole->holds == Holds::name && share_of(body, whole->column, is_one_word) > 0;
    const auto missing = [&](const Choice& part) {
      const bool wanted = part && (part->holds != Holds::first_name || is_plain(part) || half);
      return wanted && !includes(body, *whole, *part) ? part : std::nullopt;
    };
    parts_ = columns_of({missing(first), whole, missing(surname), missing(second_surname)});
    spare_ = columns_of({first, surname});
  }
}

std::string NameColumns::name_in(const Row& row) const {
  std::string name = words_at(row, parts_);
  if (!name.empty() && !name.starts_with('=')) return name;
  const std::string spare = words_at(row, spare_);
  return spare.empty() ? name : spare;
}

bool NameColumns::has_note(const Row& row) const {
  return std::ranges::any_of(parts_, [&](const Heading& part) {
    return without_note(cell_at(row, part.column)) != cell_at(row, part.column);
  });
}

bool NameColumns::names_others_than(const NameColumns& other, Rows body) const {
  if (parts_.empty()) return false;
  std::set<std::string> met;
  const double share = share_of(body, leftmost(), [&](const std::string&, const Row& row) {
    const std::string name = name_in(row);
    const std::vector<std::string> words = files::plain_words(name);
    const std::vector<std::string> others = files::plain_words(other.name_in(row));
    // A login, a number, "Yes" and a repeated "Full Time" are nobody. A family shares only its surname.
    const bool somebody = met.insert(name).second && (words.size() > 1 || parts_.front().holds != Holds::person) &&
                          !is_data(name) && lower_case(name) != name && std::ranges::none_of(name, is_digit);
    return somebody && !are_within(words, others) && !are_within(others, words);
  });
  return !met.empty() && share > 0.5;
}

bool NameColumns::is_header(const Row& row) const {
  return std::ranges::all_of(parts_, [&](const Heading& part) { return is_surely_heading(cell_at(row, part.column)); });
}

bool NameColumns::has_line_break(const Row& row) const {
  return std::ranges::any_of(
      parts_, [&](const Heading& part) { return std::ranges::count(row.of_several_lines, part.column) > 0; });
}

std::size_t NameColumns::leftmost() const { return std::ranges::min(parts_, {}, &Heading::column).column; }

}  // namespace cagepress::recipe::roster
