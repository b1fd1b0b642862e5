#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <thread>
#include <vector>

#include "base/files/world.hpp"
#include "base/limits.hpp"
#include "graphics/artwork/picture.hpp"
#include "graphics/frame/image.hpp"
#include "graphics/frame/text.hpp"
#include "output/write/page_image.hpp"
#include "output/write/pdf.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/world.hpp"

namespace cagepress::frame {
namespace {

class DisklessWorld : public World {
 public:
  std::map<std::filesystem::path, std::string> files;

 private:
  std::string fetch(const std::filesystem::path& path, std::int64_t, std::string_view) const override {
    return files.at(path);
  }
};

std::string font_file(const std::string& name) {
  return testing::disk().bytes(World::bundled() / "fonts" / name, limits::megabyte, "font");
}

// On a new thread, which has shaped nothing yet.
std::string specimen_of(const Font& font) {
  Frame words;
  std::thread([&] { words = line("Killer 45", {{font, font, font}, points(12)}); }).join();
  const Document document = single_page(aligned(words, inches(2), Align::centre), Purpose::image, "Specimen");
  return output::make_pdf(document, testing::bundled_edition()).bytes + output::make_svg(document, 0);
}

std::string specimen_of(const std::string& bundled) {
  return specimen_of(load_font(testing::disk(), (World::bundled() / "fonts" / bundled).string()));
}

std::string png_of(Colour colour) {
  Frame square{points(4), points(4)};
  square.fill(Path().rectangle(box_at({}, square.extent())), colour);
  return output::make_png(single_page(square, Purpose::cover, ""), 0, 72);
}

TEST_CASE("a font that is on no disk prints as its file would") {
  const std::string name = GENERATE("Inter-Bold.otf", "Vollkorn-Bold.ttf");
  DisklessWorld world;
  world.files["nowhere/own.otf"] = font_file(name);
  CHECK((specimen_of(load_font(world, "nowhere/own.otf")) == specimen_of(name)));
}

TEST_CASE("a font is what its file held when it was read") {
  const testing::Scratch folder;
  const auto saved = [&](const std::string& name) {
    return load_font(testing::disk(), folder.write("own.otf", font_file(name)).string());
  };
  const Font first = saved("Inter-Bold.otf");
  const Font second = saved("Vollkorn-Bold.ttf");
  CHECK((specimen_of(first) == specimen_of("Inter-Bold.otf")));
  CHECK(saved("Inter-Bold.otf") == first);
  std::filesystem::remove(folder / "own.otf");
  CHECK((specimen_of(second) == specimen_of("Vollkorn-Bold.ttf")));
  CHECK_THROWS_AS(load_font(testing::disk(), (folder / "own.otf").string()), Error);
}

TEST_CASE("a picture is decoded again only if its bytes, tones or ground differ") {
  DisklessWorld world;
  world.files["logo.png"] = world.files["copy.png"] = png_of(black);
  const auto logo = artwork::load_picture(world, "logo.png", {{inches(50), inches(50)}, Tones::grey});
  CHECK(artwork::load_picture(world, "copy.png", {{inches(50), inches(50)}, Tones::grey}) == logo);
  CHECK(!artwork::load_picture(world, "logo.png", {{inches(50), inches(50)}, Tones::colour})->grey);
  CHECK(artwork::load_picture(world, "logo.png", {{inches(50), inches(50)}, Tones::grey, black}) != logo);
  world.files["logo.png"] = png_of(white);
  CHECK(artwork::load_picture(world, "logo.png", {{inches(50), inches(50)}, Tones::grey})->pixels != logo->pixels);
}

TEST_CASE("fonts and pictures that were replaced long ago are freed, and those in use or lately used are not") {
  DisklessWorld world;
  const std::string bytes = font_file("Inter-Bold.otf");
  world.files["held.otf"] = bytes;
  const Font held = load_font(world, "held.otf");
  const std::string specimen = specimen_of(held);
  std::vector<std::weak_ptr<const Face>> fonts;
  std::vector<std::weak_ptr<const Image>> images;
  // Cairo itself keeps up to 256 of the fonts that it has drawn with.
  for (int edit = 0; edit < 400; ++edit) {
    world.files["own.otf"] = bytes + std::to_string(edit);
    const Font font = load_font(world, "own.otf");
    fonts.push_back(font);
    const Frame words = line("45", {{font, font, font}, points(12)});
    world.files["logo.png"] = output::make_png(single_page(words, Purpose::image, ""), 0, 72) + std::to_string(edit);
    images.push_back(artwork::load_picture(world, "logo.png", {{inches(50), inches(50)}, Tones::grey}));
  }
  CHECK(fonts.front().expired());
  CHECK(images.front().expired());
  CHECK(!fonts.back().expired());
  CHECK(!images.back().expired());
  CHECK(load_font(world, "held.otf") == held);
  CHECK((specimen_of(held) == specimen));
}

}  // namespace
}  // namespace cagepress::frame
