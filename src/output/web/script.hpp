#pragma once

#include <string>

namespace cagepress::web {

/// A file of templates/player. Throws Error if it cannot be read.
std::string bundled_part(const std::string& name);

/// main.js and the modules that it imports, as one module: each once, before those that use it, and without its
/// `import` lines and `export` words. So an import takes one line and renames nothing, and no two modules declare
/// the same name.
std::string linked_script();

}  // namespace cagepress::web
