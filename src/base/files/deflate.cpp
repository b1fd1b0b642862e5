#include "base/files/deflate.hpp"

#include <zlib.h>

#include <new>
#include <stdexcept>

namespace cagepress::files {

std::string deflated(std::string_view bytes, Packing packing) {
  uLongf size = compressBound(bytes.size());
  std::string packed(size, '\0');
  // With that much room, only memory can run out.
  if (compress2(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
                bytes.size(), packing == Packing::quickest ? Z_BEST_SPEED : Z_BEST_COMPRESSION) != Z_OK) {
    throw std::bad_alloc();
  }
  packed.resize(size);
  return packed;
}

std::string inflated(std::string_view packed) {
  std::string bytes(packed.size() * 6 + 64, '\0');
  for (;; bytes.resize(bytes.size() * 4)) {
    uLongf size = bytes.size();
    const int result = uncompress(reinterpret_cast<Bytef*>(bytes.data()), &size,
                                  reinterpret_cast<const Bytef*>(packed.data()), packed.size());
    if (result == Z_BUF_ERROR && size == bytes.size()) continue;
    if (result != Z_OK) throw std::runtime_error("a stream does not unpack");
    bytes.resize(size);
    return bytes;
  }
}

}  // namespace cagepress::files
