#include "output/write/type_case.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "graphics/frame/face.hpp"
#include "graphics/frame/text.hpp"

namespace cagepress::output {
namespace {

/// The characters that come into a case along with this one.
std::string_view kin_of(std::string_view text) {
  constexpr std::array<std::string_view, 3> sets{"0123456789", "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
                                                 "abcdefghijklmnopqrstuvwxyz"};
  for (const std::string_view set : sets) {
    if (text.size() == 1 && set.find(text.front()) != std::string_view::npos) return set;
  }
  return {};
}

}  // namespace

bool TypeCase::add(const frame::Frame& page) {
  return std::ranges::all_of(page.items, [&](const frame::Item& item) {
    if (const auto* text = std::get_if<frame::Text>(&item)) return add(*text->run);
    if (const auto* placed = std::get_if<frame::Placed>(&item)) return add(*placed->frame);
    return !std::holds_alternative<frame::Picture>(item) && !std::holds_alternative<frame::Foreign>(item);
  });
}

bool TypeCase::add(const frame::Run& run) {
  auto known = std::ranges::find(drawers_, run.font, [](const auto& entry) { return entry.second.font; });
  if (known == drawers_.end())
    known = drawers_.emplace(std::pair(frame::path_of(run.font), frame::index_of(run.font)), Drawer{run.font}).first;
  auto& glyphs = known->second.glyphs;
  for (const frame::Run::Glyph& glyph : run.glyphs) {
    if (glyph.text_size == 0 || run.backwards) return false;
    const std::string text = run.text.substr(glyph.text_start, glyph.text_size);
    if (!glyphs.insert({glyph.id, text}).second) continue;
    for (const char letter : kin_of(text)) {
      if (!frame::has_glyph(*run.font, letter)) continue;
      const std::string alone(1, letter);
      glyphs.emplace(frame::figures(alone, run.font)->glyphs.front().id, alone);
    }
  }
  return true;
}

frame::Frame TypeCase::specimen() const {
  const Length size = points(10);
  frame::Frame page{.width = size * 3, .height = size * 3};
  for (const auto& [name, drawer] : drawers_) {
    frame::Run run{.font = drawer.font};
    for (const auto& [id, text] : drawer.glyphs) {
      run.glyphs.push_back(
          {.id = id, .text_start = static_cast<int>(run.text.size()), .text_size = static_cast<int>(text.size())});
      run.text += text;
    }
    page.items.emplace_back(frame::Text{std::make_shared<const frame::Run>(std::move(run)), {size, size * 2}, size});
  }
  return page;
}

}  // namespace cagepress::output
