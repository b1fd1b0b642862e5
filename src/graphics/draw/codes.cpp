#include "graphics/draw/codes.hpp"

#include <zint.h>

#include <algorithm>
#include <memory>
#include <string>
#include <utility>

#include "cagepress/error.hpp"
#include "graphics/frame/text.hpp"

namespace cagepress::graphics {
namespace {

using Symbol = std::unique_ptr<zint_symbol, void (*)(zint_symbol*)>;

// Zint's outlines are two units to a module. As one path, they leave no seams where they touch.
frame::Frame bars_of(const zint_symbol& symbol, Length module) {
  const Length unit = module / 2;
  frame::Path bars;
  for (const zint_vector_rect* bar = symbol.vector->rectangles; bar != nullptr; bar = bar->next)
    bars.rectangle(frame::box_at({unit * bar->x, unit * bar->y}, {unit * bar->width, unit * bar->height}));
  frame::Frame drawing{unit * symbol.vector->width, unit * symbol.vector->height};
  drawing.fill(std::move(bars), frame::black);
  return drawing;
}

}  // namespace

frame::Frame qr_code(std::string_view text, Length module) {
  const Symbol symbol(ZBarcode_Create(), ZBarcode_Delete);
  symbol->symbology = BARCODE_QRCODE;
  const auto* bytes = reinterpret_cast<const unsigned char*>(text.data());
  if (ZBarcode_Encode_and_Buffer_Vector(symbol.get(), bytes, static_cast<int>(text.size()), 0) >= ZINT_ERROR)
    throw Error(Failure::bad_input, "this address is too long for a QR code", "use a shorter one");
  return bars_of(*symbol, module);
}

frame::Frame ean13(std::string_view digits, std::string_view add_on, Extent room, const frame::Font& font) {
  // In modules, of which a figure has seven.
  const double width = add_on.empty() ? 113 : 165;
  constexpr double tallest_bars = 69;
  constexpr double figure_size = 10;
  const Length module = std::min(millimetres(0.33), room.width / width);
  const Symbol symbol(ZBarcode_Create(), ZBarcode_Delete);
  symbol->symbology = BARCODE_EANX;
  symbol->height = static_cast<float>(std::min(tallest_bars, room.height / module - figure_size * 1.2));
  const std::string text = std::string(digits) + (add_on.empty() ? "" : "+") + std::string(add_on);
  const auto* bytes = reinterpret_cast<const unsigned char*>(text.data());
  if (ZBarcode_Encode_and_Buffer_Vector(symbol.get(), bytes, static_cast<int>(text.size()), 0) >= ZINT_ERROR)
    throw Error(Failure::unmet, "the printer's space for a barcode is too small for one", "try `barcode: no`");
  frame::Frame drawing = bars_of(*symbol, module);
  for (const zint_vector_string* label = symbol->vector->strings; label != nullptr; label = label->next) {
    const auto run = frame::figures(reinterpret_cast<const char*>(label->text), font);
    const Length size = module * figure_size;
    // Zint's alignments are centred, left and right.
    const double before = label->halign == 0 ? 0.5 : label->halign - 1;
    const Length baseline = module * (label->y / 2);
    const Length clear_of_bars = baseline > drawing.height / 2 ? module : Length{};
    drawing.items.emplace_back(
        frame::Text{run, {module * (label->x / 2) - size * (run->width * before), baseline + clear_of_bars}, size});
  }
  return drawing;
}

}  // namespace cagepress::graphics
