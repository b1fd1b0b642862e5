#include "base/yaml/source.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "base/yaml/document.hpp"

namespace cagepress::yaml {
namespace {

// Longer lines are never quoted. Leaving them out keeps a one-line file of many values linear in time and memory.
constexpr std::size_t longest_quoted_line = 400;

std::vector<std::size_t> line_starts(std::string_view text) {
  std::vector<std::size_t> starts{0};
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\n') starts.push_back(i + 1);
  }
  starts.push_back(text.size() + 1);
  return starts;
}

std::string_view line_at(std::string_view text, const std::vector<std::size_t>& starts, std::size_t index) {
  return text.substr(starts[index], starts[index + 1] - starts[index] - 1);
}

}  // namespace

Source::Source(std::string file, std::string typed, std::string mended)
    : file_(std::move(file)),
      typed_(std::move(typed)),
      mended_(std::move(mended)),
      typed_lines_(line_starts(typed_)),
      mended_lines_(line_starts(mended_)) {}

Place Source::place(std::size_t offset, std::size_t length) const {
  offset = std::min(offset, mended_.find_last_not_of('\n') + 1);
  const std::size_t index =
      std::upper_bound(mended_lines_.begin(), mended_lines_.end(), offset) - mended_lines_.begin() - 1;
  Place place{.file = file_, .line = static_cast<int>(index) + 1};
  const std::string_view line = line_at(mended_, mended_lines_, index);
  if (line.size() > longest_quoted_line || index + 1 >= typed_lines_.size()) return place;
  const std::size_t within = offset - mended_lines_[index];
  place.text = line_at(typed_, typed_lines_, index);
  place.column = characters_in(line.substr(0, within)) + 1;
  place.length = characters_in(line.substr(within, length));
  return place;
}

Place Mark::place() const {
  if (elsewhere) return *elsewhere;
  return source ? source->place(offset, length) : Place{};
}

}  // namespace cagepress::yaml
