#include "puzzles/notation/lz_string.hpp"

#include <fmt/format.h>

#include <bit>
#include <vector>

#include "base/limits.hpp"
#include "puzzles/notation/decode.hpp"

namespace cagepress::notation {
namespace {

Refusal damaged_link() { return Refusal("this link is damaged or cut short", "copy the whole link again"); }

class Base64Bits {
 public:
  explicit Base64Bits(std::string_view text) : text_(text) {}

  // Characters give their high bit first, and numbers take their low bit first.
  unsigned take(int width) {
    constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    unsigned number = 0;
    for (int bit = 0; bit < width; ++bit) {
      if (left_ == 0) {
        if (text_.empty()) throw damaged_link();
        // The library's variant for web addresses writes `-` for `/`.
        value_ = alphabet.find(text_.front() == '-' ? '/' : text_.front());
        if (value_ == std::string_view::npos) throw damaged_link();
        text_.remove_prefix(1);
        left_ = 6;
      }
      number |= ((value_ >> --left_) & 1U) << bit;
    }
    return number;
  }

 private:
  std::string_view text_;
  std::size_t value_ = 0;
  int left_ = 0;
};

// JSON's own escapes carry UTF-16, so the parser pairs the surrogates.
std::string with_json_escapes(const std::u16string& units) {
  std::string text;
  text.reserve(units.size());
  for (const char16_t unit : units) {
    if (unit < 0x80) {
      text += static_cast<char>(unit);
    } else {
      text += fmt::format("\\u{:04x}", static_cast<unsigned>(unit));
    }
  }
  return text;
}

}  // namespace

std::string lz_string_unpacked(std::string_view base64) {
  // Every phrase of the dictionary has been written already, so it is kept as a stretch of the output.
  struct Phrase {
    std::size_t start = 0;
    std::size_t length = 0;
  };
  enum Code : unsigned { narrow_character, wide_character, end_of_text, first_phrase };

  Base64Bits bits(base64);
  std::u16string out;
  std::vector<Phrase> phrases(first_phrase);
  Phrase previous;
  while (true) {
    const unsigned code = bits.take(static_cast<int>(std::bit_width(phrases.size())));
    if (code == end_of_text) return with_json_escapes(out);
    Phrase current{out.size(), 1};
    if (code < end_of_text) {
      out += static_cast<char16_t>(bits.take(code == narrow_character ? 8 : 16));
      phrases.push_back(current);
    } else {
      if (code > phrases.size() || previous.length == 0) throw damaged_link();
      const Phrase source = code < phrases.size() ? phrases[code] : Phrase{previous.start, previous.length + 1};
      for (std::size_t i = 0; i < source.length; ++i) out.push_back(out[source.start + i]);
      current.length = source.length;
    }
    if (std::ssize(out) > limits::line_bytes) throw Refusal("this link unpacks to more than the limit of 1 MB");
    if (previous.length > 0) phrases.push_back({previous.start, previous.length + 1});
    previous = current;
  }
}

}  // namespace cagepress::notation
