#include "base/date.hpp"

#include <fmt/format.h>

#include <chrono>

namespace cagepress {
namespace {

namespace chrono = std::chrono;

chrono::year_month_day civil(int days) { return chrono::sys_days(chrono::days(days)); }

}  // namespace

std::optional<Date> Date::of(int year, int month, int day) {
  if (year < 1 || year > 9999 || month < 1 || month > 12 || day < 1 || day > 31) return std::nullopt;
  const chrono::year_month_day date{chrono::year(year), chrono::month(month), chrono::day(day)};
  if (!date.ok()) return std::nullopt;
  return Date(static_cast<int>(chrono::sys_days(date).time_since_epoch().count()));
}

Date Date::today() {
  return Date(static_cast<int>(chrono::floor<chrono::days>(chrono::system_clock::now()).time_since_epoch().count()));
}

int Date::year() const { return static_cast<int>(civil(days_).year()); }
int Date::month() const { return static_cast<int>(static_cast<unsigned>(civil(days_).month())); }
int Date::day() const { return static_cast<int>(static_cast<unsigned>(civil(days_).day())); }
int Date::weekday() const { return (days_ % 7 + 10) % 7; }
std::string Date::iso() const { return fmt::format("{:04}-{:02}-{:02}", year(), month(), day()); }

}  // namespace cagepress
