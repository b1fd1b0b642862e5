#include <algorithm>

#include "app/api/workplace/downloads.hpp"
#include "app/studio/workshop.hpp"

namespace cagepress::studio {

Routes download_routes(Workshop& shop) {
  const auto file = [&shop](const Question& question) {
    const std::filesystem::path name = question.text("name");
    if (std::ranges::count(shop.projects.of(question)->files(), name) == 0)
      throw Refused(404, "This is not one of the recipe's files.");
    return Answer{.type = "application/octet-stream",
                  .bytes = api::built_file(shop.folder, name),
                  .download = name.filename().string()};
  };
  const auto zip = [&shop](const Question& question) {
    return Answer{.type = "application/zip",
                  .bytes = api::built_zip(shop.folder, shop.projects.of(question)->files()),
                  .download = std::filesystem::path(question.text("recipe")).replace_extension(".zip").string()};
  };
  return {{"GET built", {file}}, {"GET zip", {zip}}};
}

}  // namespace cagepress::studio
