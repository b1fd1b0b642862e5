#include "output/web/encode.hpp"

#include <glib.h>

#include <algorithm>
#include <memory>

#include "base/text.hpp"

namespace cagepress::web {
namespace {

std::string taken(gchar* text) { return std::unique_ptr<gchar, decltype(&g_free)>(text, g_free).get(); }

}  // namespace

std::string html_escaped(std::string_view text) {
  return text.empty() ? "" : taken(g_markup_escape_text(text.data(), std::ssize(text)));
}

std::string script_safe(const Json& json) {
  return replaced(json.dump(-1, ' ', false, Json::error_handler_t::replace), "<", "\\u003c");
}

std::vector<int> strides(std::vector<int> cells) {
  std::sort(cells.begin(), cells.end());
  for (std::size_t i = cells.size(); i-- > 1;) cells[i] -= cells[i - 1];
  return cells;
}

std::string base64(std::string_view bytes) {
  return taken(g_base64_encode(reinterpret_cast<const guchar*>(bytes.data()), bytes.size()));
}

}  // namespace cagepress::web
