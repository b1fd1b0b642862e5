#include <algorithm>
#include <map>

#include "base/stop.hpp"
#include "words/explain/narrator.hpp"
#include "words/explain/signs.hpp"
#include "words/explain/singles.hpp"

namespace cagepress::words {
namespace {

const Combinations* cage_read_by(const Step& step) {
  return step.technique == Technique::combinations && !step.place ? std::get_if<Combinations>(&step.facts) : nullptr;
}

// For each step, the later ones that rely on a candidate that it removes.
std::vector<std::vector<int>> users_of(std::span<const Step> steps) {
  std::vector<std::vector<int>> users(steps.size());
  std::map<Cell, std::vector<int>> removers;
  for (int index = 0; index < std::ssize(steps); ++index) {
    const Step& step = steps[index];
    for (const Marks& needed : step.because) {
      for (const int earlier : removers[needed.cell]) {
        const bool used = marks_in(steps[earlier].remove, needed.cell).meets(needed.digits);
        if (used && std::ranges::count(users[earlier], index) == 0) users[earlier].push_back(index);
      }
    }
    for (const Marks& lost : step.remove) removers[lost.cell].push_back(index);
    // From here on, the cell's digit speaks for itself.
    if (step.place) removers.erase(step.place->cell);
  }
  return users;
}

// Goes through some steps, keeping track of what the reader has in the grid and has just been told.
class Teller {
 public:
  Teller(const Names& names, std::span<const Step> steps, Grid start)
      : story_{std::move(start)}, names_(names.at(story_)), steps_(steps) {
    for (Cell cell = 0; cell < std::ssize(placed_); ++cell) {
      if (const Digit given = given_at(names.puzzle(), cell); given != 0)
        placed_[cell] = static_cast<std::uint8_t>(given);
    }
  }

  // The steps must be told in order. `told` and `concluded` are a Backdrop's.
  std::string tell(int index, std::vector<Marks> told = {}, bool concluded = true) {
    stop_if_asked();
    const Step& step = steps_[index];
    story_.before = steps_.first(index);
    std::string text = is_single(step) && !placed_.empty()
                           ? single_reason(names_, step, {read_, std::move(told), concluded})
                           : wording_of(names_, step).text();
    if (const Combinations* facts = cage_read_by(step)) read_.push_back(facts->cage);
    if (!step.place || placed_.empty()) return text;
    placed_[step.place->cell] = static_cast<std::uint8_t>(step.place->digit);
    for (const int cage : cages_holding(names_.puzzle(), step.place->cell)) std::erase(read_, cage);
    return text;
  }

  std::vector<Thought> thoughts() {
    users_ = users_of(steps_);
    std::vector<Thought> found;
    int first = 0;
    for (int index = next_told(0); index < std::ssize(steps_); index = next_told(first)) {
      Thought thought{.first = first, .key = index};
      if (const int next = steps_[index].place ? index : next_told(index + 1); leaves_single(index, next)) {
        thought.text = run_on(index, next);
        index = next;
      } else if (!needed_of(index).empty()) {
        thought.text = in_passing(index);
      } else {
        thought.plain = fills_last_cell(names_, placed_, steps_[index]);
        thought.text = tell(index);
      }
      first = index + 1;
      thought.count = first - thought.first;
      found.push_back(std::move(thought));
    }
    return found;
  }

 private:
  // The one step that needs this reading of a cage, if no digit is placed in between.
  const Step* sole_user(int index) const {
    if (cage_read_by(steps_[index]) == nullptr || placed_.empty() || users_[index].size() != 1) return nullptr;
    const int user = users_[index].front();
    const auto places = [](const Step& step) { return step.place.has_value(); };
    return std::ranges::any_of(steps_.subspan(index, user - index), places) ? nullptr : &steps_[user];
  }

  // Whether it reads a sign for singles alone, and they can follow the signs as far by themselves.
  bool is_followed_again(int index) const {
    const Step& step = steps_[index];
    if (step.technique != Technique::sign || placed_.empty() || users_[index].empty()) return false;
    const auto& facts = std::get<Order>(step.facts);
    return barred_by_signs(names_.puzzle(), placed_, facts.cell, facts.is_above).covers(digits_removed(step)) &&
           std::ranges::all_of(users_[index],
                               [&](int user) { return is_single(steps_[user]) || is_followed_again(user); });
  }

  // A single reads the cage, or the sign, again from the grid.
  bool is_folded(int index) const {
    if (is_followed_again(index)) return true;
    const Step* user = sole_user(index);
    return user != nullptr && is_single(*user) &&
           !open_part(names_, cage_read_by(steps_[index])->cage, placed_).allowed.meets(digits_removed(steps_[index]));
  }

