#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "puzzles/logic/cells.hpp"
#include "puzzles/model/traits.hpp"

namespace cagepress::logic {

/// A set of cells of any grid with houses, up to a Samurai. Iterates from low to high. `Cells` is several times
/// quicker, and so serves whatever only grids up to 9×9 have: cages and signs.
class WideCells {
  static constexpr int word_count = samurai_side * samurai_side / 64 + 1;
  using Words = std::array<std::uint64_t, word_count>;

 public:
  class Iterator {
   public:
    constexpr Iterator() = default;
    constexpr explicit Iterator(const Words& words) : words_(words), left_(words[0]) { skip_empty_words(); }
    constexpr Cell operator*() const { return 64 * word_ + std::countr_zero(left_); }
    constexpr Iterator& operator++() {
      left_ &= left_ - 1;
      skip_empty_words();
      return *this;
    }
    constexpr bool operator!=(const Iterator&) const { return left_ != 0; }

   private:
    constexpr void skip_empty_words() {
      while (left_ == 0 && word_ + 1 < word_count) left_ = words_[++word_];
    }

    Words words_{};
    std::uint64_t left_ = 0;
    int word_ = 0;
  };

  constexpr WideCells() = default;
  constexpr WideCells(Cells cells) : words_{cells.low_, cells.high_} {}
  static constexpr WideCells of(Cell cell) {
    WideCells cells;
    cells.add(cell);
    return cells;
  }
  static WideCells of(const std::vector<Cell>& list) {
    WideCells cells;
    for (const Cell cell : list) cells.add(cell);
    return cells;
  }
  /// 0 to `count - 1`.
  static constexpr WideCells below(int count) {
    WideCells cells;
    for (int word = 0; word < count / 64; ++word) cells.words_[word] = ~std::uint64_t{0};
    cells.words_[count / 64] = bit_of(count) - 1;
    return cells;
  }
  /// Those below 128.
  constexpr Cells narrow() const { return {words_[0], words_[1]}; }

  constexpr bool empty() const {
    std::uint64_t any = 0;
    for (const std::uint64_t word : words_) any |= word;
    return any == 0;
  }
  constexpr int size() const {
    int count = 0;
    for (const std::uint64_t word : words_) count += std::popcount(word);
    return count;
  }
  constexpr bool has(Cell cell) const { return (words_[cell >> 6] & bit_of(cell)) != 0; }
  constexpr bool meets(const WideCells& other) const { return !(*this & other).empty(); }
  constexpr bool covers(const WideCells& other) const { return (other - *this).empty(); }
  /// Of a set that is not empty.
  constexpr Cell front() const { return *begin(); }

  constexpr WideCells only_if(bool condition) const { return condition ? *this : WideCells{}; }

  constexpr void add(Cell cell) { words_[cell >> 6] |= bit_of(cell); }
  constexpr void remove(Cell cell) { words_[cell >> 6] &= ~bit_of(cell); }
  constexpr WideCells& operator|=(const WideCells& other) {
    for (int word = 0; word < word_count; ++word) words_[word] |= other.words_[word];
    return *this;
  }
  constexpr WideCells& operator&=(const WideCells& other) {
    for (int word = 0; word < word_count; ++word) words_[word] &= other.words_[word];
    return *this;
  }
  constexpr WideCells& operator-=(const WideCells& other) {
    for (int word = 0; word < word_count; ++word) words_[word] &= ~other.words_[word];
    return *this;
  }
  constexpr WideCells operator|(const WideCells& other) const { return WideCells(*this) |= other; }
  constexpr WideCells operator&(const WideCells& other) const { return WideCells(*this) &= other; }
  constexpr WideCells operator-(const WideCells& other) const { return WideCells(*this) -= other; }
  constexpr bool operator==(const WideCells&) const = default;

  constexpr Iterator begin() const { return Iterator(words_); }
  constexpr Iterator end() const { return {}; }

  std::vector<Cell> list() const {
    std::vector<Cell> cells;
    for (const Cell cell : *this) cells.push_back(cell);
    return cells;
  }

 private:
  static constexpr std::uint64_t bit_of(Cell cell) { return std::uint64_t{1} << (cell & 63); }

  Words words_{};
};

}  // namespace cagepress::logic
