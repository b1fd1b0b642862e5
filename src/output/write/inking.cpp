#include "output/write/inking.hpp"

#include <fmt/format.h>

#include <cmath>
#include <stdexcept>
#include <utility>

#include "base/text.hpp"
#include "output/content.hpp"

namespace cagepress::output {
namespace {

std::string colour_instruction(const frame::Colour& colour, bool cmyk, bool stroking) {
  if (cmyk && (colour.inks || !colour.is_grey())) {
    const frame::Inks inks = frame::inks_of(colour);
    return fmt::format("\n{} {} {} {} {}", inks[0] / 100.0, inks[1] / 100.0, inks[2] / 100.0, inks[3] / 100.0,
                       stroking ? "K" : "k");
  }
  if (colour.is_grey()) return fmt::format("\n{:.3g} {}", colour.red / 255.0, stroking ? "G" : "g");
  return fmt::format("\n{:.3g} {:.3g} {:.3g} {}", colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0,
                     stroking ? "RG" : "rg");
}

std::string dash_instruction(const frame::Stroke& pen) {
  if (pen.dash == Length{}) return " [] 0 d";
  return fmt::format(" [{:.6f} {:.6f}] {:.6f} d", pen.dash.pt, pen.gap.pt, pen.phase.pt);
}

std::uint32_t rgb_of(const Instructions& instruction) {
  std::uint32_t rgb = 0;
  for (int i = 0; i < 3; ++i) rgb = rgb << 8 | static_cast<std::uint32_t>(std::lrint(instruction.number(i) * 255));
  return rgb;
}

// Through an integer, since fmt takes ten times as long over a fixed number of decimals.
void add_thousandths(std::string& page, long thousandths) {
  page += thousandths < 0 ? " -" : " ";
  page += fmt::format_int(std::abs(thousandths) / 1000).c_str();
  if (thousandths % 1000 != 0) (page += '.') += fmt::format_int(1000 + std::abs(thousandths) % 1000).c_str() + 1;
}

}  // namespace

Inker::Inker(const Painter& painter, bool cmyk) : painter_(painter) {
  for (const auto& [rgb, swatch] : painter.swatches()) {
    inks_[rgb] = swatch.stand_in ? Ink{.stand_in = true}
                                 : Ink{colour_instruction(swatch.colour, cmyk, false),
                                       colour_instruction(swatch.colour, cmyk, true)};
  }
}

// Cairo says nothing of a colour or pen that is as it last was, but each shape must stand by itself.
void Inker::add_shapes(std::string_view content) {
  const Ink none;
  const Ink* fill = &none;
  const Ink* stroke = &none;
  std::map<std::string_view, std::string> pen;
  std::string path;
  Shape shape;
  for (Instructions instruction(content); instruction.next();) {
    const std::string_view name = instruction.name();
    // Cairo's white space depends on what came before, which may be another file's shape.
    const std::string text = " " + std::string(trimmed(instruction.text()));
    if (name == "m" || name == "l" || name == "c" || name == "re" || name == "h") {
      path += text;
    } else if (name == "rg" || name == "RG") {
      (name == "rg" ? fill : stroke) = &inks_.at(rgb_of(instruction));
    } else if (name == "w" || name == "J" || name == "j" || name == "M") {
      pen[name] = text;
    } else if (name == "n") {
      path.clear();
    } else if (name == "f" && fill->stand_in) {
      shapes_.push_back(std::exchange(shape, {}));
      path.clear();
    } else if (name == "f" || name == "S" || name == "B") {
      if (name != "S") shape.settings += fill->fill;
      if (name != "f") {
        shape.settings += stroke->stroke;
        shape.settings +=
            dash_instruction(painter_.shared_shapes().at(shapes_.size()).stroke.value_or(frame::Stroke{}));
        for (const auto& [part, setting] : pen) shape.settings += setting;
      }
      shape.marks.append(std::exchange(path, {})).append(text);
    }
  }
}

// Each origin is reached from the last in whole thousandths of a point, so that no rounding adds up.
void Inker::place(const Painter::Uses& uses, std::string& page) const {
  std::string_view settings;
  long x = 0;
  long y = 0;
  const auto step_to = [&](Length to, long& from) {
    const long thousandths = std::lrint(to.pt * 1000);
    add_thousandths(page, thousandths - std::exchange(from, thousandths));
  };
  page += "\nq";
  for (const auto& [number, origin] : uses) {
    const Shape& shape = shapes_.at(number);
    if (shape.settings != settings) page += settings = shape.settings;
    page += "\n1 0 0 1";
    step_to(origin.x, x);
    step_to(origin.y, y);
    (page += " cm") += shape.marks;
  }
  page += " Q";
}

std::string Inker::inked(std::string_view content, std::span<const Painter::Uses> uses) const {
  std::string page;
  page.reserve(content.size() * 2);
  bool standing_in = false;
  std::size_t before_last = 0;
  auto next = uses.begin();
  for (Instructions instruction(content); instruction.next();) {
    const std::string_view name = instruction.name();
    if (name == "rg") {
      const Ink& ink = inks_.at(rgb_of(instruction));
      page += ink.fill;
      standing_in = ink.stand_in;
    } else if (name == "RG") {
      page += inks_.at(rgb_of(instruction)).stroke;
    } else if (standing_in && name == "f") {
      if (next == uses.end()) throw std::logic_error("Cairo wrote a stand-in twice");
      page.resize(before_last);  // The stand-in's rectangle.
      place(*next++, page);
    } else if (name != "gs") {  // Frames are opaque, so `gs` only ever says that nothing is transparent.
      before_last = page.size();
      page += instruction.text();
    }
  }
  if (next != uses.end()) throw std::logic_error("Cairo left out a stand-in");
  page += '\n';
  return page;
}

}  // namespace cagepress::output
