#include <algorithm>

#include "base/random.hpp"
#include "graphics/frame/geometry.hpp"
#include "pages/layout/flow.hpp"
#include "pages/layout/packer.hpp"
#include "support/catch.hpp"
#include "support/world.hpp"

namespace cagepress::testing::layout {
namespace {

TEST_CASE("a flow strands neither a heading nor a few lines, and refuses a figure larger than a page") {
  const edition::Edition edition = bundled_edition();
  const Extent room{points(300), points(200)};
  const pages::Block tall = pages::figure({.width = points(10), .height = points(150)});
  const pages::Block heading{pages::Heading{"Topic"}};
  CHECK(pages::flow({tall, heading}, edition, room).at(0).headings.size() == 1);
  CHECK(pages::flow({tall, heading, tall}, edition, room).at(1).headings.size() == 1);
  const pages::Block low = pages::figure({.width = points(10), .height = points(20)});
  pages::Blocks lone_line_then_group{low};
  pages::append(lone_line_then_group, pages::together({tall, low}));
  CHECK(pages::flow(lone_line_then_group, edition, room).at(0).items.size() == 2);
  CHECK(has(error_of([&] { pages::flow({tall}, edition, {room.width, points(100)}); }), "does not fit"));
}

TEST_CASE("packed boxes keep their order, stay on the page and never meet") {
  Random random(13);
  for (int round = 0; round < 200; ++round) {
    const pages::Packing packing{.room = {points(400), points(600)},
                                 .gaps = {points(10), points(12)},
                                 .stretch = {points(random.below(30)), points(random.below(30))},
                                 .first_top = points(random.below(500)),
                                 .centred = random.below(2) == 0};
    std::vector<pages::GridBox> boxes;
    for (int run = 0; run < 4; ++run) {
      const int columns = 1 + run % 2 * 3 + static_cast<int>(random.below(3));
      const Extent size{pages::share_of(packing.room.width, columns, packing.gaps.width) * 0.9,
                        points(40 + random.below(200))};
      boxes.insert(boxes.end(), 1 + random.below(9), {size, columns});
    }
    const std::vector<pages::GridSpot> spots = pages::pack(boxes, packing);
    REQUIRE(spots.size() == boxes.size());
    const auto ink = [&](std::size_t at) { return frame::box_at(spots[at].corner, boxes[at].size).inset(points(0.1)); };
    const auto rank = [](const pages::GridSpot& spot) {
      return std::tuple(spot.page, spot.corner.y.pt, spot.corner.x.pt);
    };
    CAPTURE(round);
    CHECK(std::ranges::is_sorted(spots, {}, rank));
    bool sound = true;
    for (std::size_t at = 0; at < spots.size(); ++at) {
      const frame::Box box = ink(at);
      sound = sound && box.left >= Length{} && box.top >= (spots[at].page == 0 ? packing.first_top : Length{}) &&
              box.right <= packing.room.width && box.bottom <= packing.room.height;
      for (std::size_t other = 0; other < at; ++other)
        sound = sound && (spots[other].page != spots[at].page || !frame::overlap(box, ink(other)));
    }
    CHECK(sound);
  }
}

TEST_CASE("the best table gives square grids the most room") {
  const auto columns = [](int slots, Extent room) {
    const auto side = [](const pages::Table& table) { return std::min(table.slot.width, table.slot.height).pt; };
    return pages::best_table(slots, room, {}, 0.03, side).value().columns;
  };
  CHECK(columns(2, {inches(6), inches(9)}) == 1);
  CHECK(columns(2, {inches(9), inches(6)}) == 2);
  CHECK(columns(6, {inches(6), inches(9)}) == 2);
  CHECK(columns(12, {inches(6), inches(9)}) == 3);
  CHECK_FALSE(pages::best_table(4, {inches(6), inches(9)}, {}, 0, [](const pages::Table&) { return std::nullopt; }));
}

}  // namespace
}  // namespace cagepress::testing::layout
