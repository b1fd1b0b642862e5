#include "recipe/read/recipe.hpp"
#include "support/catch.hpp"
#include "support/world.hpp"

namespace cagepress::recipe {
namespace {

Recipe printed_with(const std::string& keys) {
  return parse_recipe(testing::disk(), "kind: sudoku\n" + keys, "r.yaml", {});
}

bool refused_for(const std::string& keys, const std::string& cause) {
  return testing::has(testing::error_of([&] { printed_with(keys); }), cause);
}

TEST_CASE("a colour book takes the cheapest stock that binds it") {
  const std::string colour = "printer: kdp\nink: color\n";
  const Recipe book = printed_with(colour);
  CHECK(book.stock(70).id == "premium-colour");
  CHECK(book.stock(72).id == "standard-colour");
  CHECK(book.stock(600).id == "standard-colour");
  CHECK(book.stock(602).id == "premium-colour");
  CHECK(book.fewest_pages() == 24);
  CHECK(book.most_pages(book.paper) == 828);
  CHECK(printed_with(colour + "paper: a4\n").stock(100).id == "premium-colour");
  CHECK(printed_with(colour + "binding: hardcover\n").stock(100).id == "premium-colour");
  CHECK(printed_with(colour + "cover: {stock: white}\n").stock(100).id == "standard-colour");
  CHECK(printed_with(colour + "cover: {stock: Premium Color}\n").stock(100).id == "premium-colour");
  CHECK(printed_with(colour + "cover: {stock: standard-colour}\n").fewest_pages() == 72);
  CHECK(printed_with("printer: kdp\n").stock(100).id == "white");
}

TEST_CASE("a stock must suit the ink, the paper and the binding") {
  const std::string colour = "printer: kdp\nink: colour\n";
  CHECK(refused_for(colour + "cover: {stock: cream}\n", "does not print in colour on `cream`"));
  CHECK(refused_for(colour + "paper: a4\ncover: {stock: standard-colour}\n", "does not cut"));
  CHECK(refused_for(colour + "binding: hardcover\ncover: {stock: standard-colour}\n", "premium-colour"));
  CHECK(refused_for("printer: kdp\ncover: {stock: premium-colour}\n", "add `ink: colour`"));
  CHECK(refused_for("printer: newspaper\nink: colour\n", "does not print in colour"));
  CHECK(refused_for("ink: blue\n", "colour"));
}

}  // namespace
}  // namespace cagepress::recipe
