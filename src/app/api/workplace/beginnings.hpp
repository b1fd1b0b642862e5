#pragma once

#include <string>
#include <vector>

#include "app/api/viewing/preview.hpp"

/// The text of a new recipe, from a starting point or from the book before it. `values` are those of `values_of`.
namespace cagepress::api {

/// Whether a YAML file is meant as a recipe, however broken, and not as a theme, a printer or a language.
bool is_meant_as_recipe(const std::string& text);

/// A starting point as it suits today: with this year, with next month for a column and, if `letter`, with the US
/// sizes in place of A4 and A5.
std::string made_current(const std::string& text, bool letter);

/// With a seed that nobody else has.
std::string reseeded(const std::string& text);

/// A book's place in a series. What its keys leave unsaid is read from its title, as in "Sudoku, Book Two".
struct Volume {
  std::string series{};
  int number = 1;
};
Volume volume_of(const Json& values);

struct Sequel {
  std::string text{};
  std::vector<std::string> notes{};  ///< A sentence for each thing that the author must now see to.
};

/// The book `model` as the volume `next`, which avoids these locks. Its numbers and dates go on from those of `last`.
Sequel sequel_to(const std::string& model, const Volume& next, const Preview& last,
                 const std::vector<std::string>& avoid);

}  // namespace cagepress::api
