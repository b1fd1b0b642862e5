#include "base/files/decode.hpp"
#include "base/files/system.hpp"
#include "base/files/world.hpp"
#include "base/limits.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/world.hpp"

using namespace cagepress;
using namespace cagepress::testing;
using namespace std::string_literals;

TEST_CASE("text reads the same in each encoding and with each line end") {
  const std::string bytes =
      GENERATE("Zoë\nx"s, "\xEF\xBB\xBFZoë\r\nx"s, "\xEF\xBB\xBF\xEF\xBB\xBFZoë\nx"s, "Zo\xEB\rx"s,
               "\xFF\xFEZ\0o\0\xEB\0\r\0\n\0x\0"s, "\xFE\xFF\0Z\0o\0\xEB\0\n\0x"s, "Z\0o\0\xEB\0\n\0x\0"s);
  CHECK(files::decode_text(bytes, "class.csv") == "Zoë\nx");
}

TEST_CASE("a file that is not text is refused by name") {
  CHECK(has(error_of([] { files::decode_text("PK\3\4\n\0\0"s, "class.xlsx"); }),
            "class.xlsx:2: error: this is not a text"));
}

TEST_CASE("in damaged text a zero byte is marked, unless it is half of a character") {
  CHECK(files::decode_damaged_text("a\0\0\r\nb"s, "a.lock") == "a??\nb");
  CHECK(files::decode_damaged_text("\xFF\xFEZ\0o\0"s, "a.lock") == "Zo");
}

TEST_CASE("a missing file, a folder and a file past its limit each name their cause") {
  const Scratch scratch;
  const auto refusal = [](const std::filesystem::path& path) {
    return error_of([&] { testing::disk().text(path, limits::recipe_bytes, "recipe"); });
  };
  CHECK(has(refusal(scratch / "none.yaml"), "No such file"));
  CHECK(has(refusal(scratch.path()), "directory"));
  CHECK(has(refusal(scratch.write("big.yaml", std::string(limits::recipe_bytes + 1, '#'))), "limit of 1 MB"));
  CHECK(refusal(scratch.write("full.yaml", std::string(limits::recipe_bytes, '#'))).empty());
}

TEST_CASE("the bundled fonts are found from the program's own place") {
  CHECK(std::filesystem::exists(World::bundled() / "fonts/Inter-Regular.otf"));
}

TEST_CASE("a file is read again to look for a change, unless it still has its stamp") {
  struct Stamping : World {
    std::string content = "one";
    std::optional<std::uint64_t> mark;
    mutable int readings = 0;

    std::string fetch(const std::filesystem::path& /*path*/, std::int64_t /*limit*/,
                      std::string_view /*what*/) const override {
      ++readings;
      return content;
    }
    Found look(const std::filesystem::path& /*path*/) const override { return Found::file; }
    std::optional<std::uint64_t> stamp(const std::filesystem::path& /*path*/) const override { return mark; }
  } world;
  world.bytes("art.png", 100, "picture");
  world.content = "two";
  CHECK(world.changed());
  world.mark = 1;
  for (int time = 0; time < 3; ++time) CHECK_FALSE(world.changed());
  CHECK(world.readings == 3);
  world.content = "six";
  world.mark = 2;
  CHECK(world.changed_at("art.png"));
  CHECK(world.changed());
}

TEST_CASE("a file that has just been written has no stamp, even if it claims to be old") {
  const Scratch scratch;
  const std::filesystem::path path = scratch.write("art.png", "one");
  std::filesystem::last_write_time(path, std::filesystem::last_write_time(path) - std::chrono::hours(1));
  CHECK_FALSE(files::stamp_of(path));
}
