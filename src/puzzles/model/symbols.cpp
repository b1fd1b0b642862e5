#include "puzzles/model/symbols.hpp"

#include <algorithm>
#include <utility>

#include "puzzles/model/houses.hpp"
#include "puzzles/model/rules.hpp"
#include "puzzles/model/traits.hpp"

namespace cagepress {

Symbols symbols_for(const Symbols& symbols, const Puzzle& puzzle, const Grid& solution) {
  if (!symbols || !traits_of(puzzle.kind).digits_are_names || !suits(*symbols, top_digit(puzzle))) return nullptr;
  if (symbols->word.empty()) return symbols;
  SymbolSet own = *symbols;
  own.word_row.clear();
  const auto givens_in = [&](const std::vector<Cell>& cells) {
    return std::ranges::count_if(cells, [&](Cell cell) { return given_at(puzzle, cell) != 0; });
  };
  for (const House house : houses_of(puzzle)) {
    if (house.shape != House::Shape::row) continue;
    const std::vector<Cell>& row = cells_of(puzzle, house);
    if (own.word_row.empty() || givens_in(row) < givens_in(own.word_row)) own.word_row = row;
  }
  own.positions.resize(own.word.size());
  for (std::size_t at = 0; at < own.word.size(); ++at)
    own.positions.at(solution.at(own.word_row[at]) - 1) = own.word[at];
  return std::make_shared<const SymbolSet>(std::move(own));
}

Symbols symbols_for_examples(const Symbols& symbols, Digit top) {
  if (!symbols || top > symbols->size()) return nullptr;
  return std::make_shared<const SymbolSet>(SymbolSet{symbols->sort, symbols->texts, symbols->pictures});
}

}  // namespace cagepress
