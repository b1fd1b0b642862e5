#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "graphics/frame/shaper.hpp"

namespace cagepress::frame {

/// Other fonts for those of a user's words that the theme's cannot print. It does no work until there is such a word.
/// Any thread may use it.
///
/// Our sentences and the user's text reach the page mixed, so ours are told by their words: one that the language
/// has is left in its font, where shaping refuses it, unless it stands in a text that was admitted as the user's.
class StandIns {
 public:
  /// What becomes of a word that no font has.
  enum class Unfound : std::uint8_t { refuse, leave };

  /// The language that is printed.
  struct Wording {
    std::vector<std::string> sentences{};  ///< With their `{placeholders}`.
    std::string tag{};                     ///< It chooses between the forms of Han characters.
  };

  explicit StandIns(std::function<Wording()> wording);
  ~StandIns();

  /// From now on this text may borrow for any of its words, in capitals too.
  void admit(std::string_view users_text);
  /// The same for a title, which a layout may measure or set a few words at a time.
  void admit_title(std::string_view users_text);

  /// The text, divided where its font changes. That is between words, so that none is a patchwork. Refusing throws an
  /// Error that says what to install.
  std::vector<Stretch> cover(const Stretch& text, Unfound unfound = Unfound::refuse);

  /// A sentence for each family that has stood in so far.
  std::vector<std::string> notes() const;

 private:
  class Lender;
  std::unique_ptr<Lender> lender_;
};

}  // namespace cagepress::frame
