#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace cagepress::api::editing {

/// One thing that a hint says to do.
struct Advice {
  enum class Verb : std::uint8_t {
    set,       ///< try `key: value`
    write,     ///< write `key: value`, which may be only an example
    choose,    ///< a value for what is mistaken: one of a list, or a limit
    mean,      ///< did you mean `value`?
    remove,    ///< remove `key`, or with no key "remove it"
    add_to,    ///< add `value` to `key`
    take_out,  ///< take `value` out of `key`
    move,      ///< it belongs under `key`, or with no key at the top
  };

  Verb verb = Verb::set;
  std::string key{};
  std::string value{};
  bool each_chapter = false;
  std::vector<std::size_t> chapters{};  ///< From 1.
  std::string family{};                 ///< "for Jigsaw Sudoku"
};

/// Things to do together.
struct Way {
  std::vector<Advice> steps{};
  std::string note{};
};

/// The ways out that a hint gives, in its order. It knows only whole phrases from the start of a clause, so it passes
/// over examples ("as in", "such as") and anything with a condition that it does not know.
std::vector<Way> ways_in(std::string_view hint);

}  // namespace cagepress::api::editing
