#pragma once

#include <memory>

#include "recipe/lock/slots.hpp"
#include "recipe/read/options.hpp"
#include "words/teach/lessons.hpp"

namespace cagepress::recipe {

struct FillOptions {
  std::vector<std::string> rerolls{};
  /// Called before the slots are filled, unless those of last time still serve: the moment for a quick refusal.
  std::function<void()> before_slots{};
  decltype(SlotOptions::progress) progress{};
  Trials* trials = nullptr;
};

/// Does all the generating and solving of a recipe. Given the recipe again after an edit, it gives what a new Filler
/// with the same drawn seed would, and keeps every proof, lesson and hint that the edit did not touch. Puzzles that are
/// not yet locked are made again only if the slots have changed, or came with a warning.
class Filler {
 public:
  /// If slots stay empty, a book teaches nothing.
  explicit Filler(EmptySlots empty = EmptySlots::fill) : empty_(empty) {}

  /// Writes nothing. Throws as `fill_slots` does, and then still holds its last result.
  std::shared_ptr<const Contents> fill(World& world, const Recipe& recipe, const FillOptions& options = {});

  /// A new Filler with the same drawn seed, which makes any puzzle that is missing.
  Filler sampler() const {
    Filler other;
    other.drawn_seed_ = drawn_seed_;
    return other;
  }

  /// To be called once the lock has been saved, so that deleting it then draws other puzzles.
  void lock_saved();

 private:
  /// All but the puzzles that decides what a book or worksheets teach.
  struct Teaching {
    words::Course course{};
    std::vector<bool> hinted{};  ///< For each chapter or pupil.
    std::optional<words::Language> language{};

    bool operator==(const Teaching&) const = default;
  };
  class Earlier;

  static Teaching teaching_of(const Recipe& recipe);
  void teach(Contents& contents, const Teaching& teaching, const Earlier& earlier) const;

  EmptySlots empty_;
  std::uint64_t drawn_seed_ = fresh_seed();
  std::optional<SlotInputs> inputs_;  // Nothing if the slots of `last_` may not be used again.
  Teaching teaching_;
  std::shared_ptr<const Contents> last_ = std::make_shared<Contents>();
};

}  // namespace cagepress::recipe
