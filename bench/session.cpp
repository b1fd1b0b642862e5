// Times a Session on the locked book whose recipe is named, and prints for each sort of edit its name and the seconds
// that each try took. editing.py runs it.
#include "app/api/session.hpp"

#include <chrono>
#include <fstream>
#include <future>
#include <iostream>
#include <sstream>
#include <thread>

namespace {

using cagepress::api::Session;
using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

constexpr int tries = 20;

// From an edit of the recipe to one page as SVG: a different page each time, of puzzles or of answers.
void time_edits(Session& session, const std::string& path, const char* name, const char* before, const char* after) {
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  const int pages = session.outline().documents.at(0).pages;
  std::cout << name;
  for (int turn = 0; turn < tries; ++turn) {
    const auto start = Clock::now();
    session.draft(path, text.str() + before + std::to_string(11 + turn) + after);
    session.page(0, pages * turn / (tries + 2));
    std::cout << ' ' << Seconds(Clock::now() - start).count();
  }
  std::cout << '\n';
  session.draft(path, std::nullopt);
}

// From `cancel` to the end of the call, at moments spread over a whole printing by a new session.
void time_cancelling(const std::string& path) {
  const auto print = [](Session& session) {
    try {
      session.print([](const cagepress::api::File&) {});
    } catch (const cagepress::api::Cancelled&) {
      return;
    }
  };
  const auto start = Clock::now();
  Session whole(path);
  print(whole);
  const Seconds length = Clock::now() - start;
  std::cout << "cancel";
  for (int turn = 1; turn <= tries; ++turn) {
    Session session(path);
    std::future<void> printing = std::async(std::launch::async, [&] { print(session); });
    std::this_thread::sleep_for(length * turn / (tries + 1));
    const auto asked = Clock::now();
    session.cancel();
    printing.get();
    std::cout << ' ' << Seconds(Clock::now() - asked).count();
  }
  std::cout << '\n';
}

}  // namespace

int main(int count, char** words) {
  if (count != 2) return 2;
  try {
    Session session(words[1], {.jobs = 1});
    time_edits(session, words[1], "title", "title: Volume ", "\n");
    time_edits(session, words[1], "margins", "margins: ", "mm\n");
    time_cancelling(words[1]);
  } catch (const std::exception& fault) {
    std::cerr << fault.what() << '\n';
    return 1;
  }
}
