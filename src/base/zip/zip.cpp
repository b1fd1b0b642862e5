#include "base/zip/zip.hpp"

#include <zip.h>

#include <utility>

#include "cagepress/error.hpp"

namespace cagepress::zips {

std::optional<Archive> Archive::open(std::string_view bytes) {
  zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
  zip_t* opened = source != nullptr ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr;
  if (opened == nullptr) {
    zip_source_free(source);
    return std::nullopt;
  }
  Archive archive;
  archive.zip_.reset(opened, zip_discard);
  return archive;
}

std::optional<std::uint64_t> Archive::size_of(const std::string& name) const {
  zip_stat_t entry{};
  return zip_stat(zip_.get(), name.c_str(), ZIP_FL_NOCASE, &entry) == 0 ? std::optional(entry.size) : std::nullopt;
}

std::optional<std::string> Archive::read(const std::string& name) const {
  const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> stream(zip_fopen(zip_.get(), name.c_str(), ZIP_FL_NOCASE),
                                                                 zip_fclose);
  if (!stream) return std::nullopt;
  // Asking for one byte more finds a size that was understated, and reaches the checksum at the end.
  std::string bytes(size_of(name).value_or(0) + 1, '\0');
  if (!std::cmp_equal(zip_fread(stream.get(), bytes.data(), bytes.size()), bytes.size() - 1) ||
      zip_fread(stream.get(), &bytes.back(), 1) != 0) {
    return std::nullopt;
  }
  bytes.pop_back();
  return bytes;
}

std::string packed(const std::vector<std::pair<std::filesystem::path, std::string>>& files) {
  using Source = std::unique_ptr<zip_source_t, void (*)(zip_source_t*)>;
  const Source buffer(zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
  std::unique_ptr<zip_t, void (*)(zip_t*)> archive(
      buffer ? zip_open_from_source(buffer.get(), ZIP_TRUNCATE, nullptr) : nullptr, zip_discard);
  if (!archive) throw std::bad_alloc();
  zip_source_keep(buffer.get());  // The archive took one reference.
  const auto fault = [&] {
    return Error(Failure::bad_input, std::string("cannot make the ZIP: ") + zip_strerror(archive.get()));
  };
  for (const auto& [file, name] : files) {
    Source source(zip_source_file(archive.get(), file.string().c_str(), 0, 0), zip_source_free);
    const zip_int64_t index = source ? zip_file_add(archive.get(), name.c_str(), source.get(), ZIP_FL_ENC_GUESS) : -1;
    if (index < 0) throw fault();
    static_cast<void>(source.release());
    zip_set_file_compression(archive.get(), index, ZIP_CM_DEFLATE, 1);
  }
  if (zip_close(archive.get()) != 0) throw fault();
  static_cast<void>(archive.release());

  zip_stat_t whole{};
  if (zip_source_stat(buffer.get(), &whole) != 0 || zip_source_open(buffer.get()) != 0) throw std::bad_alloc();
  std::string bytes(whole.size, '\0');
  zip_source_read(buffer.get(), bytes.data(), bytes.size());
  zip_source_close(buffer.get());
  return bytes;
}

}  // namespace cagepress::zips
