#include "app/studio/workshop.hpp"

namespace cagepress::studio {

Routes upload_routes(Workshop& /*shop*/) { return {}; }

}  // namespace cagepress::studio
