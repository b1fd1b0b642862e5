#include "pages/column/calendar.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "pages/column/space.hpp"
#include "pages/layout/typeset.hpp"

namespace cagepress::pages::column {
namespace {

constexpr Length day_padding = points(4);

frame::TextStyle calendar_style(const edition::Edition& edition, frame::Emphasis emphasis = frame::Emphasis::regular) {
  frame::TextStyle style = edition.style(edition::Type::caption, 0.9);
  style.emphasis = emphasis;
  style.leading = 1.3;
  return style;
}

Length calendar_line(const edition::Edition& edition) { return calendar_style(edition).size * 1.3; }
Length week_height(const edition::Edition& edition) { return calendar_line(edition) * 4 + day_padding * 2; }
// The summary's two lines, a space, and the weekdays.
Length calendar_top(const edition::Edition& edition) { return calendar_line(edition) * 4 + day_padding; }

std::vector<int> weekdays_of(std::span<const Day> days) {
  std::set<int> weekdays;
  for (const Day& day : days) weekdays.insert(day.date.weekday());
  return {weekdays.begin(), weekdays.end()};
}

}  // namespace

Extent Calendar::least_room(const edition::Edition& edition, std::span<const Day> days) {
  const Length day_width = calendar_style(edition).size * 6 + day_padding * 2;
  return {day_width * static_cast<double>(std::max<std::size_t>(weekdays_of(days).size(), 4)),
          calendar_top(edition) + week_height(edition) + edition.rule().width};
}

Calendar::Calendar(const edition::Edition& edition, std::span<const Day> days, Extent room)
    : edition_(&edition), days_(days), room_(room), weekdays_(weekdays_of(days)) {
  const auto monday = [&](int issue) { return days[issue].date + -days[issue].date.weekday(); };
  for (int issue = 0; issue < std::ssize(days); ++issue) {
    if (issue == 0 || monday(issue) != monday(issue - 1)) week_starts_.push_back(issue);
  }
  week_starts_.push_back(static_cast<int>(days.size()));
  const Length height = room.height - calendar_top(edition) - edition.rule().width;
  weeks_on_page_ = std::max(1, static_cast<int>(height / week_height(edition)));
}

int Calendar::page_count() const { return (static_cast<int>(week_starts_.size()) - 2) / weeks_on_page_ + 1; }

frame::Frame Calendar::summary(std::span<const Group> pieces) const {
  const edition::Edition& edition = *edition_;
  const words::Language& language = edition.language;
  const std::string run = language.say("sheets.column.run", {{"count", days_.size()},
                                                             {"first", language.date(days_.front().date)},
                                                             {"last", language.date(days_.back().date)}});
  const auto [narrowest, widest] = std::ranges::minmax_element(pieces, {}, &Group::width);
  const std::string width = narrowest->width == widest->width
                                ? width_text(widest->width)
                                : language.range(width_text(narrowest->width), width_text(widest->width));
  const Length tallest = std::ranges::max_element(pieces, {}, &Group::height)->height;
  const std::string size = language.say("sheets.column.size", {{"width", width}, {"height", width_text(tallest)}});
  return frame::stacked({elided_line(run, calendar_style(edition, frame::Emphasis::bold), room_.width),
                         elided_line(size, calendar_style(edition), room_.width)});
}

frame::Frame Calendar::day(const Day& issue, int page, Length width) const {
  const edition::Edition& edition = *edition_;
  const words::Language& language = edition.language;
  const frame::TextStyle plain = calendar_style(edition);
  const auto grade = [&](const Numbered& one) {
    const Puzzle& puzzle = one.verified.puzzle();
    const std::string size = fmt::format("{}×{}", puzzle.cols, puzzle.rows);
    return issue.puzzles.size() > 1 ? size : size + " " + recipe::rating_name(language, one, recipe::Spelling::heading);
  };
  return frame::stacked({elided_line(issue.date.iso(), calendar_style(edition, frame::Emphasis::bold), width),
                         elided_line(recipe::kind_names(language, issue.puzzles), plain, width),
                         elided_line(joined(words_for(issue.puzzles, grade), ", "), plain, width),
                         elided_line(language.say("sheets.page", {{"page", page}}), plain, width)});
}

frame::Frame Calendar::page(int index, std::span<const Location> locations, std::span<const Group> pieces) const {
  const edition::Edition& edition = *edition_;
  const frame::Stroke rule = edition.rule();
  const Length day_width =
      std::min((room_.width - rule.width) / static_cast<double>(weekdays_.size()), calendar_style(edition).size * 16);
  const Length measure = day_width - day_padding * 2;
  const auto left_of = [&](std::size_t column) { return rule.width / 2 + day_width * static_cast<double>(column); };

  frame::Frame sheet{.width = room_.width, .height = room_.height};
  sheet.place(summary(pieces), {});
  for (std::size_t column = 0; column < weekdays_.size(); ++column) {
    const std::string name = words::capitalised(edition.language.weekday(weekdays_[column]));
    sheet.place(elided_line(name, calendar_style(edition, frame::Emphasis::bold), measure),
                {left_of(column) + day_padding, calendar_line(edition) * 3});
  }
  const int end = std::min((index + 1) * weeks_on_page_, static_cast<int>(week_starts_.size()) - 1);
  Length top = calendar_top(edition);
  frame::Path lines;
  lines.segment({{}, top}, {left_of(weekdays_.size()) + rule.width / 2, top});
  for (int week = index * weeks_on_page_; week < end; ++week) {
    for (int issue = week_starts_[week]; issue < week_starts_[week + 1]; ++issue) {
      const auto column = std::find(weekdays_.begin(), weekdays_.end(), days_[issue].date.weekday());
      sheet.place(day(days_[issue], locations[days_[issue].first].page, measure),
                  {left_of(column - weekdays_.begin()) + day_padding, top + day_padding});
    }
    top += week_height(edition);
    lines.segment({{}, top}, {left_of(weekdays_.size()) + rule.width / 2, top});
  }
  for (std::size_t column = 0; column <= weekdays_.size(); ++column) {
    lines.segment({left_of(column), calendar_top(edition)}, {left_of(column), top});
  }
  sheet.stroke(std::move(lines), rule);
  return sheet;
}

}  // namespace cagepress::pages::column
