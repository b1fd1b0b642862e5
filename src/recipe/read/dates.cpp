#include "recipe/read/dates.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "base/yaml/document.hpp"
#include "recipe/read/phrases.hpp"

namespace cagepress::recipe {
namespace {

// English first: messages use the first name of each.
constexpr std::array<std::string_view, 12> month_names{"January januar janvier enero jänner",
                                                       "February februar février fevrier febrero",
                                                       "March märz maerz mars marzo",
                                                       "April avril abril",
                                                       "May mai mayo",
                                                       "June juni juin junio",
                                                       "July juli juillet julio",
                                                       "August août aout agosto",
                                                       "September septembre septiembre",
                                                       "October oktober octobre octubre",
                                                       "November novembre noviembre",
                                                       "December dezember décembre decembre diciembre"};
constexpr std::array<std::string_view, 7> weekday_names{"Mondays montag lundi lunes",
                                                        "Tuesdays dienstag mardi martes",
                                                        "Wednesdays mittwoch mercredi miércoles miercoles weds",
                                                        "Thursdays donnerstag jeudi jueves",
                                                        "Fridays freitag vendredi viernes",
                                                        "Saturdays samstag samedi sábado sabado",
                                                        "Sundays sonntag dimanche domingo"};
constexpr std::string_view date_advice = "write it as 2027-01-04 or 4 January 2027";

// The one entry with a name that starts with `word`, which is in lower case and has at least three letters.
std::optional<int> named_in(std::span<const std::string_view> entries, std::string_view word) {
  std::optional<int> found;
  for (int i = 0; i < static_cast<int>(entries.size()) && word.size() >= 3; ++i) {
    for (const std::string_view name : split(entries[i], ' ')) {
      if (!lower_case(name).starts_with(word)) continue;
      if (found && *found != i) return std::nullopt;
      found = i;
    }
  }
  return found;
}

std::string_view month_name(int month) { return split(month_names[month - 1], ' ').front(); }

std::string_view weekday_name(int day) {
  const std::string_view plural = split(weekday_names[day], ' ').front();
  return plural.substr(0, plural.size() - 1);
}

// Runs of digits and runs of letters.
std::vector<std::string> date_words(std::string_view text) {
  std::string plain = lower_case(tidied(text));
  for (const std::string_view dash : {"–", "‑", "‐", "−"}) plain = replaced(plain, dash, "-");
  if (const std::size_t colon = plain.find(':'); colon != std::string::npos) {  // A spreadsheet's time of day.
    plain.resize(std::min(plain.find_last_of(" t", colon), plain.size()));
  }
  std::vector<std::string> words{""};
  for (const char c : plain) {
    const bool gap = std::string_view(" ,./-").find(c) != std::string_view::npos;
    if (!words.back().empty() && (gap || is_digit(c) != is_digit(words.back().back()))) words.emplace_back();
    if (!gap) words.back() += c;
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

// What a date says, before anything is assumed. 0 is a part that it leaves out.
struct DateParts {
  int year = 0;
  int month = 0;
  std::vector<int> numbers{};  // The day, and the month unless it is named.
  bool year_first = false;
  std::optional<int> weekday{};
  std::optional<bool> day_first{};  // If the other end of a range has settled it.
};

[[noreturn]] void refuse_date(std::string_view text, std::string_view cause, std::string_view hint,
                              const Place& place) {
  throw Error(Failure::bad_input, fmt::format("{} {}", yaml::cited(text), cause), std::string(hint), place);
}

DateParts parts_of(std::string_view text, const Place& place) {
  std::vector<std::string> words = date_words(text);
  if (words.size() == 1 && words[0].size() == 8 && is_digit(words[0][0])) {
    words = {words[0].substr(0, 4), words[0].substr(4, 2), words[0].substr(6)};
  }
  DateParts parts;
  for (const std::string& word : words) {
    const std::optional<std::uint64_t> number = parse_number(word);
    if (number && word.size() == 4 && parts.year == 0 && *number >= 1000) {
      parts.year = static_cast<int>(*number);
      parts.year_first = parts.numbers.empty();
    } else if (number && word.size() <= 2) {
      parts.numbers.push_back(static_cast<int>(*number));
    } else if (const std::optional<int> month = named_in(month_names, word); month && parts.month == 0) {
      parts.month = *month + 1;
    } else if (const std::optional<int> weekday = named_in(weekday_names, word); weekday && !parts.weekday) {
      parts.weekday = weekday;
    } else if (!is_among(word, "st nd rd th of the er de del le den º du vom")) {
      refuse_date(text, "is not a date", date_advice, place);
    }
  }
  return parts;
}

// Of two numbers before the year. Dots put the day first wherever they are used; slashes and dashes do not.
bool day_comes_first(const DateParts& parts, std::string_view text, const Place& place) {
  const int a = parts.numbers[0];
  const int b = parts.numbers[1];
  const std::optional<Date> day_first = Date::of(parts.year, b, a);
  const std::optional<Date> month_first = Date::of(parts.year, a, b);
  if (!day_first || !month_first) return a > 12 || day_first.has_value();
  if (parts.day_first) return *parts.day_first;
  if (a == b || text.find_first_of("/-") == std::string_view::npos) return true;
  if (parts.weekday && day_first->weekday() != month_first->weekday()) return month_first->weekday() != *parts.weekday;
  refuse_date(text,
              fmt::format("is ambiguous: it could be day/month, {} {}, or month/day, {} {}", a, month_name(b), b,
                          month_name(a)),
              fmt::format("write {} or {}", day_first->iso(), month_first->iso()), place);
}

Date date_from(const DateParts& parts, std::string_view text, const Place& place) {
  const std::size_t wanted = parts.month == 0 ? 2 : 1;
  if (parts.year == 0 && parts.numbers.size() == wanted + 1) {
    refuse_date(text, "is ambiguous: its year has only two digits", date_advice, place);
  }
  if (parts.numbers.size() != wanted) refuse_date(text, "is not a date", date_advice, place);
  if (parts.year == 0) refuse_date(text, "has no year", date_advice, place);
  int month = parts.month;
  int day = parts.numbers.front();
  if (month == 0) {
    const bool day_first = !parts.year_first && day_comes_first(parts, text, place);
    day = parts.numbers[day_first ? 0 : 1];
    month = parts.numbers[day_first ? 1 : 0];
  }
  const std::optional<Date> date = Date::of(parts.year, month, day);
  if (!date && (month < 1 || month > 12)) {
    refuse_date(text, fmt::format("is not a date: there is no month {}", month), date_advice, place);
  }
  if (!date) {
    refuse_date(text, fmt::format("is not a date: {} {} has no day {}", month_name(month), parts.year, day), "", place);
  }
  if (parts.weekday && *parts.weekday != date->weekday()) {
    refuse_date(text, fmt::format("is a {}, not a {}", weekday_name(date->weekday()), weekday_name(*parts.weekday)),
                "correct the weekday or the date", place);
  }
  return *date;
}

// One day, or the whole of a month or year that is given with no day.
DateRange span_from(const DateParts& parts, std::string_view text, const Place& place) {
  if (parts.year != 0 && parts.month == 0 && parts.numbers.empty() && !parts.weekday) {
    return {*Date::of(parts.year, 1, 1), *Date::of(parts.year, 12, 31)};
  }
  const bool numbered = parts.month == 0 && parts.numbers.size() == 1;
  const int month = numbered ? parts.numbers.front() : parts.month;
  const std::optional<Date> first = Date::of(parts.year, month, 1);
  if (first && (numbered || parts.numbers.empty())) {
    int length = 31;
    while (!Date::of(parts.year, month, length)) --length;
    return {*first, *first + (length - 1)};
  }
  if (parts.year == 0 && parts.month != 0 && parts.numbers.empty())
    refuse_date(text, "has no year", fmt::format("add it, as in `{} 2027`", month_name(parts.month)), place);
  const Date date = date_from(parts, text, place);
  return {date, date};
}

// 30/01/2027 shows how its writer orders day and month.
std::optional<bool> order_shown_by(const DateParts& parts) {
  if (parts.year_first || parts.month != 0 || parts.numbers.size() != 2) return std::nullopt;
  if ((parts.numbers[0] > 12) == (parts.numbers[1] > 12)) return std::nullopt;
  return parts.numbers[0] > 12;
}

// A bare hyphen joins two dates in `4-9 January 2027`, and the parts of one in `4-Jan 2027`.
std::optional<std::pair<std::string, std::string>> ends_of_dates(std::string_view text) {
  if (auto ends = ends_of_range(text, false)) return ends;
  const std::vector<std::string> words = date_words(text);
  const auto months =
      std::ranges::count_if(words, [](const std::string& word) { return named_in(month_names, word).has_value(); });
  const auto numbers = std::ranges::count_if(words, [](const std::string& word) { return is_digit(word[0]); });
  const bool has_year =
      std::ranges::any_of(words, [](const std::string& word) { return word.size() == 4 && is_digit(word[0]); });
  return has_year && months > 0 && (numbers > 2 || (months > 1 && numbers == 1)) ? ends_of_range(text, true)
                                                                                 : std::nullopt;
}

}  // namespace

Date parse_date(std::string_view text, const Place& place) { return date_from(parts_of(text, place), text, place); }

DateRange parse_date_range(std::string_view text, const Place& place) {
  const auto ends = ends_of_dates(text);
  if (!ends) return span_from(parts_of(text, place), text, place);
  DateParts first = parts_of(ends->first, place);
  DateParts last = parts_of(ends->second, place);
  first.day_first = order_shown_by(last);
  last.day_first = order_shown_by(first);
  if (first.month != 0 && last.month == 0 && last.numbers.size() == 1) last.month = first.month;  // March 1 to 7, 2027
  const Date end = span_from(last, ends->second, place).last;
  if (first.year == 0 && first.numbers.size() <= (first.month == 0 ? 2U : 1U)) {
    if (first.month == 0 && first.numbers.size() == 1) first.month = end.month();
    first.year = end.year() - (first.month > end.month() ? 1 : 0);
  }
  const Date start = span_from(first, ends->first, place).first;
  if (end < start) {
    refuse_date(text, "ends before it starts", fmt::format("did you mean `{} to {}`?", end.iso(), start.iso()), place);
  }
  return {start, end};
}

std::optional<Weekdays> parse_weekdays(std::string_view text) {
  const auto day_of = [](std::string_view word) {
    return named_in(weekday_names, word.substr(0, word.find_last_not_of('.') + 1));
  };
  std::string words = lower_case(tidied(text));
  for (const std::string_view joint : {" and ", "&", "/", "+"}) words = replaced(words, joint, ",");
  Weekdays days;
  for (std::string_view part : split(words, ',')) {
    part = trimmed(part);
    if (part == "daily" || part == "every day") return Weekdays().set();
    if (part.starts_with("every ")) part.remove_prefix(6);
    if (part == "weekday" || part == "weekdays") part = "mon-fri";
    if (part == "weekend" || part == "weekends") part = "sat-sun";
    const auto ends = ends_of_range(part, true);
    const std::optional<int> first = day_of(ends ? ends->first : part);
    const std::optional<int> last = day_of(ends ? ends->second : part);
    if (!first || !last) return std::nullopt;
    for (int day = *first; day != *last; day = (day + 1) % 7) days.set(day);
    days.set(*last);
  }
  return days;
}

}  // namespace cagepress::recipe
