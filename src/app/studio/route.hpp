#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <stdexcept>
#include <string>

#include "app/api/json.hpp"

/// What the page may ask and is answered, apart from how that travels.
namespace cagepress::studio {

using api::Json;

/// A request that will not be met, with its HTTP status. An `Error` that a route throws is one with status 422.
struct Refused : std::runtime_error {
  Refused(int its_status, const std::string& sentence) : std::runtime_error(sentence), status(its_status) {}
  int status;
};

/// Each function throws Refused if what it looks for is missing or malformed.
struct Question {
  std::map<std::string, std::string> query{};
  std::string body{};

  bool has(const std::string& name) const { return query.contains(name); }
  const std::string& text(const std::string& name) const;
  /// A whole number from 0.
  int number(const std::string& name) const;
  /// A value of the query, as JSON.
  Json json(const std::string& name) const;
  /// The body, as JSON.
  Json json() const;
};

struct Answer {
  std::string type{};
  std::string bytes{};
  bool lasting = false;    ///< The same question always has this answer, so the browser may keep it.
  std::string download{};  ///< The name to save it under, if it is not to be shown.
  std::string policy{};    ///< In place of the usual Content-Security-Policy.
  int status = 200;
};

Answer json_answer(const Json& json);
/// Lasting, so its question must name the version of whatever it shows.
Answer png_answer(std::string bytes);

inline constexpr std::int64_t megabyte = 1 << 20;

struct Route {
  std::function<Answer(const Question&)> answer{};
  std::int64_t most_bytes = 4 * megabyte;  ///< Of the body.
};

/// By method and name, such as "GET state", which is served at `api/state`. A GET changes nothing that the user has.
using Routes = std::map<std::string, Route>;

}  // namespace cagepress::studio
