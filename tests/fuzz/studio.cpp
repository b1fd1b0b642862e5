// One POST to the studio's routes, with no server, in a new folder that holds a recipe and a theme. An input's first
// line is the route and its query, with spaces between, and the rest is the body. `$recipe` and `$theme` stand for the
// versions of those files.
#include <filesystem>
#include <nlohmann/json.hpp>

#include "app/studio/workshop.hpp"
#include "base/text.hpp"
#include "fuzz.hpp"
#include "support/scratch.hpp"

namespace cagepress::fuzzing {
namespace {

constexpr std::string_view first_recipe = "title: One\nkind: sudoku\nsize: 4\ncount: 1\nseed: 1\nparts: [puzzles]\n";
constexpr std::string_view first_theme = "extends: modern\n";

// A Folder moves the program to itself, and the seeds are found from the top of the checkout.
struct WayBack {
  WayBack() = default;
  WayBack(const WayBack&) = delete;
  WayBack& operator=(const WayBack&) = delete;
  ~WayBack() {
    std::error_code ignored;
    std::filesystem::current_path(start, ignored);
  }

  std::filesystem::path start = std::filesystem::current_path();
};

// Returns why it was refused, or "". Any other exception would be the server's status 500.
std::string post(const std::filesystem::path& folder, const std::string& input) {
  const auto [line, body] = head_and_rest(input);
  const std::vector<std::string_view> words = split(line, ' ');
  studio::Question question{.body = replaced(replaced(body, "$recipe", api::version_of(first_recipe)), "$theme",
                                             api::version_of(first_theme))};
  for (const std::string_view word : words) {
    if (const std::size_t sign = word.find('='); sign != std::string_view::npos)
      question.query.emplace(word.substr(0, sign), word.substr(sign + 1));
  }

  const WayBack way_back;
  studio::Workshop shop{api::Folder(folder)};
  const studio::Routes routes = studio::work_routes(shop);
  const auto route = routes.find("POST " + line.substr(0, line.find(' ')));
  if (route == routes.end()) return "there is no such route";
  try {
    const studio::Answer answer = route->second.answer(question);
    require(api::Json::accept(answer.bytes), "an answer is JSON", answer.bytes);
    return "";
  } catch (const studio::Refused& refused) {
    return refused.what();
  } catch (const Error& error) {
    return error.what();
  } catch (const api::Json::exception& malformed) {
    return malformed.what();
  }
}

void ask_studio(const std::string& input) {
  const testing::Scratch scratch;
  scratch.write("work/book.yaml", first_recipe);
  scratch.write("work/mine.yaml", first_theme);
  const std::string why = post(scratch / "work", input);
  require(std::distance(std::filesystem::directory_iterator(scratch.path()), {}) == 1,
          "nothing is written beside the folder");
  if (why.empty()) return;
  require(scratch.read("work/book.yaml") == first_recipe && scratch.read("work/mine.yaml") == first_theme,
          "a request that is refused changes no file of the user's", why);
  // The server sends a refusal as JSON, in which any broken character is replaced.
  throw Error(Failure::bad_input, api::Json(why).dump(-1, ' ', false, api::Json::error_handler_t::replace));
}

}  // namespace
}  // namespace cagepress::fuzzing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return cagepress::fuzzing::feed(data, size, cagepress::fuzzing::ask_studio);
}
