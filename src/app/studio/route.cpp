#include "app/studio/route.hpp"

#include <nlohmann/json.hpp>

#include <charconv>
#include <utility>

namespace cagepress::studio {
namespace {

// Copying and printing a value go as deep as it is nested, and parsing takes time by the square of its width.
Json bounded_json(const std::string& text) {
  constexpr int deepest = 40;
  int parts_left = 50'000;
  return Json::parse(text, [&](int depth, Json::parse_event_t /*event*/, const Json& /*value*/) {
    if (--parts_left < 0) throw Refused(413, "This is too much to change at once.");
    if (depth > deepest) throw Refused(400, "This request is nested too deeply.");
    return true;
  });
}

}  // namespace

const std::string& Question::text(const std::string& name) const {
  const auto found = query.find(name);
  if (found == query.end()) throw Refused(400, "This request has no `" + name + "`.");
  return found->second;
}

int Question::number(const std::string& name) const {
  const std::string& digits = text(name);
  int value = -1;
  const char* end = digits.data() + digits.size();
  if (std::from_chars(digits.data(), end, value).ptr != end || value < 0)
    throw Refused(400, "This request's `" + name + "` is not a whole number.");
  return value;
}

Json Question::json(const std::string& name) const { return bounded_json(text(name)); }

Json Question::json() const { return bounded_json(body); }

Answer json_answer(const Json& json) {
  return {"application/json", json.dump(-1, ' ', false, Json::error_handler_t::replace)};
}

Answer png_answer(std::string bytes) { return {"image/png", std::move(bytes), true}; }

}  // namespace cagepress::studio
