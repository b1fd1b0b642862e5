#pragma once

#include <string>
#include <vector>

#include "compose/flow.hpp"
#include "compose/teach/diagram.hpp"
#include "compose/teach/example.hpp"

/// Examples as they are printed. The blocks refer to the edition.
namespace cagepress::compose::teach {

/// What every teaching page is set with.
struct Setting {
  const edition::Edition& edition;
  const edition::Language& language;  ///< With the signs that the grids print.
  Extent room;

  /// A sentence of lessons.yaml.
  std::string say(const std::string& key, std::initializer_list<edition::Fill> fills = {}) const {
    return language.say("lessons." + key, fills);
  }
  /// The most that a diagram may take, which leaves room for its key.
  Extent diagram_room() const { return {room.width, room.height * 0.72}; }
};

/// A step's words as a paragraph, with no line break within a short sum or before a small number.
Paragraph step_paragraph(std::string_view text, std::string label = {});

/// A diagram and the paragraphs about it, on one page: side by side if that leaves a good measure.
Blocks illustrated(const Setting& setting, Figure figure, std::vector<Paragraph> paragraphs);

/// The diagram, and each step in words.
Blocks worked_example(const Setting& setting, const Example& example);

/// The position and a question; then the answer, upside down. Empty if the position cannot be printed in full.
Blocks exercise(const Setting& setting, const Example& example);

/// "Earlier steps leave …": the candidates that the scene's step reads and its own sentences do not state.
std::string candidates_in_words(const explaining::Names& names, const Scene& scene);

}  // namespace cagepress::compose::teach
