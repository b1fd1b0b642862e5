#include "output/web/script.hpp"

#include <set>

#include "base/files/world.hpp"
#include "base/text.hpp"

namespace cagepress::web {
namespace {

void link_module(const std::string& name, std::set<std::string>& linked, std::string& script) {
  if (!linked.insert(name).second) return;
  constexpr std::string_view from = " from \"./";
  constexpr std::string_view exported = "export ";
  const std::string source = bundled_part(name);
  for (std::string_view line : split(source, '\n')) {
    if (const std::size_t at = line.find(from); line.starts_with("import ") && at != std::string_view::npos) {
      line.remove_prefix(at + from.size());
      link_module(std::string(line.substr(0, line.find('"'))), linked, script);
    } else {
      script.append(line.substr(line.starts_with(exported) ? exported.size() : 0)) += '\n';
    }
  }
}

}  // namespace

std::string bundled_part(const std::string& name) {
  return World().text(World::bundled() / "templates" / "player" / name, 1 << 20, "part of the player");
}

std::string linked_script() {
  std::set<std::string> linked;
  std::string script;
  link_module("main.js", linked, script);
  return script;
}

}  // namespace cagepress::web
