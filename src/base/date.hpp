#pragma once

#include <compare>
#include <optional>
#include <string>

namespace cagepress {

/// A day of the Gregorian calendar, with no time zone.
class Date {
 public:
  constexpr Date() = default;
  /// Nothing if there is no such day in the years 1 to 9999.
  static std::optional<Date> of(int year, int month, int day);
  /// In UTC.
  static Date today();

  int year() const;
  int month() const;
  int day() const;
  /// 0 is Monday.
  int weekday() const;
  /// 2027-01-04
  std::string iso() const;

  constexpr Date operator+(int days) const { return Date(days_ + days); }
  constexpr int operator-(Date other) const { return days_ - other.days_; }
  constexpr bool operator==(Date other) const { return days_ == other.days_; }
  constexpr std::strong_ordering operator<=>(Date other) const { return days_ <=> other.days_; }

 private:
  constexpr explicit Date(int days) : days_(days) {}
  int days_ = 0;  // Since 1970-01-01.
};

}  // namespace cagepress
