#include "app/api/numbered_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "base/text.hpp"

namespace cagepress::api {

NumberedFiles::NumberedFiles(std::filesystem::path file) : file_(std::move(file)) {
  if (!file_.empty()) files::sweep_abandoned(file_.parent_path());
}

void NumberedFiles::stage(const std::string& label, const std::string& bytes) {
  const std::string name = fmt::format("{}-{}{}", file_.stem().string(), label, file_.extension().string());
  staging_.add(staged_.emplace_back(label.empty() ? file_ : file_.parent_path() / name), bytes,
               label.empty() ? files::Link::follow : files::Link::replace);
}

void NumberedFiles::expect(int total) { digits_ = std::max(digits_, std::to_string(total).size()); }

void NumberedFiles::add(int number, std::string bytes, std::string label) {
  if (label.empty()) label = fmt::format("{:0{}}", number, digits_);
  if (number == 1) {
    first_label_ = std::move(label);
    first_ = std::move(bytes);
    return;
  }
  if (first_) stage(first_label_, *std::exchange(first_, std::nullopt));
  stage(label, bytes);
}

void NumberedFiles::add_single(const files::Source& source) {
  staging_.add_streamed(staged_.emplace_back(file_), source);
}

// The files under this run's names that it did not write: the plain name, or those numbered as several are.
std::vector<std::filesystem::path> NumberedFiles::left_over(int total) const {
  std::error_code fault;
  if (total <= 1) {
    if (staged_.empty() && std::filesystem::is_regular_file(file_, fault)) return {file_};
    return {};
  }
  if (file_.empty() || (staged_.size() == 1 && staged_.front() == file_)) return {};
  const std::filesystem::path folder = file_.parent_path();
  const std::string start = file_.stem().string() + "-";
  std::set<std::filesystem::path> found;
  for (std::filesystem::directory_iterator at(folder.empty() ? "." : folder, fault), end; !fault && at != end;
       at.increment(fault)) {
    const std::string stem = at->path().stem().string();
    if (at->path().extension() != file_.extension() || !stem.starts_with(start)) continue;
    const std::string number = stem.substr(start.size());
    if (number.size() >= 3 && parse_number(number)) found.insert(folder / at->path().filename());
  }
  for (const std::filesystem::path& file : staged_) found.erase(file);
  return {found.begin(), found.end()};
}

void NumberedFiles::commit(int total, const Client& client) {
  if (first_) stage(total == 1 ? "" : first_label_, *first_);
  staging_.commit();
  if (staged_.size() == 1) client.note("Wrote " + staged_.front().string());
  if (staged_.size() > 1) {
    client.note(
        fmt::format("Wrote {} files, {} to {}", staged_.size(), staged_.front().string(), staged_.back().string()));
  }
  const std::vector<std::filesystem::path> old = left_over(total);
  if (old.empty()) return;
  const bool one = old.size() == 1;
  const Diagnostic warning{
      .message = one ? fmt::format("{} was already there, and is not from this run", old.front().string())
                     : fmt::format("{} files, {} to {}, were already there, and are not from this run", old.size(),
                                   old.front().string(), old.back().string()),
      .hint = one ? "delete it if it is out of date" : "delete them if they are out of date",
      .warning = true};
  client.report({&warning, 1});
}

}  // namespace cagepress::api
