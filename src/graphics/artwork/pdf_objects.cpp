#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>
#include <array>

#include "base/limits.hpp"
#include "graphics/artwork/pdf_parts.hpp"

namespace cagepress::artwork {

Object entry(Object of, const std::string& key) {
  if (of.isStream()) of = of.getDict();
  return of.isDictionary() ? of.getKey(key) : Object::newNull();
}

Object item(Object of, int index) {
  return of.isArray() && index >= 0 && index < of.getArrayNItems() ? of.getArrayItem(index) : Object::newNull();
}

double number_of(Object value, double usual) {
  return value.isNumber() ? std::clamp(value.getNumericValue(), -1e9, 1e9) : usual;
}

std::string name_of(Object value) { return value.isName() ? value.getName() : ""; }

std::optional<frame::Box> rectangle_of(Object value) {
  if (!value.isRectangle()) return std::nullopt;
  const auto side = [&](int index) { return points(number_of(item(value, index))); };
  return frame::Matrix{}(frame::Box{side(0), side(1), side(2), side(3)});
}

frame::Matrix matrix_from(Object value) {
  const auto term = [&](int index, double usual) { return number_of(item(value, index), usual); };
  return {term(0, 1), term(1, 0), term(2, 0), term(3, 1), term(4, 0), term(5, 0)};
}

std::string numerals(const std::vector<double>& values) {
  std::string text;
  for (const double value : values) text += QUtil::double_to_string(value, 10, true) + " ";
  return text;
}

std::string unpacked(Object stream) {
  std::string bytes;
  if (!stream.isStream()) return bytes;
  Rows rows(0, [&](std::string_view more) {
    bytes += more;
    if (std::ssize(bytes) > limits::pdf_stream_bytes)
      throw PastLimit(fmt::format("a part that unpacks to over {} MB", limits::pdf_stream_bytes / limits::megabyte));
  });
  bool filtered = false;
  const bool whole = stream.pipeStreamData(&rows, &filtered, 0, qpdf_dl_specialized);
  rows.rethrow();
  if (!whole || !filtered) throw std::runtime_error("a part of it does not unpack");
  require_checksum(stream);
  return bytes;
}

void require_checksum(Object stream) {
  const Object filter = entry(stream, "/Filter");
  if (name_of(filter) + name_of(item(filter, 0)) != "/FlateDecode") return;
  z_stream zlib{};
  if (inflateInit(&zlib) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, decltype(&inflateEnd)> guard(&zlib, inflateEnd);
  std::array<Bytef, 1 << 14> unused{};
  int status = Z_OK;
  Rows rows(0, [&](std::string_view more) {
    zlib.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(more.data()));
    zlib.avail_in = more.size();
    while (status == Z_OK && zlib.avail_in > 0) {
      zlib.next_out = unused.data();
      zlib.avail_out = unused.size();
      status = inflate(&zlib, Z_NO_FLUSH);
    }
  });
  stream.pipeStreamData(&rows, 0, qpdf_dl_none);
  rows.rethrow();
  if (status == Z_DATA_ERROR) throw std::runtime_error("a part of it fails its checksum");
}

}  // namespace cagepress::artwork
