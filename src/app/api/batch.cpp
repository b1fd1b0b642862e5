#include "app/api/batch.hpp"

#include <fmt/format.h>

#include "app/api/grades.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "puzzles/select/generate.hpp"
#include "recipe/read/dates.hpp"

namespace cagepress::api {
namespace {

recipe::Ramp ramp_of(const GenerateOptions& options) {
  auto pairs = split_settings(options.settings);
  pairs.emplace_back("kind", id_of(options.kind));
  if (!options.size.empty()) pairs.emplace_back("size", options.size);
  if (!options.level.empty()) pairs.emplace_back("level", options.level);
  return recipe::read_options(pairs);
}

std::optional<Date> day_of(const std::string& text) {
  if (text.empty()) return std::nullopt;
  return folded(text) == "today" ? Date::today() : recipe::parse_date(text);
}

}  // namespace

std::vector<std::pair<std::string, std::string>> split_settings(const std::vector<std::string>& settings) {
  std::vector<std::pair<std::string, std::string>> pairs;
  for (const std::string& setting : settings) {
    const std::size_t equals = setting.find('=');
    if (equals == std::string::npos) {
      throw Error(Failure::bad_input, fmt::format("the setting `{}` has no value", setting), "write it as KEY=VALUE");
    }
    pairs.emplace_back(setting.substr(0, equals), setting.substr(equals + 1));
  }
  return pairs;
}

Batch::Batch(const GenerateOptions& options)
    : ramp_(ramp_of(options)),
      date_(day_of(options.date)),
      drawn_(!options.seed && !date_),
      seed_(drawn_ ? recipe::fresh_seed() : options.seed.value_or(0)),
      count_(options.count),
      jobs_(options.jobs) {
  if (count_ < 1 || count_ > most_generated) {
    throw Error(Failure::bad_input, fmt::format("the count must be from 1 to the limit of {}", most_generated));
  }
}

void Batch::run(const std::function<void(GeneratedPuzzle)>& deliver) const {
  select::Seen seen;
  select::generate_stream(
      date_ ? mix(seed_, date_->iso()) : seed_, count_,
      [&](std::int64_t index) { return select::Order{.request = ramp_.at(index), .slot = std::to_string(index + 1)}; },
      seen,
      [&](std::int64_t index, const Verified& made) {
        deliver({made.puzzle(), made.solution(), public_grade(made, ramp_.at(index).level)});
      },
      jobs_);
}

}  // namespace cagepress::api

namespace cagepress {

GenerateReport generate(const GenerateOptions& options) {
  const api::Batch batch(options);
  GenerateReport report{.seed = batch.seed()};
  batch.run([&](GeneratedPuzzle made) { report.puzzles.push_back(std::move(made)); });
  return report;
}

}  // namespace cagepress
