#include "app/api/budget.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <tuple>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "pages/publication.hpp"
#include "recipe/counts.hpp"

namespace cagepress::api {
namespace {

using pages::book::Fit;
using pages::book::most_filler_pages;

// Guides and hints are as long as their puzzles make them, so only a round with the real puzzles shows whether a count
// fits. Each round is also the next one's sample, and no puzzle is made twice.
class Budget {
 public:
  Budget(World& world, const recipe::Recipe& recipe, recipe::Filler& filler, recipe::FillOptions options)
      : world_(world), recipe_(recipe), filler_(filler), options_(std::move(options)) {
    options_.trials = &trials_;
    options_.before_slots = nullptr;
  }

  Stages run() {
    pages::check_before_filling(recipe::with_counts(recipe_, few()));
    const Round* last = nullptr;
    for (const std::vector<int>& counts : recipe::locked_counts(world_, recipe_, !options_.rerolls.empty())) {
      last = &play(at_least(counts));
      if (!last->complete() || still_serves(last->fit)) return last->stages;
    }
    std::shared_ptr<const recipe::Contents> sample = last != nullptr ? last->stages.contents : first_sample();
    constexpr int rounds_to_improve = 4;
    for (int most = limits::puzzles_in_build; std::ssize(rounds_) < rounds_to_improve || best().fit.excess > 0;) {
      const std::vector<int> counts = pages::counts_for_pages(recipe_, *sample, most);
      if (rounds_.contains(counts)) break;
      last = &play(counts);
      if (!last->complete()) return last->stages;
      sample = last->stages.contents;
      if (last->fit.excess > 0) most = std::accumulate(counts.begin(), counts.end(), 0) - 1;
    }
    if (best().fit.excess <= 0 && best().fit.fillers > most_filler_pages) {
      const std::vector<int> counts = pages::counts_with_less_filler(recipe_, *best().stages.contents);
      if (!rounds_.contains(counts) && !play(counts).complete()) return rounds_.at(counts).stages;
    }
    require_filled(best());
    return best().stages;
  }

 private:
  struct Round {
    Stages stages{};
    Fit fit{};

    bool complete() const { return stages.contents->missing == 0; }
    int puzzles() const { return static_cast<int>(stages.contents->puzzles.size()); }
  };

  const std::vector<recipe::Chapter>& chapters() const { return recipe_.book().chapters; }

  std::vector<int> at_least(std::vector<int> counts) const {
    std::ranges::transform(counts, recipe::least_counts(recipe_.book()), counts.begin(), std::ranges::max);
    return counts;
  }

  std::vector<int> few() const {
    constexpr int of_each_kind = 6;
    std::vector<int> counts;
    for (const recipe::Chapter& chapter : chapters())
      counts.push_back(of_each_kind * std::max(1, static_cast<int>(chapter.ramps.size())));
    return at_least(counts);
  }

  std::shared_ptr<const recipe::Contents> first_sample() {
    return filler_.sampler().fill(world_, recipe::with_counts(recipe_, few()), {.trials = &trials_});
  }

  const Round& play(const std::vector<int>& counts) {
    const auto recipe = std::make_shared<const recipe::Recipe>(recipe::with_counts(recipe_, counts));
    Round round{{recipe, filler_.fill(world_, *recipe, options_)}};
    if (round.complete()) round.fit = pages::fit_of(*recipe, *round.stages.contents);
    return rounds_[counts] = std::move(round);
  }

  // Some books cannot avoid filler before their openers, and are full if none is left at the end.
  static bool still_serves(Fit fit) {
    return fit.excess <= 0 && (fit.fillers <= most_filler_pages || fit.padding <= 1);
  }

  const Round& best() const {
    const auto faults = [](const auto& entry) {
      const Fit fit = entry.second.fit;
      return std::tuple(fit.excess, std::max(fit.padding, most_filler_pages), std::max(fit.fillers, most_filler_pages),
                        -entry.second.puzzles());
    };
    return std::ranges::min_element(rounds_, {}, faults)->second;
  }

  void require_filled(const Round& round) const {
    const Fit fit = round.fit;
    if (fit.excess <= 0 && fit.padding <= most_filler_pages) return;
    const int asked = recipe_.book().pages.value_or(0);
    const edition::Printer& printer = recipe_.edition.printer;
    const int needed = fit.excess > 0 ? asked + fit.excess : asked - fit.padding + (printer.last_page_blank ? 1 : 0);
    const int whole = needed + (printer.even_pages ? needed % 2 : 0);
    const std::string puzzles = counted(round.puzzles(), "puzzle");
    throw Error(Failure::unmet,
                fit.excess > 0 ? fmt::format("this book needs {} pages even with only {}", needed, puzzles)
                               : fmt::format("{} fill only {} of the {} pages", puzzles, needed, asked),
                fmt::format("{}{}", whole >= recipe_.fewest_pages() ? fmt::format("try `pages: {}`, or ", whole) : "",
                            fit.excess > 0 ? "leave out some of the book's `parts`"
                                           : "add puzzles, or print fewer on a page with `per-page`"),
                recipe_.place_of("pages"));
  }

  World& world_;
  const recipe::Recipe& recipe_;
  recipe::Filler& filler_;
  recipe::FillOptions options_;
  recipe::Trials trials_;
  std::map<std::vector<int>, Round> rounds_;
};

}  // namespace

Stages fill_pages(World& world, const recipe::Recipe& recipe, recipe::Filler& filler, recipe::FillOptions options) {
  return Budget(world, recipe, filler, std::move(options)).run();
}

}  // namespace cagepress::api
