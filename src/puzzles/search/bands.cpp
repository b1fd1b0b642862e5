#include <algorithm>
#include <array>
#include <bit>

#include "puzzles/model/rules.hpp"
#include "puzzles/search/progress.hpp"

namespace cagepress::search {
namespace {

/// Some of the 27 cells of three rows of boxes side by side, in reading order.
using Band = std::uint32_t;

constexpr Band whole_band = 0x7ffffff;
constexpr Band first_column = 0x40201;

/// A band is nine triads, where a row meets a box, and a digit lies in three: one in each row and each box.
struct TriadTables {
  std::array<std::uint8_t, 512> of_row{};    ///< The triads that a row's cells lie in.
  std::array<Band, 512> usable{};            ///< The cells of those triads that are part of some such three.
  std::array<std::uint16_t, 512> alone{};    ///< A row's cell, if it has only one.
  std::array<Band, 512> free_of_pointing{};  ///< All but the columns that are alone in their box.
  std::array<Band, 27> apart{};              ///< All but the other cells in a cell's row and box.
};

constexpr TriadTables triad_tables = [] {
  TriadTables tables;
  for (unsigned bits = 0; bits < 512; ++bits) {
    tables.alone[bits] = std::has_single_bit(bits) ? bits : 0;
    tables.free_of_pointing[bits] = whole_band;
    for (int box = 0; box < 3; ++box) {
      const unsigned part = bits & 7U << 3 * box;
      if (part != 0) tables.of_row[bits] |= 1U << box;
      if (std::has_single_bit(part)) tables.free_of_pointing[bits] &= ~(part * first_column);
      for (const int turn : {1, 2}) {
        const std::array three{box, 3 + (box + turn) % 3, 6 + (box + 2 * turn) % 3};
        if ((bits >> three[0] & bits >> three[1] & bits >> three[2] & 1) == 0) continue;
        for (const int triad : three) tables.usable[bits] |= 7U << 3 * triad;
      }
    }
  }
  for (int cell = 0; cell < 27; ++cell) {
    tables.apart[cell] = (whole_band & ~(511U << cell / 9 * 9) & ~(7 * first_column << cell % 9 / 3 * 3)) | 1U << cell;
  }
  return tables;
}();

class BandBoard {
 public:
  BandBoard() {
    homes_.fill(whole_band);
    open_.fill(whole_band);
  }

  /// Takes the digit's other homes in its row and box; `settle` draws the rest. Digits count from 0 here.
  void place(int band, int cell, int digit) { homes_[9 * band + digit] &= triad_tables.apart[cell]; }
  void forbid(int band, int cell, int digit) { homes_[9 * band + digit] &= ~(1U << cell); }
  /// A bit for each.
  unsigned digits_at(int band, int cell) const {
    unsigned digits = 0;
#pragma GCC unroll 9
    for (int digit = 0; digit < 9; ++digit) digits |= (homes_[9 * band + digit] >> cell & 1) << digit;
    return digits;
  }
  bool solved() const { return (open_[0] | open_[1] | open_[2]) == 0; }
  Band open(int band) const { return open_[band]; }
  /// The open cells with two digits, as of the last `settle`.
  Band pairs(int band) const { return pairs_[band]; }

  /// Applies singles and locked candidates until they stall. False on a contradiction.
  bool settle() {
    for (bool placed = true; placed;) {
      for (std::uint32_t stale = changed(); stale != 0; stale = changed()) {
        for (; stale != 0; stale &= stale - 1) {
          if (!narrow(std::countr_zero(stale))) return false;
        }
      }
      placed = false;
      for (int band = 0; band < 3; ++band) {
        if (!place_naked_singles(band, placed)) return false;
      }
    }
    return true;
  }

  Grid grid() const {
    Grid grid(81);
    for (int index = 0; index < 27; ++index) {
      for (Band cells = homes_[index]; cells != 0; cells &= cells - 1) {
        grid[index / 9 * 27 + std::countr_zero(cells)] = index % 9 + 1;
      }
    }
    return grid;
  }

  /// How many cells share a house with this one and could hold one of its digits.
  int influence(int band, int cell) const {
    const Band column = first_column << cell % 9;
    int total = 0;
    for (unsigned digits = digits_at(band, cell); digits != 0; digits &= digits - 1) {
      const int digit = std::countr_zero(digits);
      total += std::popcount(homes_[9 * band + digit] & ~triad_tables.apart[cell]);
      total += std::popcount((homes_[9 * ((band + 1) % 3) + digit] & column) << 1 ^
                             (homes_[9 * ((band + 2) % 3) + digit] & column));
    }
    return total;
  }

 private:
  std::uint32_t changed() const {
    using Four = Band __attribute__((vector_size(16)));
    Four bits{};
#pragma GCC unroll 7
    for (int i = 0; i < 28; i += 4) {
      const Four now{homes_[i], homes_[i + 1], homes_[i + 2], homes_[i + 3]};
      const Four then{narrowed_[i], narrowed_[i + 1], narrowed_[i + 2], narrowed_[i + 3]};
      bits |= reinterpret_cast<Four>(now != then) & Four{1, 2, 4, 8} << i;
    }
    return (bits[0] | bits[1] | bits[2] | bits[3]) & whole_band;
  }

