#pragma once

#include <functional>

#include "pages/layout/misfit.hpp"

namespace cagepress::pages {

/// Throws what planning the draft would.
using Trial = std::function<void(const Draft&)>;

/// Call it while handling an Error from planning `draft`. It throws that error again, with a hint of settings that
/// passed `trial`. One that only leads to another refusal comes with the cure for that too.
[[noreturn]] void rethrow_with_remedies(const Draft& draft, const Trial& trial);

}  // namespace cagepress::pages
