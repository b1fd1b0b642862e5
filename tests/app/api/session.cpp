#include "app/api/session.hpp"

#include <future>
#include <map>
#include <mutex>

#include "base/files/system.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/world.hpp"

namespace cagepress::testing::sessions {
namespace {

namespace fs = std::filesystem;

const char* const little_book = "kind: sudoku\nsize: 4\ncount: 6\ntechniques: no\nseed: 3\ncover: yes\n";

std::map<std::string, std::string> printed_by(api::Session& session) {
  std::mutex mutex;
  std::map<std::string, std::string> files;
  session.print([&](const api::File& file) {
    const std::scoped_lock guard(mutex);
    files[file.name] = file.bytes;
  });
  return files;
}

TEST_CASE("a session gives the bytes of a build, and writes nothing until it is asked to") {
  const Scratch folder;
  const fs::path recipe = folder.write("b.yaml", little_book + std::string("format: [pdf, svg]\n"));
  api::Session session(recipe, {.output = folder / "out"});
  const api::Outline outline = session.outline();
  REQUIRE(outline.documents.size() == 2);
  CHECK(outline.documents[1].name == "b-cover");
  const auto files = printed_by(session);
  CHECK(session.page(0, 2) == files.at("b/page-003.svg"));
  CHECK(session.page(1, 0, "png").starts_with("\x89PNG"));
  CHECK(has(error_of([&] { session.page(0, outline.documents[0].pages); }), "there is no page"));
  CHECK(disk().list(folder / "") == std::vector{recipe});

  CHECK(build(recipe, {.output = folder / "out"}).files.size() == files.size());
  for (const auto& [name, bytes] : files) CHECK((disk().bytes(folder / "out" / name, 1 << 24, "file") == bytes));
}

TEST_CASE("a session follows its recipe through saves, drafts and mistakes, and makes its puzzles once") {
  const Scratch folder;
  int made = 0;
  const auto count = [&](const std::string& stage, int, int) { made += stage == "Making puzzles" ? 1 : 0; };
  const fs::path recipe = folder.write("b.yaml", little_book + std::string("title: First\n"));
  api::Session session(recipe, {.progress = count});
  CHECK(has(session.page(0, 0), "First"));
  CHECK_FALSE(session.changed());
  folder.write("b.yaml", little_book + std::string("title: Other\n"));
  CHECK(session.changed());
  CHECK(has(session.page(0, 0), "Other"));
  session.draft(recipe, little_book + std::string("titel: Typed\n"));
  for (int time = 0; time < 2; ++time) CHECK(has(error_of([&] { session.outline(); }), "b.yaml:7:1"));
  session.draft(recipe, little_book + std::string("title: Typed\n"));
  CHECK(has(session.page(0, 0), "Typed"));
  session.draft(recipe, std::nullopt);
  CHECK(has(session.page(0, 0), "Other"));
  CHECK(made == 6);
}

TEST_CASE("a session's own lock is no change, and its reroll happens once") {
  const Scratch folder;
  const fs::path recipe = folder.write("b.yaml", little_book);
  const std::string before = api::Session(recipe, {.output = folder / "out"}).build().puzzle_list;
  api::Session session(recipe, {.output = folder / "out", .reroll = {"2"}});
  const std::string after = session.build().puzzle_list;
  CHECK(after != before);
  CHECK_FALSE(session.changed());
  const api::Built again = session.build();
  CHECK(again.puzzle_list == after);
  CHECK(again.notes.empty());
}

TEST_CASE("a lock that changes during a build is not overwritten") {
  const Scratch folder;
  const fs::path recipe = folder.write("b.yaml", little_book);
  const auto interfere = [&](const std::string& stage, int, int) {
    if (stage.starts_with("Laying out")) folder.write("b.lock", "restored");
  };
  api::Session session(recipe, {.output = folder / "out", .progress = interfere});
  CHECK(has(error_of([&] { session.build(); }), "changed during the build"));
  CHECK(disk().bytes(folder / "b.lock", 100, "lock") == "restored");
  CHECK_FALSE(fs::exists(folder / "out/b.pdf"));
  CHECK(session.changed());
}

TEST_CASE("a build that is cancelled at any stage leaves no file, and the session goes on") {
  const std::string last = GENERATE("Making", "Laying out", "Printing", "Writing svg", "Writing the web");
  CAPTURE(last);
  const Scratch folder;
  const fs::path recipe = folder.write("b.yaml", little_book + std::string("format: [pdf, svg, html]\n"));
  std::function<void()> at_stage;
  api::Session session(recipe, {.output = folder / "", .progress = [&](const std::string& stage, int, int) {
                                  if (stage.starts_with(last)) at_stage();
                                }});
  at_stage = [&] { session.cancel(); };
  CHECK_THROWS_AS(session.build(), api::Cancelled);
  for (const auto& entry : fs::recursive_directory_iterator(folder / ""))
    CHECK((entry.path() == recipe || entry.is_directory()));
  at_stage = [] {};
  CHECK(session.build().report.puzzles == 6);
}

TEST_CASE("a build waits for another in its folder, and can be cancelled meanwhile") {
  const Scratch folder;
  const fs::path recipe = folder.write("b.yaml", little_book);
  std::promise<void> waiting;
  api::Session session(recipe, {.output = folder / "out", .progress = [&](const std::string& stage, int, int) {
                                  if (stage.starts_with("Waiting")) waiting.set_value();
                                }});
  const files::FolderMutex other(folder.path());
  REQUIRE(other.try_lock());
  auto building = std::async(std::launch::async, [&] { return session.build(); });
  REQUIRE(waiting.get_future().wait_for(std::chrono::minutes(1)) == std::future_status::ready);
  session.cancel();
  CHECK_THROWS_AS(building.get(), api::Cancelled);
  CHECK(disk().list(folder / "") == std::vector{recipe});
}

}  // namespace
}  // namespace cagepress::testing::sessions
