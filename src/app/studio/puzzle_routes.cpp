#include "app/studio/workshop.hpp"

namespace cagepress::studio {

Routes puzzle_routes(Workshop& /*shop*/) { return {}; }

}  // namespace cagepress::studio
