#include "graphics/draw/codes.hpp"

#include <zint.h>

#include <memory>
#include <utility>

#include "cagepress/error.hpp"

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

}  // namespace cagepress::graphics
