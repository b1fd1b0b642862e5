#pragma once

#include <nlohmann/json_fwd.hpp>

namespace cagepress::api {

/// What the studio and its page tell each other. `templates/studio/types.js` gives each shape.
using Json = nlohmann::ordered_json;

}  // namespace cagepress::api
