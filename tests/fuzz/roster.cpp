// A roster that is accepted has pupils, each with a line and a name in valid text.
#include "recipe/read/roster.hpp"

#include <zlib.h>

#include "base/text.hpp"
#include "fuzz.hpp"

namespace cagepress::fuzzing {
namespace {

std::string low_byte_first(std::size_t number, int bytes) {
  std::string text;
  for (; bytes > 0; --bytes, number >>= 8) text += static_cast<char>(number);
  return text;
}

// A change within a ZIP fails its checksum, and never reaches the XML. So an input may be the parts of a workbook, each
// after a form feed and a line with its name.
std::string zip_of_parts(std::string_view parts) {
  const auto zeros = [](std::size_t count) { return std::string(count, 0); };
  std::string entries;
  std::string directory;
  std::size_t count = 0;
  for (const std::string_view part : split(parts.substr(1), '\f')) {
    const auto [name, content] = head_and_rest(part);
    const std::string size = low_byte_first(content.size(), 4);
    std::string facts = zeros(10);
    facts += low_byte_first(crc32(0, reinterpret_cast<const Bytef*>(content.data()), content.size()), 4);
    facts.append(size).append(size).append(low_byte_first(name.size(), 4));
    directory.append("PK\1\2").append(zeros(2)).append(facts).append(zeros(10));
    directory.append(low_byte_first(entries.size(), 4)).append(name);
    entries.append("PK\3\4").append(facts).append(name).append(content);
    ++count;
  }
  return entries + directory + "PK\5\6" + zeros(4) + low_byte_first(count, 2) + low_byte_first(count, 2) +
         low_byte_first(directory.size(), 4) + low_byte_first(entries.size(), 4) + zeros(2);
}

void read_roster(std::string bytes) {
  if (bytes.starts_with('\f')) bytes = zip_of_parts(bytes);
  World world;
  yaml::Mistakes mistakes;
  const std::vector<recipe::RosterRow> rows = recipe::parse_roster(world, std::move(bytes), "class.csv", mistakes);
  require(!rows.empty(), "a roster has a pupil");
  for (const recipe::RosterRow& row : rows) {
    require(row.line > 0, "every pupil has a line");
    require(files::is_utf8(row.name), "a name is valid text", row.name);
    require(row.name.find_first_of("@;\t") == std::string::npos, "a name holds no address and no other column",
            row.name);
  }
}

}  // namespace
}  // namespace cagepress::fuzzing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return cagepress::fuzzing::feed(data, size, cagepress::fuzzing::read_roster);
}
