#include "pages/book/prose.hpp"

#include <algorithm>

#include "graphics/artwork/picture.hpp"
#include "graphics/frame/image.hpp"
#include "pages/layout/typeset.hpp"
#include "recipe/artwork.hpp"

namespace cagepress::pages::book {
namespace {

// As large as stays sharp, between a stamp and half the measure.
Block logo_block(const Book& book, const recipe::Picture& logo, std::vector<Diagnostic>& warnings) {
  const std::shared_ptr<const frame::Image>& image = logo.image;
  const Length sharp = inches(std::max(image->width, image->height) / artwork::sharp_dpi);
  const Length side = std::min(std::max(sharp, inches(0.9)), book.text_room().width * 0.5);
  frame::Frame picture = frame::picture_within(image, {side, std::min(side, book.body().height * 0.4)});

  recipe::warn_if_soft(*image, picture.width, "the logo", logo.place, warnings);
  picture = frame::aligned(std::move(picture), book.text_room().width, book.edition.theme.headings);
  return figure(frame::stacked({vertical_space(points(10)), std::move(picture)}));
}

// Whether it opens with a heading of this level or higher, and has none higher than that one.
bool has_title(const recipe::Prose& prose, int level) {
  const auto level_of = [](const recipe::Passage& passage) {
    return passage.is_plain(recipe::Passage::Form::heading) ? passage.level : 7;
  };
  return !prose.empty() && level_of(prose.passages.front()) <= level &&
         std::ranges::min_element(prose.passages, {}, level_of) == prose.passages.begin();
}

Blocks titled_blocks(const recipe::Prose& prose, const std::string& title, ProseLook look) {
  Blocks blocks;
  if (title.empty()) look.heading_depth = 0;
  if (!title.empty()) blocks.push_back({Heading{title, 0}});
  append(blocks, set_passages(prose, look));
  return blocks;
}

}  // namespace

ProseLook prose_look(const edition::Edition& edition, Extent room) {
  const frame::TextStyle style = edition.style(edition::Type::body);
  return {edition, style, room, style.size * 0.6, edition.theme.prose, 1};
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
  const std::string title = own.title.empty() && !has_title(own.text, 1) ? usual_title : own.title;
  Blocks blocks = titled_blocks(own.text, title, prose_look(book.edition, book.text_room()));
  if (own.logo) {
    blocks.back().keep_with_next = true;
    blocks.push_back(logo_block(book, *own.logo, warnings));
  }
  return blaming(own.text.place, [&] { return flowed_pages(book, blocks); });
}

Pages file_pages(const Book& book, const recipe::Prose& prose) {
  ProseLook look = prose_look(book.edition, book.text_room());
  const bool has_sections = std::ranges::any_of(prose.passages, [](const recipe::Passage& passage) {
    return passage.is_plain(recipe::Passage::Form::heading) && passage.level == 1;
  });
  if (has_sections || has_title(prose, 6)) look.heading_depth = 0;
  return blaming(prose.place, [&] { return flowed_pages(book, set_passages(prose, look)); });
}

Pages dedication_pages(const Book& book, const recipe::OwnPage& own, std::vector<Diagnostic>& warnings) {
  ProseLook look = prose_look(book.edition, book.text_room());
  look.align = book.edition.theme.headings;
  Blocks blocks = titled_blocks(own.text, own.title, look);
  if (own.logo) blocks.push_back(logo_block(book, *own.logo, warnings));

  Pages part = blaming(own.text.place, [&] { return sunken_pages(book, blocks, 0.3); });
  part.entries.clear();
  part.pages.front().folio = false;
  return part;
}

}  // namespace cagepress::pages::book
