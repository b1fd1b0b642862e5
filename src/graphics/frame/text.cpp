#include "graphics/frame/text.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <mutex>
#include <set>
#include <tuple>
#include <utility>

#include "graphics/frame/line_box.hpp"
#include "graphics/frame/shaper.hpp"
#include "graphics/frame/stand_ins.hpp"

namespace cagepress::frame {
namespace {

// Labels and clues repeat on every page. The cache is emptied when full, since folios and numbers never come again.
const ShapedLine& cached_line(std::string_view text, const Font& font, double tracking) {
  constexpr std::size_t most_lines = 4000;
  thread_local std::map<Font, std::map<std::pair<double, std::string>, ShapedLine>> caches;
  if (caches.size() > cached_fonts) caches.clear();
  auto& cache = caches[font];
  std::pair key(tracking, std::string(text));
  if (const auto found = cache.find(key); found != cache.end()) return found->second;
  if (cache.size() == most_lines) cache.clear();
  ShapedLine shaped = shape({{std::string(text), font}}, {.tracking = tracking}).front();
  return cache.emplace(std::move(key), std::move(shaped)).first->second;
}

// A paragraph is measured several times before it is drawn, and again after each edit, on whichever thread is free.
class ParagraphCache {
 public:
  std::vector<ShapedLine> shaped(const std::vector<Stretch>& text, const Shaping& shaping) {
    Key key{shaping.width, shaping.tracking, shaping.justify, {}};
    for (const Stretch& stretch : text) std::get<3>(key).emplace_back(stretch.text, stretch.font, stretch.borrowed);
    std::unique_lock held(mutex_);
    if (const auto found = known_.find(key); found != known_.end()) return found->second;
    held.unlock();
    std::vector<ShapedLine> lines = shape(text, shaping);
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
    known_.emplace(std::move(key), lines);
    return lines;
  }

 private:
  using Key = std::tuple<double, double, bool, std::vector<std::tuple<std::string, Font, bool>>>;
  static constexpr std::size_t most_letters = 200'000;
  static constexpr std::size_t letters_for_upkeep = 12;

  std::mutex mutex_;
  std::map<Key, std::vector<ShapedLine>> known_;
  std::set<Font> fonts_;
  std::size_t letters_ = 0;
};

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
  static ParagraphCache paragraphs;
  const std::vector<ShapedLine> shaped = paragraphs.shaped(stretches, shaping);
  const bool from_right = shaped.front().right_to_left && (prose || shaped.size() > 1) && align != Align::centre &&
                          std::ranges::any_of(stretches, &Stretch::borrowed);
  return boxed(shaped, style, width, from_right ? Align::right : align);
}

}  // namespace

Frame line(std::string_view text, const TextStyle& style) {
  const Stretch whole{printable(text, style, true), style.family.with(style.emphasis)};
  const auto set = [&](const ShapedLine& shaped) {
    return std::move(boxed({&shaped, 1}, style, style.size * inked_width(shaped), Align::left).front());
  };
  const std::vector<Stretch> stretches = covered(whole, style);
  if (std::ranges::any_of(stretches, &Stretch::borrowed))
    return set(shape(stretches, {.tracking = style.tracking}).front());
  return set(cached_line(whole.text, whole.font, style.tracking));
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
  const ShapedLine& shaped = cached_line(text, font, 0);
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
