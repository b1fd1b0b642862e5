#include "base/files/deflate.hpp"

#include <libdeflate.h>

#include <memory>
#include <new>
#include <stdexcept>

// libdeflate takes a third of zlib's time for whole streams, both ways.
namespace cagepress::files {

std::string deflated(std::string_view bytes, Packing packing) {
  const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> packer(
      libdeflate_alloc_compressor(packing == Packing::quickest ? 1 : 9), libdeflate_free_compressor);
  if (!packer) throw std::bad_alloc();
  std::string packed(libdeflate_zlib_compress_bound(packer.get(), bytes.size()), '\0');
  packed.resize(libdeflate_zlib_compress(packer.get(), bytes.data(), bytes.size(), packed.data(), packed.size()));
  packed.shrink_to_fit();
  return packed;
}

std::string inflated(std::string_view packed) {
  const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> unpacker(
      libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
  if (!unpacker) throw std::bad_alloc();
  for (std::string bytes(packed.size() * 12 + 64, '\0');; bytes.resize(bytes.size() * 4)) {
    std::size_t size = 0;
    const libdeflate_result result =
        libdeflate_zlib_decompress(unpacker.get(), packed.data(), packed.size(), bytes.data(), bytes.size(), &size);
    if (result == LIBDEFLATE_INSUFFICIENT_SPACE) continue;
    if (result != LIBDEFLATE_SUCCESS) throw std::runtime_error("a stream does not unpack");
    bytes.resize(size);
    return bytes;
  }
}

}  // namespace cagepress::files
