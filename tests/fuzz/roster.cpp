// A roster that is accepted has pupils, each with a line and a name in valid text.
#include "recipe/read/roster.hpp"

#include "fuzz.hpp"

namespace cagepress::fuzzing {
namespace {

void read_roster(std::string bytes) {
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
