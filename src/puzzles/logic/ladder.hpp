#pragma once

#include <array>
#include <optional>

#include "puzzles/logic/findings.hpp"
#include "puzzles/logic/solve.hpp"
#include "puzzles/logic/sums.hpp"

namespace cagepress::logic {

inline constexpr int last_plain_rung = 10;  ///< What-ifs lie above it.
inline constexpr int top_rung = 13;

/// One look over the board. A technique takes two where its larger form is much harder to see.
struct Pass {
  int rung = 0;
  TechniqueSet gives{};      ///< It runs if the set has any of these
  TechniqueSet builds_on{};  ///< and all of these.
  void (*find)(const Board&, const Changes&, TechniqueSet, Findings&) = nullptr;
  bool several_houses = false;  ///< It adds up nothing smaller.
};

/// Every move of the lowest rung that has any.
struct Wave {
  int rung = 0;
  int moves = 0;
  int depth = 1;
  int open = 0;  ///< Cells open before it.
  TechniqueSet techniques{};
};

/// Climbs from the lowest rung for each wave, remembering how much of the board's log each pass has seen.
class Ladder {
 public:
  /// Forgets everything. The board's changes before `time` are taken to have nothing to give.
  void reset(int time = 0) {
    seen_.fill(time);
    sums_.forget();
  }
  /// Chooses the techniques for later waves.
  void allow(Repertoire allowed);
  /// Whether some pass that `more` adds would have come before one that is allowed now.
  bool reordered_by(TechniqueSet more) const;

  /// Fills `findings` from the lowest rung, up to `highest`, with a move or a contradiction, and returns it; or 0.
  int look(const Board& board, Findings& findings, int highest = top_rung);

  /// The outcome for a board that is full, or that clashed from the start.
  static std::optional<Outcome> settled(const Board& board);

  /// Ends where `climb` would, but sooner, and with no account of the way. `findings` must not be recording.
  Outcome hurry(Board& board, Findings& findings);

  /// Makes waves until the techniques stop, calling `after_wave` for each.
  template <class AfterWave>
  Outcome climb(Board& board, Findings& findings, std::vector<Step>* trace, AfterWave after_wave) {
    while (true) {
      findings.clear();
      if (const std::optional<Outcome> outcome = settled(board)) return *outcome;
      Wave wave{.rung = look(board, findings), .open = board.open_count()};
      if (findings.contradicted()) return Outcome::contradiction;
      if (findings.work > findings.budget) return Outcome::out_of_budget;
      if (wave.rung == 0) return Outcome::stalled;
      wave.moves = findings.moves();
      wave.depth = findings.depth;
      wave.techniques = findings.apply(board, trace);
      after_wave(wave);
    }
  }

 private:
  static constexpr int most_passes = 32;

  Repertoire repertoire_{TechniqueSet{}};
  Indices allowed_;
  std::array<int, most_passes> seen_{};
  KnownSums sums_;
};

}  // namespace cagepress::logic
