#include "app/studio/workshop.hpp"

namespace cagepress::studio {

Routes shelf_routes(Workshop& /*shop*/) { return {}; }

}  // namespace cagepress::studio
