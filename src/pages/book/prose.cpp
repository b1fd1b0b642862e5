#include "pages/book/prose.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "graphics/frame/image.hpp"
#include "pages/layout/typeset.hpp"

namespace cagepress::pages::book {
namespace {

// As large as stays sharp, between a stamp and half the measure.
Block logo_block(Book& book, const recipe::Picture& logo) {
  constexpr double sharp_dpi = 300;
  const std::shared_ptr<const frame::Image>& image = logo.image;
  const Length sharp = inches(std::max(image->width, image->height) / sharp_dpi);
  const Length side = std::min(std::max(sharp, inches(0.9)), book.text_room().width * 0.5);
  frame::Frame picture = frame::picture_within(image, {side, std::min(side, book.body().height * 0.4)});

  const double dpi = image->width / picture.width.inches();
  if (dpi < sharp_dpi - 0.5) {
    const int pixels = static_cast<int>(picture.width.inches() * sharp_dpi) + 1;
    book.warnings.push_back({fmt::format("the logo prints at {:.0f} dpi, and will look soft under 300 dpi", dpi),
                             fmt::format("use a PNG at least {} pixels wide", pixels), logo.place, true});
  }
  picture = frame::aligned(std::move(picture), book.text_room().width, book.edition.theme.headings);
  return figure(frame::stacked({vertical_space(points(10)), std::move(picture)}));
}

}  // namespace

Blocks prose_blocks(const recipe::Prose& prose, const edition::Edition& edition) {
  Blocks blocks;
  for (const std::string& text : prose.paragraphs) blocks.push_back({Paragraph{text}});
  blaming(prose.place, [&] { return height_of(blocks, edition, inches(5)); });
  return blocks;
}

Part flowed_pages(const std::shared_ptr<const Flow>& flow, std::string running_head) {
  Part part;
  auto topic = flow->topics().begin();
  for (int index = 0; index < flow->page_count(); ++index) {
    // A page that opens with a section's title needs no head to repeat it.
    const bool opens = flow->opens_section(index);
    part.pages.push_back(
        {.body = [flow, index] { return flow->page(index); }, .running_head = opens ? std::string() : running_head});
    for (; topic != flow->topics().end() && topic->page == index; ++topic) {
      part.entries.push_back({topic->text, index, topic->depth, topic->depth == 0});
      if (topic->depth == 0) running_head = topic->text;
    }
  }
  return part;
}

Part flowed_pages(const Book& book, Blocks blocks, std::string running_head) {
  if (blocks.empty()) return {};
  return flowed_pages(std::make_shared<const Flow>(std::move(blocks), book.edition, book.text_room()),
                      std::move(running_head));
}

Part sunken_pages(const Book& book, Blocks blocks, double share, std::string running_head) {
  const Extent room = book.text_room();
  const Length sink = std::max(Length{}, (room.height - height_of(blocks, book.edition, room.width)) * share);
  return flowed_pages(std::make_shared<const Flow>(std::move(blocks), book.edition, room, sink),
                      std::move(running_head));
}

Part own_pages(Book& book, const recipe::OwnPage& own, const std::string& usual_title) {
  Blocks blocks{{Heading{own.title.empty() ? usual_title : own.title, 0}}};
  append(blocks, prose_blocks(own.text, book.edition));
  if (own.logo) {
    blocks.back().keep_with_next = true;
    blocks.push_back(logo_block(book, *own.logo));
  }
  return blaming(own.text.place, [&] { return flowed_pages(book, std::move(blocks)); });
}

Part dedication_pages(Book& book, const recipe::OwnPage& own) {
  Blocks blocks;
  if (!own.title.empty()) blocks.push_back({Heading{own.title, 0}});
  append(blocks, prose_blocks(own.text, book.edition));
  for (Block& block : blocks) {
    if (auto* paragraph = std::get_if<Paragraph>(&block.content)) paragraph->align = book.edition.theme.headings;
  }
  if (own.logo) blocks.push_back(logo_block(book, *own.logo));

  Part part = blaming(own.text.place, [&] { return sunken_pages(book, std::move(blocks), 0.3); });
  part.entries.clear();
  part.pages.front().folio = false;
  return part;
}

}  // namespace cagepress::pages::book
