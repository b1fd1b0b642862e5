#include "app/cli/pictures.hpp"

#include <fmt/format.h>

#include <utility>

#include "app/cli/console.hpp"

namespace cagepress::cli {

std::vector<Option> picture_options() {
  return {{"solution", "", "Show the answer."},
          {"width", "LENGTH", "The picture's exact width, such as 3in, 80mm, 19p6 or 800px."},
          {"dpi", "N", "A PNG's pixels to the inch (default: 300)."},
          theme_option(),
          language_option()};
}

DrawOptions draw_options(const Arguments& arguments) {
  return {.solution = arguments.has("solution"),
          .width = arguments.text("width"),
          .dpi = arguments.number("dpi", DrawOptions{}.dpi, 1'000'000),
          .theme = arguments.text("theme"),
          .language = arguments.text("language")};
}

NumberedFiles::NumberedFiles(std::filesystem::path file) : file_(std::move(file)) {
  if (!file_.empty()) files::sweep_abandoned(file_.parent_path());
}

std::filesystem::path NumberedFiles::numbered(int number) const {
  return file_.parent_path() / fmt::format("{}-{:03}{}", file_.stem().string(), number, file_.extension().string());
}

void NumberedFiles::stage(const std::filesystem::path& path, const std::string& bytes) {
  staging_.add(path, bytes);
  staged_.push_back(path);
}

void NumberedFiles::add(int number, std::string bytes) {
  if (number == 1) {
    first_ = std::move(bytes);
    return;
  }
  if (first_) stage(numbered(1), *std::exchange(first_, std::nullopt));
  stage(numbered(number), bytes);
}

void NumberedFiles::add_single(const files::Source& source) {
  staging_.add_streamed(file_, source);
  staged_.push_back(file_);
}

void NumberedFiles::commit(int total) {
  if (first_) stage(total == 1 ? file_ : numbered(1), *first_);
  staging_.commit();
  if (staged_.size() == 1) tell("Wrote " + staged_.front().string());
  if (staged_.size() > 1) {
    tell(fmt::format("Wrote {} files, {} to {}", staged_.size(), staged_.front().string(), staged_.back().string()));
  }
}

}  // namespace cagepress::cli
