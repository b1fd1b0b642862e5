#include "app/api/numbered_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace cagepress::api {

NumberedFiles::NumberedFiles(std::filesystem::path file) : file_(std::move(file)) {
  if (!file_.empty()) files::sweep_abandoned(file_.parent_path());
}

void NumberedFiles::stage(int number, const std::string& bytes) {
  const std::string name =
      fmt::format("{}-{:0{}}{}", file_.stem().string(), number, digits_, file_.extension().string());
  staging_.add(staged_.emplace_back(number == 0 ? file_ : file_.parent_path() / name), bytes,
               number == 0 ? files::Link::follow : files::Link::replace);
}

void NumberedFiles::expect(int total) { digits_ = std::max(digits_, std::to_string(total).size()); }

void NumberedFiles::add(int number, std::string bytes) {
  if (number == 1) {
    first_ = std::move(bytes);
    return;
  }
  if (first_) stage(1, *std::exchange(first_, std::nullopt));
  stage(number, bytes);
}

void NumberedFiles::add_single(const files::Source& source) {
  staging_.add_streamed(staged_.emplace_back(file_), source);
}

void NumberedFiles::commit(int total, const Client& client) {
  if (first_) stage(total == 1 ? 0 : 1, *first_);
  staging_.commit();
  if (staged_.size() == 1) client.note("Wrote " + staged_.front().string());
  if (staged_.size() > 1) {
    client.note(
        fmt::format("Wrote {} files, {} to {}", staged_.size(), staged_.front().string(), staged_.back().string()));
  }
}

}  // namespace cagepress::api
