#include "pages/remedies.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "base/stop.hpp"
#include "base/text.hpp"

namespace cagepress::pages {
namespace {

// Settings that work together.
struct Cure {
  bool reckoned = false;  // They ask for other puzzles, so the trial could only judge by their sizes.
  std::vector<std::string> settings{};
};

// The error being handled, if settings might cure it. One that names none of its own is for want of room.
std::optional<Misfit> current_misfit(const recipe::Recipe& recipe) {
  try {
    throw;
  } catch (const Misfit& misfit) {
    return misfit;
  } catch (const Error& error) {
    if (error.failure() != Failure::unmet) return std::nullopt;
    return Misfit(error, with_more_room(recipe));
  }
}

class CureFinder {
 public:
  CureFinder(const Trial& trial, bool thorough) : trial_(trial), thorough_(thorough) {}

  // The mildest rung that works, alone or with changes to keys that are not yet `settled`.
  std::optional<Cure> climb(const Draft& draft, const Ladder& ladder, std::set<std::string> settled = {}) {
    if (!settled.insert(ladder.key).second) return std::nullopt;
    for (const Remedy& rung : ladder.rungs) {
      if (--trials_left_ < 0) break;
      Draft changed = draft;
      rung.apply(changed);
      const std::optional<Misfit> next = refusal_of(changed);
      if (!next) return Cure{!changed.contents, {rung.setting}};
      const auto same_key = std::ranges::find(next->ladders, ladder.key, &Ladder::key);
      if (!thorough_ && same_key != next->ladders.end()) continue;
      for (const Ladder& other : next->ladders) {
        if (std::optional<Cure> rest = climb(changed, other, settled)) {
          rest->settings.insert(rest->settings.begin(), rung.setting);
          return rest;
        }
      }
    }
    return std::nullopt;
  }

 private:
  std::optional<Misfit> refusal_of(const Draft& draft) const {
    stop_if_asked();
    try {
      trial_(draft);
      return std::nullopt;
    } catch (const Error&) {
      return current_misfit(draft.recipe);
    }
  }

  const Trial& trial_;
  bool thorough_;  // Otherwise a refusal that asks for more of the same key is left to the next rung.
  int trials_left_ = 120;
};

// In order of preference, without any that only adds settings to a better one.
std::vector<Cure> best_of(std::vector<Cure> cures) {
  std::ranges::stable_sort(cures, {}, [](const Cure& cure) { return std::pair(cure.reckoned, cure.settings.size()); });
  std::vector<Cure> best;
  for (Cure& cure : cures) {
    const auto is_in_cure = [&](const std::string& setting) { return std::ranges::count(cure.settings, setting) > 0; };
    const auto is_part = [&](const Cure& better) { return std::ranges::all_of(better.settings, is_in_cure); };
    if (std::ranges::none_of(best, is_part)) best.push_back(std::move(cure));
  }
  return best;
}

}  // namespace

void rethrow_with_remedies(const Draft& draft, const Trial& trial) {
  const std::optional<Misfit> misfit = current_misfit(draft.recipe);
  if (!misfit) throw;
  std::vector<Cure> cures;
  for (const bool thorough : {false, true}) {
    for (const Ladder& ladder : misfit->ladders) {
      if (thorough && !cures.empty()) break;
      if (std::optional<Cure> cure = CureFinder(trial, thorough).climb(draft, ladder))
        cures.push_back(std::move(*cure));
    }
  }

  std::vector<std::string> ways = words_for(best_of(std::move(cures)), [](const Cure& cure) {
    const std::vector<std::string> rest(cure.settings.begin() + 1, cure.settings.end());
    return cure.settings.front() + (rest.empty() ? "" : " with " + listed(rest, "and"));
  });
  std::vector<Diagnostic> diagnostics = misfit->diagnostics();
  std::string& hint = diagnostics.front().hint;
  if (!ways.empty()) ways.front().insert(0, "try ");
  if (!hint.empty()) ways.push_back(hint);
  hint = joined(ways, ", or ");
  if (!misfit->note.empty()) hint += (hint.empty() ? "" : "; ") + misfit->note;
  throw Error(misfit->failure(), std::move(diagnostics));
}

}  // namespace cagepress::pages
