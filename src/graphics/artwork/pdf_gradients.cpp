#include <algorithm>
#include <cmath>

#include "graphics/artwork/pdf_parts.hpp"

namespace cagepress::artwork {
namespace {

// Turns the colours that a gradient runs between. Each function gives null for what it cannot turn.
struct GradientTurner {
  Object colour(const Object& parts) {
    if (item(parts, channels - 1).isNull()) return Object::newNull();
    std::string bytes;
    for (int i = 0; i < channels; ++i)
      bytes += static_cast<char>(std::lround(std::clamp(number_of(item(parts, i)), 0.0, 1.0) * 255));
    std::vector<double> turned;
    for (const unsigned char part : converted(bytes, channels, source.wanted.inking, greyed))
      turned.push_back(part / 255.0);
    return Object::parse("[" + numerals(turned) + "]");
  }

  Object blend(Object function) {
    Object turned = function.shallowCopy();
    turned.removeKey("/Range");
    for (const char* end : {"/C0", "/C1"}) turned.replaceKey(end, colour(entry(function, end)));
    return turned.hasKey("/C0") && turned.hasKey("/C1") ? turned : Object::newNull();
  }

  Object stitch(Object function, int depth) {
    Object parts = Object::newArray();
    for (int i = 0; !item(entry(function, "/Functions"), i).isNull(); ++i) {
      parts.appendItem(turn(item(entry(function, "/Functions"), i), depth + 1));
      if (item(parts, i).isNull()) return Object::newNull();
    }
    Object turned = function.shallowCopy();
    turned.removeKey("/Range");
    turned.replaceKey("/Functions", parts);
    return turned;
  }

  Object table(const Object& function) {
    const Object decode = entry(function, entry(function, "/Decode").isNull() ? "/Range" : "/Decode");
    for (int i = 0; i < channels * 2; ++i) {
      if (number_of(item(decode, i)) != i % 2) return Object::newNull();
    }
    if (number_of(entry(function, "/BitsPerSample")) != 8) return Object::newNull();
    const std::string samples = unpacked(function);
    source.spend(std::ssize(samples));
    Object turned = Object::newStream(&source.pdf, converted(samples, channels, source.wanted.inking, greyed));
    for (const char* key : {"/FunctionType", "/Domain", "/Size", "/BitsPerSample", "/Encode"})
      turned.getDict().replaceKey(key, entry(function, key));
    const bool grey = source.wanted.inking == Inking::grey;
    turned.getDict().replaceKey("/Range", Object::parse(grey ? "[0 1]" : "[0 1 0 1 0 1 0 1]"));
    return turned;
  }

  Object turn(Object function, int depth) {
    constexpr int deepest = 4;
    source.spend(0);
    const double type = number_of(entry(function, "/FunctionType"), -1);
    if (function.isStream()) return type == 0 ? table(function) : Object::newNull();
    return type == 2 ? blend(function) : type == 3 && depth < deepest ? stitch(function, depth) : Object::newNull();
  }

  PdfSource& source;
  int channels;
  bool greyed = false;
};

}  // namespace

Object clean_gradient(PdfSource& source, Object shading, PdfFacts& facts) {
  const ColourSpace space = space_of(entry(shading, "/ColorSpace"));
  const int after = channels_after(space.channels, source.wanted.inking);
  GradientTurner turner{source, space.channels};
  // A mesh is a stream, whose colours are packed among its points.
  const bool turnable = shading.isDictionary() && space.channels != 0 && after != space.channels;
  Object function = turnable ? turner.turn(entry(shading, "/Function"), 0) : Object::newNull();
  if (function.isNull()) {
    note_kept(space, source.wanted.inking, facts);
    return shading;
  }
  Object turned = shading.shallowCopy();
  turned.replaceKey("/ColorSpace", Object::newName(device_space(after)));
  turned.replaceKey("/Function", function);
  turned.replaceKey("/Background", turner.colour(entry(shading, "/Background")));
  facts.greyed = facts.greyed || turner.greyed;
  return turned;
}

}  // namespace cagepress::artwork
