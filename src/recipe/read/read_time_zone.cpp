#include <fmt/format.h>
#include <glib.h>

#include <algorithm>

#include "base/text.hpp"
#include "recipe/read/phrases.hpp"
#include "recipe/read/reading.hpp"

namespace cagepress::recipe {
namespace {

// GLib also takes offsets, paths and POSIX rules, which a browser does not.
bool is_time_zone(const std::string& name) {
  if (g_regex_match_simple("^(UTC|GMT|[A-Z][A-Za-z]+(/[A-Z][-+\\w]*)+)$", name.c_str(), {}, {}) == 0) return false;
  GTimeZone* zone = g_time_zone_new_identifier(name.c_str());
  if (zone != nullptr) g_time_zone_unref(zone);
  return zone != nullptr;
}

std::string city_of(std::string_view zone) { return folded(zone.substr(zone.rfind('/') + 1)); }

// By the city alone, since the region is what people get wrong or leave out. Empty if none is close.
std::string nearest_time_zone(std::string_view name) {
  gchar* bytes = nullptr;
  g_file_get_contents("/usr/share/zoneinfo/zone.tab", &bytes, nullptr, nullptr);
  const std::string table = bytes != nullptr ? bytes : "";
  g_free(bytes);
  std::vector<std::string> zones{"UTC"};
  for (const std::string_view line : split(table, '\n')) {
    const std::vector<std::string_view> fields = split(line, '\t');
    if (fields.size() > 2 && !line.starts_with('#')) zones.emplace_back(fields[2]);
  }
  const std::vector<std::string> cities = words_for(zones, city_of);
  const auto close = std::ranges::find(cities, nearest(city_of(name), cities));
  return close == cities.end() ? "" : zones[close - cities.begin()];
}

}  // namespace

void read_time_zone(Reading& reading) {
  const std::string name = tidied(reading.line(reading.root, "time-zone"));
  if (name.empty() || is_time_zone(name)) {
    reading.recipe.time_zone = name;
    return;
  }
  const std::string close = nearest_time_zone(name);
  reading.mistakes.add(*reading.root.find("time-zone"), "unknown time zone " + yaml::cited(name),
                       close.empty() ? "name a region and a city from the tzdata package, as in America/Los_Angeles or "
                                       "Europe/London"
                                     : fmt::format("did you mean `{}`?", close));
}

}  // namespace cagepress::recipe
