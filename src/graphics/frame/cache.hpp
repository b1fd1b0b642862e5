#pragma once

#include "base/cache.hpp"

namespace cagepress::frame {

using cagepress::Cache;

}  // namespace cagepress::frame
