#include "app/studio/workshop.hpp"

namespace cagepress::studio {

Routes download_routes(Workshop& /*shop*/) { return {}; }

}  // namespace cagepress::studio
