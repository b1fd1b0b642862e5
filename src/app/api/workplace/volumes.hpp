#pragma once

#include <string>
#include <vector>

#include "app/api/viewing/preview.hpp"

/// The text of the next book in a series. `values` are those of `values_of`.
namespace cagepress::api {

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
