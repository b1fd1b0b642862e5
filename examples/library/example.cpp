// Generates, checks, explains and draws a puzzle, then builds a recipe. It writes in the current folder.

#include <cagepress/cagepress.hpp>
#include <fstream>
#include <iostream>

int main() {
  try {
    const cagepress::GenerateReport made =
        cagepress::generate({.kind = cagepress::Kind::killer, .level = "medium", .seed = 7});
    const cagepress::Puzzle& puzzle = made.puzzles.front().puzzle;

    const cagepress::CheckReport checked = cagepress::check(puzzle);
    if (checked.verdict != cagepress::Verdict::unique) return 1;
    std::cout << "One answer; level " << checked.grade->level << "\n";
    std::cout << "Start here: " << cagepress::explain(puzzle, {.hint = true}).steps.front().text << "\n";

    cagepress::draw(puzzle, "killer.svg", {.width = "90mm"});

    std::ofstream("lunch.yaml") << "title: Lunchtime Kakuro\nkind: kakuro\ncount: 12\n";
    std::cout << cagepress::build("lunch.yaml").summary;
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << "\n";
    return 1;
  }
}
