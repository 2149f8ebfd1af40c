#pragma once

#include "mesh/nav_mesh.h"
#include "problem.h"
#include "scene.h"

namespace kekkai {

/// On ground that is laid with tiles, adds a warning for each of the largest rooms in which no cell `isReached`.
void checkRooms(const Scene& scene, const NavMesh& mesh, const std::function<bool(int)>& isReached, Problems& problems);

} // namespace kekkai
