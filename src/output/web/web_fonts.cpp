#include "output/web/web_fonts.hpp"

#include <fmt/format.h>
#include <glib.h>
#include <hb-subset.h>

#include <memory>

#include "output/web/encode.hpp"

namespace cagepress::web {
namespace {

template <auto destroy, class Object>
auto owned(Object* object) {
  return std::unique_ptr<Object, decltype(destroy)>(object, destroy);
}

std::string subset_of(const frame::Font& font, std::u32string_view characters) {
  const std::string& whole = frame::bytes_of(font);
  const auto file =
      owned<hb_blob_destroy>(hb_blob_create(whole.data(), whole.size(), HB_MEMORY_MODE_READONLY, nullptr, nullptr));
  const auto face = owned<hb_face_destroy>(hb_face_create(file.get(), 0));
  const auto input = owned<hb_subset_input_destroy>(hb_subset_input_create_or_fail());
  for (const char32_t character : characters) hb_set_add(hb_subset_input_unicode_set(input.get()), character);
  hb_set_t* features = hb_subset_input_set(input.get(), HB_SUBSET_SETS_LAYOUT_FEATURE_TAG);
  hb_set_clear(features);
  for (const char* tag : {"kern", "liga", "lnum", "tnum", "mark"}) hb_set_add(features, hb_tag_from_string(tag, 4));
  // The licence travels with the font.
  for (const hb_codepoint_t name : {13, 14}) hb_set_add(hb_subset_input_set(input.get(), HB_SUBSET_SETS_NAME_ID), name);
  hb_subset_input_set_flags(input.get(), HB_SUBSET_FLAGS_NO_HINTING);

  const auto subset = owned<hb_face_destroy>(hb_subset_or_fail(face.get(), input.get()));
  if (!subset) {
    throw Error(Failure::bad_input, "this font cannot be put in a web page", "choose another in the theme",
                {frame::path_of(font)});
  }
  const auto blob = owned<hb_blob_destroy>(hb_face_reference_blob(subset.get()));
  unsigned size = 0;
  const char* bytes = hb_blob_get_data(blob.get(), &size);
  return {bytes, size};
}

std::string font_face(std::string_view family, int weight, const frame::Font& font, std::u32string_view characters) {
  return fmt::format("@font-face{{font-family:{};font-weight:{};src:url(data:font/otf;base64,{})}}\n", family, weight,
                     base64(subset_of(font, characters)));
}

}  // namespace

std::string fonts_css(const edition::Edition& edition, std::initializer_list<std::string_view> texts) {
  const std::u32string digits = U"0123456789";
  std::u32string words = digits;
  for (const std::string_view text : texts) {
    for (std::size_t at = 0; at < text.size(); ++at) {
      const char32_t character = g_utf8_get_char_validated(&text[at], static_cast<gssize>(text.size() - at));
      if (character >= ' ' && character <= 0x10ffff) words += character;
    }
  }
  const frame::Family body = edition.style(edition::Type::body).family;
  const frame::TextStyle heading = edition.style(edition::Type::heading);
  const edition::GridStyle& grid = edition.theme.grid;
  return font_face("Text", 400, body.regular, words) +
         font_face("Heading", 700, heading.family.with(heading.emphasis), words) +
         font_face("Digit", 400, grid.digit_font, digits) + font_face("Given", 700, grid.given_font, digits) +
         font_face("Clue", 400, grid.clue_font, digits + U"+-−–×÷*/:·x?");
}

}  // namespace cagepress::web
