#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace cagepress::web {

/// The hints of a whole edition say a few thousand things over and over, with other numbers. Keeping each wording once,
/// and the numbers apart, halves what they take when packed.
class Phrases {
 public:
  /// The positions in `list` of the parts of `text`. Each `0` in those stands for a byte that this adds to `numbers`.
  std::vector<int> encode(std::string_view text, std::string& numbers);

  const std::vector<std::string>& list() const { return list_; }

 private:
  std::vector<std::string> list_;
  std::unordered_map<std::string, int> positions_;  // Looked up, never iterated.
};

}  // namespace cagepress::web
