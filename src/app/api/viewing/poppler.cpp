#include "app/api/viewing/poppler.hpp"

#include <gio/gio.h>

#include <future>
#include <memory>

#include "output/write/pdf.hpp"

namespace cagepress::api {
namespace {

// The page need not please the book's printer, and its colours are already those of the screen.
std::string pdf_for_screen(frame::Frame page, edition::Edition edition) {
  edition.printer = {};
  return output::make_pdf(frame::single_page(std::move(page), frame::Purpose::cover, {}), edition).bytes;
}

}  // namespace

bool has_poppler() {
  g_autofree char* found = g_find_program_in_path("pdftoppm");
  return found != nullptr;
}

std::optional<std::string> png_by_poppler(frame::Frame page, const edition::Edition& edition, int dpi) {
  const std::string pdf = pdf_for_screen(std::move(page), edition);
  constexpr auto pipes =
      G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE;
  const std::unique_ptr<GSubprocess, decltype(&g_object_unref)> child(
      g_subprocess_new(static_cast<GSubprocessFlags>(pipes), nullptr, "pdftoppm", "-png", "-r",
                       std::to_string(dpi).c_str(), "-", nullptr),
      g_object_unref);
  if (!child) return std::nullopt;

  using Bytes = std::unique_ptr<GBytes, decltype(&g_bytes_unref)>;
  std::future<Bytes> exchange = std::async(std::launch::async, [&] {
    const Bytes input(g_bytes_new_static(pdf.data(), pdf.size()), g_bytes_unref);
    GBytes* output = nullptr;
    g_subprocess_communicate(child.get(), input.get(), nullptr, &output, nullptr, nullptr);
    return Bytes(output, g_bytes_unref);
  });
  if (exchange.wait_for(std::chrono::seconds(20)) == std::future_status::timeout) g_subprocess_force_exit(child.get());
  const Bytes output = exchange.get();
  if (!output || g_subprocess_get_successful(child.get()) == FALSE) return std::nullopt;
  gsize size = 0;
  const void* data = g_bytes_get_data(output.get(), &size);
  const std::string_view png(static_cast<const char*>(data), size);
  return png.starts_with("\x89PNG") ? std::optional(std::string(png)) : std::nullopt;
}

}  // namespace cagepress::api
