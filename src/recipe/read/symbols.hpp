#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "base/yaml/document.hpp"
#include "recipe/recipe.hpp"

namespace cagepress::recipe {

/// Reads each value of `symbols` once, and holds it to the puzzles that it is for.
class SymbolReader {
 public:
  /// The paths of pictures start from `folder`. The edition must have been read by the time that `read` is called.
  SymbolReader(World& world, std::filesystem::path folder, const edition::Edition& edition, yaml::Mistakes& mistakes)
      : world_(world), folder_(std::move(folder)), edition_(edition), mistakes_(mistakes) {}

  /// Null for digits, for no node, and for one that is reported as wrong.
  Symbols read(const yaml::Node* node);

  /// The same for some puzzles, reporting each Sudoku that it does not suit. Null if none is a Sudoku, which is
  /// reported too if the value is these puzzles' `own`.
  Symbols read_for(const yaml::Node* node, bool own, std::span<const Request> requests,
                   std::span<const Guest> guests = {});

  /// Reports a value at the top of a recipe if it was asked for, and never for a Sudoku.
  void finish();

 private:
  std::optional<SymbolSet> read_word(const yaml::Node& node);
  std::optional<SymbolSet> read_pictures(const yaml::Node& node);
  void add_picture(const yaml::Node& item, SymbolSet& symbols);

  World& world_;
  std::filesystem::path folder_;
  const edition::Edition& edition_;
  yaml::Mistakes& mistakes_;
  std::map<const yaml::Node*, Symbols> known_;
  std::optional<Diagnostic> idle_;
  bool used_ = false;
};

/// Why the symbols cannot print a puzzle of this kind whose digits go up to `top`, if they cannot.
std::optional<Diagnostic> objection_to_symbols(const SymbolSet& symbols, Kind kind, Digit top, const Place& place);

}  // namespace cagepress::recipe
