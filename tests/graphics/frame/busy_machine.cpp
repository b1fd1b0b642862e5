// Pango's own font maps sort fonts on threads, which a busy machine runs late. Standing in front of two library
// functions makes that rare timing the usual one; a shaper that frees what those threads still read then crashes.
// Ours has a font map that sorts nothing.
#ifdef __linux__

#include <dlfcn.h>
#include <fontconfig/fontconfig.h>
#include <glib.h>

#include <atomic>
#include <chrono>
#include <thread>
#include <vector>

#include "base/files/world.hpp"
#include "graphics/frame/shaper.hpp"
#include "support/catch.hpp"
#include "support/world.hpp"

namespace {

std::atomic<bool> machine_is_busy = false;
std::atomic<int> late_sorts = 0;

template <class Function>
Function* library_function(const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

}  // namespace

[[gnu::visibility("default")]] FcFontSet* FcFontSetSort(FcConfig* config, FcFontSet** sets, int count,
                                                        FcPattern* pattern, FcBool trim, FcCharSet** letters,
                                                        FcResult* result) {
  if (machine_is_busy) std::this_thread::sleep_for(std::chrono::milliseconds(1 + late_sorts++ % 23));
  return library_function<decltype(FcFontSetSort)>("FcFontSetSort")(config, sets, count, pattern, trim, letters,
                                                                    result);
}

[[gnu::visibility("default")]] void g_hash_table_destroy(GHashTable* table) {
  library_function<decltype(g_hash_table_destroy)>("g_hash_table_destroy")(table);
  if (machine_is_busy) std::this_thread::sleep_for(std::chrono::milliseconds(3));
}

namespace cagepress::frame {
namespace {

// Each font alone as it joins, and then with all that came before it.
std::vector<double> widths_on_a_new_thread() {
  std::vector<double> widths;
  std::thread([&] {
    std::vector<Stretch> so_far;
    for (const char* name : {"Inter-Regular.otf", "Inter-Bold.otf", "Vollkorn-Italic.ttf", "Inter-Medium.otf"}) {
      so_far.push_back({"Killer 45", load_font(testing::disk(), (World::bundled() / "fonts" / name).string())});
      widths.push_back(shape({so_far.back()}, {}).front().width);
      widths.push_back(shape(so_far, {}).front().width);
    }
  }).join();
  return widths;
}

TEST_CASE("fonts join safely on a busy machine, since Fontconfig is never asked to sort them") {
  const std::vector<double> expected = widths_on_a_new_thread();
  machine_is_busy = true;
  for (int round = 0; round < 12; ++round) CHECK(widths_on_a_new_thread() == expected);
  machine_is_busy = false;
  CHECK(late_sorts == 0);
}

}  // namespace
}  // namespace cagepress::frame

#endif
