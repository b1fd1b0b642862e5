#include "output/pdf_file.hpp"

#include <fmt/core.h>
#include <glib.h>
#include <zlib.h>

#include <memory>

#include "output/script.hpp"

namespace cagepress::output {

// The second line's high bytes tell mail and FTP programs that the file is binary.
PdfFile::PdfFile(std::string_view version) : bytes_(fmt::format("%PDF-{}\n%\xe2\xe3\xcf\xd3\n", version)) {}

int PdfFile::reserve() {
  offsets_.push_back(0);
  return static_cast<int>(offsets_.size());
}

void PdfFile::set(int object, std::string_view value) {
  offsets_[object - 1] = bytes_.size();
  bytes_.append(std::to_string(object)).append(" 0 obj\n").append(value).append("\nendobj\n");
}

int PdfFile::add(std::string_view value) {
  const int object = reserve();
  set(object, value);
  return object;
}

int PdfFile::add_stream(std::string_view packed, std::string_view entries) {
  return add(fmt::format("<</Length {}/Filter/FlateDecode{}>>\nstream\n{}\nendstream", packed.size(), entries, packed));
}

std::string PdfFile::finish(int catalogue, int info) && {
  const std::size_t table = bytes_.size();
  const std::string id = digest_of(bytes_);
  bytes_ += fmt::format("xref\n0 {}\n0000000000 65535 f \n", offsets_.size() + 1);
  for (const std::size_t offset : offsets_) bytes_ += fmt::format("{:010} 00000 n \n", offset);
  bytes_ += fmt::format("trailer\n<</Size {}/Root {}{}/ID[<{}><{}>]>>\nstartxref\n{}\n%%EOF\n", offsets_.size() + 1,
                        reference(catalogue), info != 0 ? "/Info " + reference(info) : "", id, id, table);
  return std::move(bytes_);
}

std::string deflated(std::string_view bytes) {
  constexpr int level = 3;
  uLongf size = compressBound(bytes.size());
  std::string packed(size, '\0');
  if (compress2(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
                bytes.size(), level) != Z_OK) {
    throw std::bad_alloc();
  }
  packed.resize(size);
  return packed;
}

std::string reference(int object) { return std::to_string(object) + " 0 R"; }

std::string utf16_digits(std::string_view text) {
  if (text.empty()) return {};
  const std::unique_ptr<gchar, decltype(&g_free)> valid(g_utf8_make_valid(text.data(), std::ssize(text)), g_free);
  const std::unique_ptr<gunichar2, decltype(&g_free)> units(g_utf8_to_utf16(valid.get(), -1, nullptr, nullptr, nullptr),
                                                            g_free);
  std::string digits;
  for (const gunichar2* unit = units.get(); *unit != 0; ++unit) digits += fmt::format("{:04X}", *unit);
  return digits;
}

std::string pdf_text(std::string_view text) { return "<FEFF" + utf16_digits(text) + ">"; }

}  // namespace cagepress::output
