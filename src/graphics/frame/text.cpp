#include "graphics/frame/text.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <mutex>
#include <set>
#include <span>
#include <unordered_map>
#include <utility>

#include "graphics/frame/line_box.hpp"
#include "graphics/frame/shaper.hpp"
#include "graphics/frame/stand_ins.hpp"

namespace cagepress::frame {
namespace {

using Shaped = std::shared_ptr<const std::vector<ShapedLine>>;

// Labels and clues repeat on every page. A paragraph is measured several times before it is drawn, and again after each
// edit, on whichever thread is free. The cache is emptied when full, since folios and numbers never come again.
class ShapingCache {
 public:
  Shaped shaped(std::span<const Stretch> text, const Shaping& shaping) {
    thread_local std::string key;
    write_key(key, text, shaping);
    std::unique_lock held(mutex_);
    if (const auto found = known_.find(key); found != known_.end()) return found->second;
    held.unlock();
    Shaped lines = std::make_shared<const std::vector<ShapedLine>>(shape({text.begin(), text.end()}, shaping));
    held.lock();
    if (letters_ > most_letters || fonts_.size() > cached_fonts) {
      known_.clear();
      fonts_.clear();
      letters_ = 0;
    }
    for (const Stretch& stretch : text) {
      letters_ += stretch.text.size() + letters_for_upkeep;
      fonts_.insert(stretch.font);
    }
    known_.emplace(key, lines);
    return lines;
  }

 private:
  static constexpr std::size_t most_letters = 400'000;
  static constexpr std::size_t letters_for_upkeep = 12;

  static void write_key(std::string& key, std::span<const Stretch> text, const Shaping& shaping) {
    const auto add = [&](const auto& values) { key.append(reinterpret_cast<const char*>(&values), sizeof values); };
    key.clear();
    add(std::array{shaping.justify ? -1 - shaping.width : shaping.width, shaping.tracking});
    for (const Stretch& stretch : text) {
      add(std::array<std::uintptr_t, 2>{reinterpret_cast<std::uintptr_t>(stretch.font.get()),
                                        stretch.text.size() * 2 + (stretch.borrowed ? 1 : 0)});
      key += stretch.text;
    }
  }

  std::mutex mutex_;
  std::unordered_map<std::string, Shaped> known_;
  std::set<Font> fonts_;  // Held, since the keys have their addresses.
  std::size_t letters_ = 0;
};

Shaped shaped_once(std::span<const Stretch> text, const Shaping& shaping) {
  static ShapingCache cache;
  return cache.shaped(text, shaping);
}

std::string printable(std::string_view text, const TextStyle& style, bool one_line) {
  std::string plain = style.capitals ? in_capitals(text) : std::string(text);
  for (const std::string_view separator : {"\u2028", "\u2029"}) {
    for (std::size_t at = 0; (at = plain.find(separator, at)) != std::string::npos;)
      plain.replace(at, separator.size(), "\n");
  }
  std::replace_if(
      plain.begin(), plain.end(), [&](char c) { return c == '\t' || c == '\r' || (one_line && c == '\n'); }, ' ');
  return plain;
}

std::vector<Stretch> covered(const Stretch& text, const TextStyle& style) {
  return style.stand_ins ? style.stand_ins->cover(text) : std::vector{text};
}

// Prose in a borrowed script that runs from right to left starts at the right. A name or title of one line stays where
// the page puts the others.
std::vector<Frame> wrapped(const std::vector<Span>& text, const TextStyle& style, Length width, Align align,
                           bool prose) {
  std::vector<Stretch> stretches;
  for (const Span& span : text) {
    const Emphasis emphasis = span.emphasis == Emphasis::regular ? style.emphasis : span.emphasis;
    const Font& font = span.font ? span.font : style.family.with(emphasis);
    if (span.text.empty()) continue;
    std::ranges::move(covered({printable(span.text, style, false), font}, style), std::back_inserter(stretches));
  }
  const Shaping shaping{
      .width = std::max(width / style.size, 1.0), .tracking = style.tracking, .justify = align == Align::justify};
  const Shaped shaped = shaped_once(stretches, shaping);
  const bool from_right = shaped->front().right_to_left && (prose || shaped->size() > 1) && align != Align::centre &&
                          std::ranges::any_of(stretches, &Stretch::borrowed);
  return boxed(*shaped, style, width, from_right ? Align::right : align);
}

}  // namespace

Frame line(std::string_view text, const TextStyle& style) {
  const Stretch whole{printable(text, style, true), style.family.with(style.emphasis)};
  const Shaped shaped = shaped_once(covered(whole, style), {.tracking = style.tracking});
  return std::move(boxed({shaped->data(), 1}, style, style.size * inked_width(shaped->front()), Align::left).front());
}

std::vector<Frame> lines(const std::vector<Span>& text, const TextStyle& style, Length width, Align align) {
  return wrapped(text, style, width, align, true);
}

std::vector<Frame> lines(std::string_view text, const TextStyle& style, Length width, Align align) {
  return wrapped({Span{std::string(text)}}, style, width, align, false);
}

Frame paragraph(const std::vector<Span>& text, const TextStyle& style, Length width, Align align) {
  return stacked(lines(text, style, width, align));
}

Frame paragraph(std::string_view text, const TextStyle& style, Length width, Align align) {
  return stacked(lines(text, style, width, align));
}

std::shared_ptr<const Run> figures(std::string_view text, const Font& font) {
  const Stretch whole{std::string(text), font};
  const Shaped held = shaped_once({&whole, 1}, {});
  const ShapedLine& shaped = held->front();
  if (shaped.runs.size() == 1) return shaped.runs.front();
  // A sign from another script is shaped apart from its number.
  Run joined{.font = font};
  for (const std::shared_ptr<const Run>& run : shaped.runs) {
    for (Run::Glyph glyph : run->glyphs) {
      glyph.x += joined.width;
      glyph.text_start += static_cast<int>(joined.text.size());
      joined.glyphs.push_back(glyph);
    }
    joined.ink = {joined.text.empty() ? run->ink.left : joined.ink.left, std::min(joined.ink.top, run->ink.top),
                  points(joined.width) + run->ink.right, std::max(joined.ink.bottom, run->ink.bottom)};
    joined.text += run->text;
    joined.width += run->width;
  }
  return std::make_shared<const Run>(std::move(joined));
}

}  // namespace cagepress::frame
