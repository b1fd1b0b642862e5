#include "recipe/prose.hpp"

namespace cagepress::recipe {

std::string plain_text(const Words& words) {
  std::string text;
  for (const frame::Span& span : words) text += span.text;
  return text;
}

}  // namespace cagepress::recipe
