#pragma once

#include "app/studio/errands.hpp"
#include "app/studio/projects.hpp"
#include "app/studio/route.hpp"

namespace cagepress::studio {

/// All that routes work with.
struct Workshop {
  api::Folder folder;
  Projects projects{folder};
  Errands errands{};
};

/// Each is in the file of its name.
Routes project_routes(Workshop& shop);
Routes upload_routes(Workshop& shop);
Routes shelf_routes(Workshop& shop);
Routes puzzle_routes(Workshop& shop);

/// All of those.
inline Routes work_routes(Workshop& shop) {
  Routes routes;
  for (const auto more : {project_routes, upload_routes, shelf_routes, puzzle_routes}) routes.merge(more(shop));
  return routes;
}

}  // namespace cagepress::studio
