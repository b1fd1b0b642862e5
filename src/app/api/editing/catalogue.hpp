#pragma once

#include "app/api/json.hpp"

namespace cagepress::api {

/// Every key of a recipe, from the reader's own table, and all that there is to choose from: a `Catalogue`.
Json catalogue();

}  // namespace cagepress::api