  /// Locked candidates and hidden singles for one digit in one band. Each step strikes only what no answer has:
  /// - In a band the digit lies once in each row and once in each box, so its three triads match rows to boxes. A
  ///   triad that is in no such matching of the triads with a home is not `usable`; with no matching, nothing is.
  /// - If a box's homes all lie in one column, the digit is in that column there, so not in the other two bands.
  /// - A row's only home holds the digit, and so no other. The loop strikes it from this digit too, which the last
  ///   line puts back.
  /// Nor does a wrong grid pass. Once no cell is open and nothing is stale, each of the 27 cells is some digit's only
  /// home in its row, so every digit has one a row; the matching puts one in each box; and so each is alone in its
  /// box's column, which has struck that column from the other bands.
  bool narrow(int index) {
    const TriadTables& tables = triad_tables;
    const int band = index / 9;
    Band homes = homes_[index];
    homes &= tables.usable[tables.of_row[homes & 511] | tables.of_row[homes >> 9 & 511] << 3 |
                           tables.of_row[homes >> 18] << 6];
    if (homes == 0) return false;
    const Band elsewhere = tables.free_of_pointing[(homes | homes >> 9 | homes >> 18) & 511];
    homes_[index + (band == 2 ? -18 : 9)] &= elsewhere;
    homes_[index + (band == 0 ? 18 : -9)] &= elsewhere;
    const Band placed =
        tables.alone[homes & 511] | tables.alone[homes >> 9 & 511] << 9 | tables.alone[homes >> 18] << 18;
    open_[band] &= ~placed;
#pragma GCC unroll 9
    for (int digit = 0; digit < 9; ++digit) homes_[9 * band + digit] &= ~placed;
    homes_[index] = narrowed_[index] = homes;
    return true;
  }

  bool place_naked_singles(int band, bool& placed) {
    Band once = 0;
    Band twice = 0;
    Band thrice = 0;
#pragma GCC unroll 9
    for (int digit = 0; digit < 9; ++digit) {
      const Band homes = homes_[9 * band + digit];
      thrice |= twice & homes;
      twice |= once & homes;
      once |= homes;
    }
    if (once != whole_band) return false;
    pairs_[band] = twice & ~thrice;
    for (Band singles = open_[band] & ~twice; singles != 0; singles &= singles - 1) {
      const int cell = std::countr_zero(singles);
      const Band apart = triad_tables.apart[cell];
#pragma GCC unroll 9
      for (int digit = 0; digit < 9; ++digit) {
        // `place`, without a branch: the second term is 0 for the cell's one digit, and all ones for the others.
        homes_[9 * band + digit] &= apart | ((homes_[9 * band + digit] >> cell & 1) - 1);
      }
      placed = true;
    }
    return true;
  }

  std::array<Band, 28> homes_{};     ///< By band, then digit, and one spare to fill a vector.
  std::array<Band, 28> narrowed_{};  ///< Each as `narrow` last left it.
  std::array<Band, 3> open_{};
  std::array<Band, 3> pairs_{};
};

/// The cell with two digits, or failing that with any number, whose guess would take most from others.
Cell most_telling_cell(const BandBoard& board) {
  const bool any_pair = (board.pairs(0) | board.pairs(1) | board.pairs(2)) != 0;
  Cell best = 0;
  int best_influence = -1;
  for (int band = 0; band < 3; ++band) {
    for (Band cells = any_pair ? board.pairs(band) : board.open(band); cells != 0; cells &= cells - 1) {
      const int influence = board.influence(band, std::countr_zero(cells));
      best = influence > best_influence ? 27 * band + std::countr_zero(cells) : best;
      best_influence = std::max(best_influence, influence);
    }
  }
  return best;
}

/// Whether it covered every possibility.
bool explore_bands(BandBoard& board, Progress& progress) {
  constexpr std::int64_t patience = 2000;
  constexpr std::int64_t patience_per_answer = 8;
  while (board.settle()) {
    if (board.solved()) {
      progress.record(board.grid());
      return !progress.done();
    }
    const bool astray =
        progress.nodes() >= patience + patience_per_answer * static_cast<std::int64_t>(progress.found());
    if (astray || !progress.spend()) return false;
    const Cell cell = most_telling_cell(board);
    const int digit = std::countr_zero(board.digits_at(cell / 27, cell % 27));
    BandBoard supposed = board;
    supposed.place(cell / 27, cell % 27, digit);
    if (!explore_bands(supposed, progress)) return false;
    board.forbid(cell / 27, cell % 27, digit);
  }
  return true;
}

}  // namespace

bool search_bands(const Puzzle& puzzle, Progress& progress) {
  BandBoard board;
  for (int band = 0; 27 * band < std::ssize(puzzle.givens); ++band) {
    const std::uint8_t* const givens = &puzzle.givens[std::size_t{27} * band];
    // Gathered first and without a branch, since where givens lie cannot be predicted.
    Band given = 0;
    for (int cell = 0; cell < 27; ++cell) given |= static_cast<Band>(givens[cell] != 0) << cell;
    for (; given != 0; given &= given - 1)
      board.place(band, std::countr_zero(given), givens[std::countr_zero(given)] - 1);
  }
  return explore_bands(board, progress) || progress.done();
}

}  // namespace cagepress::search
