#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "cagepress/puzzle.hpp"
#include "puzzles/model/digits.hpp"

namespace cagepress {

namespace frame {
struct Image;
}

/// What a Sudoku is printed with in place of its digits. Only pages, words and the player know of it.
struct SymbolSet {
  enum class Sort : std::uint8_t { letters, shapes, pictures };

  Sort sort = Sort::letters;
  /// In the order of the key: each letter, each shape's character, or each picture's name.
  std::vector<std::string> texts{};
  std::vector<std::shared_ptr<const frame::Image>> pictures{};
  std::vector<int> word{};  ///< The positions in `texts` that a row of the answer has, from the left. Empty for none.

  /// These two are set by `symbols_for`, for a word.
  std::vector<int> positions{};  ///< For each digit from 1.
  std::vector<Cell> word_row{};

  int size() const { return static_cast<int>(texts.size()); }
  /// Where a digit's symbol stands in `texts`.
  int position_of(Digit digit) const { return positions.empty() ? digit - 1 : positions.at(digit - 1); }
  bool operator==(const SymbolSet&) const = default;
};

/// Null for digits.
using Symbols = std::shared_ptr<const SymbolSet>;

inline constexpr std::array symbol_sort_ids{"letters", "shapes", "pictures"};

/// A character of fonts/Shapes-*.ttf, and the key of its name in symbols.yaml.
struct BundledShape {
  const char* character;
  const char* id;
};

/// The easiest to draw come first, for the smallest grids.
inline constexpr std::array<BundledShape, 9> bundled_shapes{{{"○", "circle"},
                                                             {"△", "triangle"},
                                                             {"□", "square"},
                                                             {"♡", "heart"},
                                                             {"☆", "star"},
                                                             {"☾", "moon"},
                                                             {"✙", "cross"},
                                                             {"♢", "diamond"},
                                                             {"⇧", "arrow"}}};

inline bool same_symbols(const Symbols& one, const Symbols& other) {
  return one && other ? *one == *other : one == other;
}

/// Whether there are enough for digits up to `top`, and a word is just that long.
inline bool suits(const SymbolSet& symbols, Digit top) {
  return symbols.word.empty() ? top <= symbols.size() : top == symbols.size();
}

/// As one puzzle has them: a word is laid along the row of `solution` that has the fewest givens. Null if they do not
/// suit it.
Symbols symbols_for(const Symbols& symbols, const Puzzle& puzzle, const Grid& solution);

/// For examples with digits up to `top`, which spell no word. Null if there are too few.
Symbols symbols_for_examples(const Symbols& symbols, Digit top);

}  // namespace cagepress
