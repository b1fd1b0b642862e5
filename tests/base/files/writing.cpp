#include <sys/resource.h>

#include <csignal>
#include <future>
#include <set>

#include "base/files/output_folder.hpp"
#include "base/files/staging.hpp"
#include "base/files/system.hpp"
#include "base/random.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

using namespace cagepress;
using namespace cagepress::testing;

namespace {

using Names = std::set<std::string>;

Names names_in(const std::filesystem::path& folder) {
  Names names;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) names.insert(entry.path().filename().string());
  return names;
}

files::OutputFolder::Aftermath build_files(const Scratch& scratch, const Names& names) {
  files::Staging staging;
  files::OutputFolder folder(scratch.path(), "book", scratch / "book.yaml", {}, staging);
  for (const std::string& name : names) folder.add(name, "bytes of " + name);
  return folder.commit();
}

}  // namespace

TEST_CASE("staged files replace the old ones only at the commit") {
  const Scratch scratch;
  scratch.write("a.pdf", "old");
  {
    files::Staging abandoned;
    abandoned.add(scratch / "a.pdf", "new");
    abandoned.add(scratch / "b.pdf", "new");
  }
  CHECK(scratch.read("a.pdf") == "old");
  CHECK(names_in(scratch.path()) == Names{"a.pdf"});

  files::write_file(scratch / "a.pdf", "new");
  CHECK(scratch.read("a.pdf") == "new");
}

TEST_CASE("a streamed file is its pieces in order, or nothing if its source fails") {
  const Scratch scratch;
  files::Staging staging;
  staging.add_streamed(scratch / "a.txt", [](const files::Sink& sink) {
    for (const char* piece : {"one, ", "", "two"}) sink(piece);
  });
  const auto failing = [](const files::Sink& sink) {
    sink("half");
    throw Error(Failure::unmet, "ran out");
  };
  CHECK(has(error_of([&] { staging.add_streamed(scratch / "b.txt", failing); }), "ran out"));
  staging.commit();
  CHECK(names_in(scratch.path()) == Names{"a.txt"});
  CHECK(scratch.read("a.txt") == "one, two");
}

TEST_CASE("a write that is cut short leaves the old file whole") {
  const Scratch scratch;
  scratch.write("book.lock", "old");
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit tight{100, usual.rlim_max};
  std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &tight);
  const std::string message = error_of([&] { files::write_file(scratch / "book.lock", std::string(500, 'x')); });
  setrlimit(RLIMIT_FSIZE, &usual);

  CHECK(has(message, "book.lock: error: cannot write"));
  CHECK(scratch.read("book.lock") == "old");
  CHECK(names_in(scratch.path()) == Names{"book.lock"});
}

TEST_CASE("a folder or a file in the way is an error before anything is replaced") {
  const Scratch scratch;
  scratch.write("book.pdf/mine", "");
  CHECK(has(error_of([&] { files::write_file(scratch / "book.pdf", ""); }), "directory"));
  CHECK(has(error_of([&] { files::write_file(scratch / "book.pdf/mine/x", ""); }), "cannot write"));
}

TEST_CASE("writing through a link keeps the link") {
  const Scratch scratch;
  std::filesystem::create_symlink(scratch.write("real", "old"), scratch / "link");
  files::write_file(scratch / "link", "new");
  CHECK(scratch.read("real") == "new");
}

TEST_CASE("a killed build's hidden files are swept, a running build's are not") {
  const Scratch scratch;
  const std::string live = ".cagepress-" + std::to_string(files::own_process()) + "-0.part";
  for (const std::string& name : Names{live, ".cagepress-2000000000-0.part", "notes.part"}) scratch.write(name, "");
  files::sweep_abandoned(scratch.path());
  CHECK(names_in(scratch.path()) == Names{live, "notes.part"});
}

TEST_CASE("a shorter build removes its own leftover pages and nobody else's") {
  const Scratch scratch;
  build_files(scratch, {"book/page-001.svg", "book/page-002.svg", "book/page-003.svg"});
  scratch.write("book/page-003.svg", "retouched");
  scratch.write("book/page-004.svg", "the user's own");

  const auto leftovers = build_files(scratch, {"book/page-001.svg"});
  CHECK(names_in(scratch / "book") == Names{"page-001.svg", "page-003.svg", "page-004.svg"});
  REQUIRE(leftovers.warnings.size() == 1);
  CHECK(leftovers.warnings[0].place.file == scratch / "book/page-003.svg");
}

TEST_CASE("building one format keeps the files of another until they are outdated") {
  const Scratch scratch;
  build_files(scratch, {"book.pdf", "book-answers.pdf"});
  build_files(scratch, {"book.html"});
  CHECK(names_in(scratch.path()).contains("book-answers.pdf"));
  build_files(scratch, {"book.pdf"});
  CHECK(names_in(scratch.path()) == Names{".book.written", "book.html", "book.pdf"});
}

TEST_CASE("the files that release 1.0 listed, with no recipe's name, are taken as the recipe's own") {
  const Scratch scratch;
  scratch.write("book-answers.pdf", "old");
  scratch.write(".book.written", std::to_string(checksum("old")) + " book-answers.pdf\n");
  const auto aftermath = build_files(scratch, {"book.pdf"});
  CHECK(aftermath.removed == 1);
  CHECK(aftermath.warnings.empty());
}

TEST_CASE("an extra file outdates nothing of its type") {
  const Scratch scratch;
  build_files(scratch, {"book.pdf"});
  files::Staging staging;
  files::OutputFolder folder(scratch.path(), "book", scratch / "book.yaml", {}, staging);
  folder.add("book.html", "page");
  folder.add_extra("book-cover.pdf", "cover");
  CHECK(folder.commit().removed == 0);
  CHECK(names_in(scratch.path()) == Names{".book.written", "book-cover.pdf", "book.html", "book.pdf"});
}

TEST_CASE("a folder has one holder at a time") {
  const Scratch scratch;
  const files::FolderMutex second(scratch.path());
  {
    const files::FolderMutex first(scratch.path());
    REQUIRE(first.try_lock());
    CHECK_FALSE(std::async(std::launch::async, [&] { return second.try_lock(); }).get());
  }
  CHECK(second.try_lock());
}
