#include "pages/book/prose.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "graphics/frame/image.hpp"
#include "pages/layout/typeset.hpp"

namespace cagepress::pages::book {
namespace {

// As large as stays sharp, between a stamp and half the measure.
Block logo_block(const Book& book, const recipe::Picture& logo, std::vector<Diagnostic>& warnings) {
  constexpr double sharp_dpi = 300;
  const std::shared_ptr<const frame::Image>& image = logo.image;
  const Length sharp = inches(std::max(image->width, image->height) / sharp_dpi);
  const Length side = std::min(std::max(sharp, inches(0.9)), book.text_room().width * 0.5);
  frame::Frame picture = frame::picture_within(image, {side, std::min(side, book.body().height * 0.4)});

  const double dpi = image->width / picture.width.inches();
  if (dpi < sharp_dpi - 0.5) {
    const int pixels = static_cast<int>(picture.width.inches() * sharp_dpi) + 1;
    warnings.push_back({fmt::format("the logo prints at {:.0f} dpi, and will look soft under 300 dpi", dpi),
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

Pages flowed_pages(const Book& book, const Blocks& blocks, std::string running_head, Length first_top) {
  Pages part;
  const Extent room = book.text_room();
  for (FlowPage& page : flow(blocks, book.edition, room, first_top)) {
    const PlacedItem centred{Group{room.width, room.height, std::move(page.items)},
                             {(book.body().width - room.width) / 2, {}}};
    // A page that opens with a section's title needs no head to repeat it.
    part.pages.push_back({{centred}, page.opens_section ? std::string() : running_head});
    for (const Heading& heading : page.headings) {
      part.entries.push_back({heading.text, part.size() - 1, heading.depth, heading.depth == 0});
      if (heading.depth == 0) running_head = heading.text;
    }
  }
  return part;
}

Pages sunken_pages(const Book& book, const Blocks& blocks, double share, std::string running_head) {
  const Extent room = book.text_room();
  const Length sink = std::max(Length{}, (room.height - height_of(blocks, book.edition, room.width)) * share);
  return flowed_pages(book, blocks, std::move(running_head), sink);
}

Pages own_pages(const Book& book, const recipe::OwnPage& own, const std::string& usual_title,
                std::vector<Diagnostic>& warnings) {
  Blocks blocks{{Heading{own.title.empty() ? usual_title : own.title, 0}}};
  append(blocks, prose_blocks(own.text, book.edition));
  if (own.logo) {
    blocks.back().keep_with_next = true;
    blocks.push_back(logo_block(book, *own.logo, warnings));
  }
  return blaming(own.text.place, [&] { return flowed_pages(book, blocks); });
}

Pages file_pages(const Book& book, const recipe::Prose& prose) {
  return blaming(prose.place, [&] { return flowed_pages(book, prose_blocks(prose, book.edition)); });
}

Pages dedication_pages(const Book& book, const recipe::OwnPage& own, std::vector<Diagnostic>& warnings) {
  Blocks blocks;
  if (!own.title.empty()) blocks.push_back({Heading{own.title, 0}});
  append(blocks, prose_blocks(own.text, book.edition));
  for (Block& block : blocks) {
    if (auto* paragraph = std::get_if<Paragraph>(&block.content)) paragraph->align = book.edition.theme.headings;
  }
  if (own.logo) blocks.push_back(logo_block(book, *own.logo, warnings));

  Pages part = blaming(own.text.place, [&] { return sunken_pages(book, blocks, 0.3); });
  part.entries.clear();
  part.pages.front().folio = false;
  return part;
}

}  // namespace cagepress::pages::book
