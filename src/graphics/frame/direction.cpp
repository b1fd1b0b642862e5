#include "graphics/frame/direction.hpp"

#include <hb.h>

#include <algorithm>

#include "graphics/frame/script_words.hpp"

namespace cagepress::frame {
namespace {

constexpr char32_t isolate_opens = 0x2068;
constexpr char32_t isolate_closes = 0x2069;

bool is_right_to_left(char32_t letter) {
  return hb_script_get_horizontal_direction(hb_unicode_script(hb_unicode_funcs_get_default(), letter)) ==
         HB_DIRECTION_RTL;
}

}  // namespace

std::string isolated(std::string_view text) {
  if (g_utf8_validate(text.data(), std::ssize(text), nullptr) == FALSE) return std::string(text);
  const std::u32string letters = code_points_of(text);
  return utf8_of(std::ranges::any_of(letters, is_right_to_left) ? isolate_opens + letters + isolate_closes : letters);
}

std::optional<bool> runs_right_to_left_around_isolates(std::string_view text) {
  if (text.find(utf8_of({&isolate_opens, 1})) == std::string_view::npos) return std::nullopt;
  int depth = 0;
  for (const char32_t letter : code_points_of(text)) {
    depth += letter == isolate_opens ? 1 : letter == isolate_closes ? -1 : 0;
    if (depth <= 0 && g_unichar_isalpha(letter) != FALSE) return is_right_to_left(letter);
  }
  return false;
}

}  // namespace cagepress::frame
