#include "base/yaml/source.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace cagepress::yaml {

Source::Source(std::string file, std::string typed, Mended mended)
    : file_(std::move(file)),
      typed_(std::move(typed)),
      mended_(std::move(mended.text)),
      seams_(std::move(mended.seams)),
      typed_lines_(split(typed_, '\n')),
      mended_lines_(split(mended_, '\n')) {}

std::size_t Source::typed_offset(std::size_t offset) const {
  const auto after = std::ranges::upper_bound(seams_, offset, {}, &Seam::mended);
  return after == seams_.begin() ? offset : (after - 1)->typed + (offset - (after - 1)->mended);
}

Place Source::place(std::size_t offset, std::size_t length) const {
  // Longer lines are never quoted. Leaving them out keeps a one-line file of many values linear in time and memory.
  constexpr std::size_t longest_quoted_line = 400;
  const char* at = mended_.data() + std::min(offset, mended_.find_last_not_of('\n') + 1);
  const auto has_begun = [&](std::string_view line) { return line.data() <= at; };
  const std::size_t index = std::ranges::partition_point(mended_lines_, has_begun) - mended_lines_.begin() - 1;
  Place place{.file = file_, .line = static_cast<int>(index) + 1};
  const std::string_view line = mended_lines_[index];
  if (line.size() > longest_quoted_line || index >= typed_lines_.size()) return place;
  const std::size_t within = at - line.data();
  place.text = typed_lines_[index];
  place.column = characters_in(line.substr(0, within)) + 1;
  place.length = characters_in(line.substr(within, length));
  return place;
}

}  // namespace cagepress::yaml