  // The digit or two that a cage with many combinations is read to rule out, if that is all that it is read for.
  Digits needed_of(int index) const {
    constexpr std::size_t quickly_listed = 2;
    const Step* user = index < std::ssize(steps_) ? sole_user(index) : nullptr;
    if (user == nullptr) return {};
    const Combinations& facts = *cage_read_by(steps_[index]);
    if (!facts.placed.empty() || facts.fits.size() <= quickly_listed) return {};
    Digits needed;
    for (const Marks& lost : steps_[index].remove) needed |= lost.digits & marks_in(user->because, lost.cell);
    return needed.size() <= 2 ? needed : Digits{};
  }

  // One sentence for the cages from `index` on that are read for the same digits. It leaves `index` at the last.
  std::string in_passing(int& index) const {
    const Digits needed = needed_of(index);
    std::vector<int> cages;
    for (int next = index; needed_of(next) == needed; next = next_told(next + 1)) {
      cages.push_back(cage_read_by(steps_[next])->cage);
      index = next;
    }
    const std::string clause =
        names_.say("single.no-room",
                   {{"count", cages.size()}, {"cages", names_.cages(cages)}, {"digits", names_.any_digit(needed)}});
    return names_.say("single.causes", {{"causes", clause}});
  }

  int next_told(int index) const {
    while (index < std::ssize(steps_) && is_folded(index)) ++index;
    return index;
  }

  bool leaves_single(int index, int next) const {
    if (cage_read_by(steps_[index]) != nullptr || std::ranges::count(users_[index], next) == 0) return false;
    if (!is_single(steps_[next]) || !placed_.empty()) return is_single(steps_[next]);
    // With no grid to read, only grounds that settle the cell by themselves can run on.
    const Digits out = marks_in(wording_of(names_, steps_[index]).shown, steps_[next].place->cell);
    return out.size() + 1 == top_digit(names_.puzzle());
  }

  // The elimination keeps a conclusion of its own only if it removes more than the single needs.
  std::string run_on(int index, int next) {
    const Step& step = steps_[index];
    const Step& single = steps_[next];
    story_.before = steps_.first(index);
    const Wording wording = wording_of(names_, step);
    if (placed_.empty()) return paragraph_of({wording.grounds, names_.conclusion(single)});
    const auto serves_single = [&](const Marks& lost) {
      return marks_in(single.because, lost.cell).covers(lost.digits);
    };
    const bool concluded = wording.conclusion.empty() || !std::ranges::all_of(step.remove, serves_single) ||
                           (single.technique == Technique::hidden_single && users_[index].size() > 1);
    std::vector<Marks> told = step.remove;
    told.insert(told.end(), wording.shown.begin(), wording.shown.end());
    if (const auto* facts = std::get_if<Combinations>(&step.facts)) {
      // The cage is in the reader's mind, and with it the digits that its clue cannot use.
      const OpenPart part = open_part(names_, facts->cage, placed_);
      const Cell cell = single.place->cell;
      if (!concluded && std::ranges::count(part.cells, cell) > 0) {
        const Digits every = Digits::up_to(top_digit(names_.puzzle()));
        const Digits kept = part.allowed - marks_in(told, cell);
        if (2 * kept.size() <= every.size()) told.push_back({cell, every - kept});
      }
    }
    return paragraph_of({concluded ? wording.text() : wording.grounds, tell(next, std::move(told), concluded)});
  }

  Story story_;
  Names names_;
  std::span<const Step> steps_;
  Grid& placed_ = story_.placed;
  std::vector<int> read_;
  std::vector<std::vector<int>> users_;
};

}  // namespace

std::string Narrator::reason(const Step& step, const Grid& start, Detail detail) const {
  const Names names(names_.puzzle(), names_.language(), detail);
  return Teller(names, {&step, 1}, start).tell(0);
}

std::vector<std::string> Narrator::reasons(std::span<const Step> steps, const Grid& start) const {
  Teller teller(names_, steps, start);
  std::vector<std::string> texts;
  texts.reserve(steps.size());
  for (int index = 0; index < std::ssize(steps); ++index) texts.push_back(teller.tell(index));
  return texts;
}

std::vector<Thought> Narrator::thoughts(std::span<const Step> steps, const Grid& start, Detail detail) const {
  const Names names(names_.puzzle(), names_.language(), detail);
  return Teller(names, steps, start).thoughts();
}

}  // namespace cagepress::words
