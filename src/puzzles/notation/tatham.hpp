#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "puzzles/notation/entry.hpp"

/// Game IDs of Keen (Calcudoku) and Solo (Sudoku and Killer) from Simon Tatham's Portable Puzzle Collection.
namespace cagepress::notation {

/// Reads an ID of either game, bare or at the end of a web address.
bool read_tatham(std::string_view line, Entry& entry);

/// These take the ID's two halves, on either side of the colon.
Puzzle read_keen(std::string_view parameters, std::string_view description);
Puzzle read_solo(std::string_view parameters, std::string_view description);

/// These throw Refusal if the game cannot hold the puzzle.
std::string keen_id(const Puzzle& puzzle);
std::string solo_id(const Puzzle& puzzle);

/// The games differ in how they code long stretches without a wall, and only Keen counts repeats.
enum class Game : std::uint8_t { keen, solo };

/// The cages that coded walls enclose, in order of their first cells.
std::vector<std::vector<Cell>> decode_walls(std::string_view code, int side, Game game);

/// Throws Refusal unless every cell is in a cage that is in one piece and shows its total.
std::string encode_walls(const Puzzle& puzzle, Game game);

}  // namespace cagepress::notation
