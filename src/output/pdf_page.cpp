#include "output/pdf_page.hpp"

#include <cmath>

#include "output/painter.hpp"

namespace cagepress::output {
namespace {

class PdfPainter final : public Painter {
 public:
  PdfPainter(Extent trim, Length bleed, Inking inking) : state_{Pens(inking)} {
    script_.text().reserve(1 << 15);
    script_.matrix({1, 0, 0, -1, bleed.pt, (trim.height + bleed).pt}) << "cm ";
    script_.number(frame::mitre_limit) << "M\n";
  }

  PdfPage finish() {
    end_text();
    page_.packed = deflated(script_.text());
    return std::move(page_);
  }

 private:
  struct State {
    Pens pens;
    frame::Matrix to_page{};
    frame::Font font = nullptr;
    UsedFont* used = nullptr;
    std::int64_t size = 0;  // In hundredths of a point, as are the positions of text.
  };

  static std::int64_t hundredths(Length length) { return std::llround(length.pt * 100); }

  void end_text() {
    if (in_text_) script_ << "ET\n";
    in_text_ = false;
  }

  void move_text_to(frame::Point at) {
    if (!in_text_) {
      script_ << "BT 1 0 0 -1 0 0 Tm\n";
      in_text_ = true;
      line_x_ = line_y_ = 0;
    }
    const std::int64_t x = hundredths(at.x);
    const std::int64_t y = hundredths(at.y);
    script_.fixed(x - line_x_, 2).fixed(line_y_ - y, 2) << "Td";
    line_x_ = x;
    line_y_ = y;
  }

  void choose_font(frame::Font font, Length size) {
    if (state_.font == font && state_.size == hundredths(size)) return;
    const std::string name = "F" + font->key;
    state_.font = font;
    state_.size = hundredths(size);
    state_.used = &page_.resources.fonts.try_emplace(name, UsedFont{font}).first->second;
    (script_ << "/" << name << " ").fixed(state_.size, 2) << "Tf\n";
  }

  void shape(const frame::Shape& shape, frame::Point shift) override {
    end_text();
    state_.pens.shape(script_, shape, shift);
  }

  void text(const frame::Text& text, frame::Point shift) override {
    const frame::Run& run = *text.run;
    state_.pens.fill(script_, text.colour);
    choose_font(run.font, text.size);
    // An array of glyphs can only move along its line, so a raised or lowered one starts another.
    for (std::size_t first = 0, end = 0; first < run.glyphs.size(); first = end) {
      const frame::Run::Glyph& start = run.glyphs[first];
      move_text_to(text.at + shift + frame::Point{text.size * start.x, text.size * start.y});
      script_ << "[<";
      std::int64_t pen = 0;
      for (; end < run.glyphs.size() && run.glyphs[end].y == start.y; ++end) {
        const frame::Run::Glyph& glyph = run.glyphs[end];
        const std::int64_t wanted = std::llround((glyph.x - start.x) * 1000);
        if (std::abs(wanted - pen) > 2) {
          (script_ << ">").fixed(pen - wanted, 0) << "<";
          pen = wanted;
        }
        const std::uint32_t code = code_of(run.font, glyph.id);
        for (const int bits : {12, 8, 4, 0}) script_.text() += "0123456789ABCDEF"[(code >> bits) & 15U];
        state_.used->add(glyph.id, std::string_view(run.text).substr(glyph.text_start, glyph.text_size));
        pen += declared_width(glyph.advance);
      }
      script_ << ">]TJ\n";
    }
  }

  void picture(const frame::Picture& picture, frame::Point shift) override {
    end_text();
    const std::string name = "I" + digest_of(picture.image->pixels) + std::to_string(picture.image->width);
    page_.resources.images.emplace(name, picture.image);
    const frame::Box& box = picture.box;
    (script_ << "q ")
        .matrix({box.width().pt, 0, 0, -box.height().pt, (box.left + shift.x).pt, (box.bottom + shift.y).pt});
    script_ << "cm /" << name << " Do Q\n";
  }

  void grid(const frame::GridTag& tag, frame::Point shift) override {
    const frame::Point corner = tag.corner + shift;
    page_.grids.push_back({tag, state_.to_page * frame::Matrix{.e = corner.x.pt, .f = corner.y.pt}});
  }

  void enter(const frame::Matrix& matrix, std::optional<Extent> clip) override {
    end_text();
    saved_.push_back(state_);
    state_.to_page = state_.to_page * matrix;
    Pens::enter(script_, matrix, clip);
  }

  void leave() override {
    end_text();
    script_ << "Q\n";
    state_ = saved_.back();
    saved_.pop_back();
  }

  Script script_;
  PdfPage page_;
  State state_;
  std::vector<State> saved_;
  bool in_text_ = false;
  std::int64_t line_x_ = 0;
  std::int64_t line_y_ = 0;
};

}  // namespace

void Resources::add(const Resources& more) {
  for (const auto& [name, theirs] : more.fonts) {
    UsedFont& ours = fonts.try_emplace(name, UsedFont{theirs.font}).first->second;
    for (const auto& [glyph, text] : theirs.glyphs) ours.add(glyph, text);
  }
  images.insert(more.images.begin(), more.images.end());
}

PdfPage write_page(const frame::Frame& page, Extent trim, Length bleed, Inking inking) {
  PdfPainter painter(trim, bleed, inking);
  painter.paint(page);
  return painter.finish();
}

}  // namespace cagepress::output
