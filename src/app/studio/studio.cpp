#include "app/studio/studio.hpp"

#include <glib.h>
#include <unistd.h>
#include <nlohmann/json.hpp>

#include <array>
#include <atomic>

#include "app/studio/server.hpp"
#include "app/studio/workshop.hpp"

namespace cagepress::studio {
namespace {

bool open_in_browser(std::string address) {
#if defined(__APPLE__)
  std::string opener = "open";
#else
  std::string opener = "xdg-open";
#endif
  std::array<char*, 3> arguments{opener.data(), address.data(), nullptr};
  const auto quietly =
      static_cast<GSpawnFlags>(G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL);
  // Otherwise Ctrl+C in the terminal would also end a browser that this has started.
  const auto detach = [](void* /*unused*/) { setsid(); };
  return g_spawn_async(nullptr, arguments.data(), nullptr, quietly, detach, nullptr, nullptr, nullptr) != 0;
}

}  // namespace

std::filesystem::path documents_folder() {
  const char* documents = g_get_user_special_dir(G_USER_DIRECTORY_DOCUMENTS);
  return (documents != nullptr ? documents : std::filesystem::path(g_get_home_dir()) / "Documents") / "cagepress";
}

void run(const Options& options) {
  using namespace std::chrono_literals;
  Workshop shop{api::Folder(options.folder)};
  std::atomic<bool> quit = false;
  const auto about = [&](const Question& /*unused*/) { return json_answer({{"folder", shop.folder.path().string()}}); };
  const auto leave = [&](const Question& /*unused*/) {
    quit = true;
    return json_answer(Json::object());
  };
  Routes routes{{"GET about", {about}}, {"POST quit", {leave}}};
  routes.merge(work_routes(shop));

  const Server server(options.port, std::move(routes));
  options.on_address(server.address());
  const bool opened = options.open && open_in_browser(server.invitation());
  options.on_note(
      std::string(opened ? "If no browser opens, go to that address." : "Open that address in your browser.") +
      " Your work is saved in " + shop.folder.path().string() + ". Press Ctrl+C to stop.");
  while (!quit && !(options.ends_when_left && server.idle() > 2h)) std::this_thread::sleep_for(100ms);
  shop.errands.close();
  shop.projects.close_all();
}

}  // namespace cagepress::studio
