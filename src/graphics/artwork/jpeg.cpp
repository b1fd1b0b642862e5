#include <vector>

#include "graphics/artwork/decoders.hpp"
#include "graphics/artwork/jpeg_reader.hpp"
#include "graphics/artwork/reducer.hpp"
#include "graphics/artwork/tags.hpp"

namespace cagepress::artwork {

frame::Image decoded_jpeg(std::string_view bytes, const std::string& path, const Wanted& wanted) {
  JpegReader reader(bytes);
  const JpegReader::Header& header = reader.header();
  const Orientation orientation(header.exif);
  frame::Image kept = image_to_keep(header.width, header.height, path, orientation.as_stored(wanted));
  // A JPEG decodes at a half, a quarter or an eighth of its size for nothing.
  int part = 1;
  while (part < 8 && header.width / (part * 2) >= kept.width && header.height / (part * 2) >= kept.height) part *= 2;
  const int width = (header.width + part - 1) / part;
  Reducer reducer(width, (header.height + part - 1) / part, std::move(kept), wanted.ground);
  const Profile profile(header.profile, header.channels);

  std::vector<unsigned char> row(std::size_t{4} * width);
  const int flip = header.channels == 4 && header.inverted ? 255 : 0;
  int y = 0;
  reader.read(part, [&](std::string_view samples) {
    const char* from = samples.data();
    for (unsigned char *to = row.data(), *end = to + row.size(); to < end; to += 4, from += header.channels) {
      for (int i = 0; i < 3; ++i) to[i] = from[header.channels == 1 ? 0 : i] ^ flip;
      to[3] = header.channels == 4 ? from[3] ^ flip : 255;
    }
    profile.to_srgb(row.data(), width);
    reducer.add(row.data(), y, 0, 1);
    reducer.close_above(y++);
  });
  return orientation.upright(reducer.take());
}

}  // namespace cagepress::artwork
