#include <gdk-pixbuf/gdk-pixbuf.h>

#include <algorithm>
#include <exception>
#include <stdexcept>
#include <utility>

#include "base/stop.hpp"
#include "graphics/artwork/decoders.hpp"

namespace cagepress::artwork {
namespace {

using Pixbuf = std::unique_ptr<GdkPixbuf, decltype(&g_object_unref)>;

Pixbuf owned(GdkPixbuf* pixbuf) {
  if (pixbuf == nullptr) throw std::bad_alloc();
  return {pixbuf, g_object_unref};
}

void throw_any(GError* error) {
  const std::unique_ptr<GError, decltype(&g_error_free)> guard(error, g_error_free);
  if (error != nullptr) throw std::runtime_error(error->message);
}

struct Sizing {
  const std::string& path;
  const Wanted& wanted;
  int width = 0;
  int height = 0;
  std::exception_ptr refusal{};
};

// A JPEG decodes at a half, a quarter or an eighth of its size for nothing. Which way up it stands is not yet known.
void choose_size(GdkPixbufLoader* loader, int width, int height, Sizing* sizing) {
  sizing->width = width;
  sizing->height = height;
  try {
    const int needed = std::max(image_to_keep(width, height, sizing->path, sizing->wanted).width,
                                image_to_keep(height, width, sizing->path, sizing->wanted).height);
    int part = 1;
    while (part < 8 && width / (part * 2) >= needed) part *= 2;
    gdk_pixbuf_loader_set_size(loader, (width + part - 1) / part, (height + part - 1) / part);
  } catch (...) {
    sizing->refusal = std::current_exception();
    gdk_pixbuf_loader_set_size(loader, 0, 0);
  }
}

Pixbuf loaded(std::string_view bytes, Sizing& sizing) {
  GError* error = nullptr;
  const auto close = [](GdkPixbufLoader* loader) {
    gdk_pixbuf_loader_close(loader, nullptr);
    g_object_unref(loader);
  };
  const std::unique_ptr<GdkPixbufLoader, decltype(close)> loader(gdk_pixbuf_loader_new_with_type("jpeg", &error),
                                                                 close);
  throw_any(error);
  g_signal_connect(loader.get(), "size-prepared", G_CALLBACK(choose_size), &sizing);
  constexpr std::size_t piece = 1 << 16;
  for (std::size_t at = 0; at < bytes.size() && error == nullptr; at += piece) {
    stop_if_asked();
    gdk_pixbuf_loader_write(loader.get(), reinterpret_cast<const guchar*>(bytes.data() + at),
                            std::min(piece, bytes.size() - at), &error);
  }
  if (error == nullptr) gdk_pixbuf_loader_close(loader.get(), &error);
  if (sizing.refusal) {
    g_clear_error(&error);
    std::rethrow_exception(sizing.refusal);
  }
  throw_any(error);
  GdkPixbuf* pixbuf = gdk_pixbuf_loader_get_pixbuf(loader.get());
  if (pixbuf == nullptr) throw std::runtime_error("it holds no picture");
  g_object_ref(pixbuf);
  return owned(pixbuf);
}

}  // namespace

frame::Image decoded_jpeg(std::string bytes, const std::string& path, const Wanted& wanted) {
  Sizing sizing{path, wanted};
  Pixbuf pixbuf = loaded(std::exchange(bytes, {}), sizing);
  const char* orientation = gdk_pixbuf_get_option(pixbuf.get(), "orientation");
  const bool on_its_side = orientation != nullptr && *orientation >= '5';
  if (on_its_side) std::swap(sizing.width, sizing.height);
  frame::Image image = image_to_keep(sizing.width, sizing.height, path, wanted);

  const auto [width, height] =
      on_its_side ? std::pair(image.height, image.width) : std::pair(image.width, image.height);
  if (width != gdk_pixbuf_get_width(pixbuf.get()) || height != gdk_pixbuf_get_height(pixbuf.get())) {
    Pixbuf scaled = owned(gdk_pixbuf_scale_simple(pixbuf.get(), width, height, GDK_INTERP_TILES));
    gdk_pixbuf_copy_options(pixbuf.get(), scaled.get());
    pixbuf = std::move(scaled);
  }
  pixbuf = owned(gdk_pixbuf_apply_embedded_orientation(pixbuf.get()));

  image.pixels.reserve(std::size_t{image.grey ? 1U : 3U} * image.width * image.height);
  const int channels = gdk_pixbuf_get_n_channels(pixbuf.get());
  for (std::ptrdiff_t y = 0; y < image.height; ++y) {
    stop_if_asked();
    const guint8* at = gdk_pixbuf_read_pixels(pixbuf.get()) + y * gdk_pixbuf_get_rowstride(pixbuf.get());
    for (int x = 0; x < image.width; ++x, at += channels) {
      if (image.grey) {
        image.pixels += static_cast<char>(grey_of(at[0], at[1], at[2]));
      } else {
        image.pixels.append(reinterpret_cast<const char*>(at), 3);
      }
    }
  }
  return image;
}

}  // namespace cagepress::artwork
