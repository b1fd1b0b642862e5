#include "recipe/read/artwork.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

#include "base/files/world.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "graphics/artwork/picture.hpp"
#include "graphics/artwork/placing.hpp"
#include "graphics/edition/paper.hpp"

namespace cagepress::recipe {
namespace {

class ArtReader {
 public:
  ArtReader(Reading& reading, const yaml::Node& node, frame::Tones tones)
      : reading_(reading), node_(node), tones_(tones) {}

  // What `picture` or `pdf` makes of the file, as it is one or the other.
  std::vector<ArtPage> read(const auto& picture, const auto& pdf) {
    const std::optional<std::filesystem::path> path = reading_.file(node_, "picture or PDF");
    if (!path || printer_.stocks.empty()) return {};  // Either is already reported.
    path_ = path->string();
    try {
      bytes_ = reading_.world.bytes(*path, limits::artwork_bytes, "picture or PDF");
      const artwork::FileType type = artwork::type_of(bytes_);
      if (type == artwork::FileType::other)
        throw Error(Failure::bad_input, fmt::format("{} is not a PNG, a JPEG or a PDF", name_),
                    "export it as one of those");
      std::vector<ArtPage> pages = type == artwork::FileType::pdf ? pdf() : picture();
      report_faults();
      return pages;
    } catch (const Error& error) {
      reading_.mistakes.add(node_, error);
      return {};
    }
  }

  std::vector<ArtPage> picture_page() {
    const Extent bled{trim_.width + printer_.bleed * 2, trim_.height + printer_.bleed * 2};
    const artwork::PagePicture picture = artwork::page_picture_of(std::move(bytes_), path_, {bled, tones_}, trim_);
    ArtPage page{{trim_.width, trim_.height}, name_, node_.place()};
    if (!picture.image) return {page};
    frame::Box box = picture.box;
    if (!picture.bleeds) {
      const Length side = std::max(printer_.margin, inches(0.25));
      box = artwork::into_room(box, frame::box_at({}, trim_).inset(side))(box);
    }
    page.frame.items.emplace_back(frame::Picture{picture.image, box, !picture.bleeds});
    warn_if_soft(picture.pixels, box.width() * (picture.whole.width / picture.box.width()), name_, page.place, faults_);
    return {page};
  }

  std::vector<ArtPage> pdf_pages() {
    require_only_pdf();
    std::vector<ArtPage> pages;
    int blank_run = 0;
    for (const std::shared_ptr<const frame::PdfPage>& page : open_pdf()) {
      const artwork::PdfFacts& facts = page->facts();
      pages.push_back({{trim_.width, trim_.height}, page->name, page->place});
      const frame::Foreign placed{page, artwork::box_in_book(facts, trim_, printer_)};
      const double scale = placed.box.width() / facts.sheet.width();
      blank_run = facts.ink || facts.unseen ? 0 : blank_run + 1;
      if (printer_.most_blank_pages != 0 && blank_run == printer_.most_blank_pages + 1) {
        faults_.push_back({fmt::format("{} would break the rules of `printer: {}`: it makes {} blank pages in a row",
                                       page->name, printer_.id, blank_run),
                           "take the blank pages out of the file", page->place});
      }
      if (blank_run > 0) continue;
      pages.back().frame.items.emplace_back(placed);
      std::vector<Diagnostic> faults = artwork::content_faults(*page, scale, inking(), edition_, false);
      if (const auto fault = artwork::margin_fault(
              placed, trim_, artwork::ink_room(trim_, printer_.margin, printer_.margin, printer_), printer_))
        faults.push_back(*fault);
      if (!artwork::made_for(facts, trim_)) {
        const std::string done = scale > 0.995 ? "centred" : fmt::format("shrunk to {:.0f}%", scale * 100);
        faults.push_back({fmt::format("{} is {}, so it is {}", page->name, edition::paper_name(facts.trim), done),
                          fmt::format("make it {} to have it printed as it is", edition::paper_name(trim_)),
                          page->place, true});
      }
      std::ranges::move(faults, std::back_inserter(faults_));
    }
    return pages;
  }

  std::vector<ArtPage> cover_picture(Extent largest) {
    const artwork::Wanted wanted{largest, tones_, frame::white, artwork::Fit::covering};
    return {
        {frame::picture_within(artwork::picture_of(std::move(bytes_), path_, wanted), largest), name_, node_.place()}};
  }

  std::vector<ArtPage> cover_pdf() {
    const std::vector<std::shared_ptr<const frame::PdfPage>> pages = open_pdf();
    if (pages.size() > 1) {
      throw Error(Failure::bad_input, fmt::format("{} has {} pages, and this takes one", name_, pages.size()),
                  "export that page alone");
    }
    const frame::Box& sheet = pages[0]->facts().sheet;
    ArtPage art{{sheet.width(), sheet.height()}, name_, node_.place()};
    art.frame.items.emplace_back(frame::Foreign{pages[0], frame::box_at({}, art.frame.extent())});
    faults_ = artwork::content_faults(*pages[0], 1, inking(), edition_, true);
    return {art};
  }

 private:
  // Only PDF/X forbids RGB.
  artwork::Inking inking() const {
    return tones_ == frame::Tones::grey ? artwork::Inking::grey
           : printer_.pdfx              ? artwork::Inking::cmyk
                                        : artwork::Inking::any;
  }

  std::vector<std::shared_ptr<const frame::PdfPage>> open_pdf() const {
    const std::shared_ptr<const artwork::CleanPdf> file =
        artwork::clean_pdf(bytes_, name_, {inking(), printer_.lenient});
    std::vector<std::shared_ptr<const frame::PdfPage>> pages(file->pages.size());
    for (int index = 0; index < std::ssize(pages); ++index) {
      pages[index] = std::make_shared<const frame::PdfPage>(
          frame::PdfPage{file, index, fmt::format("page {} of {}", index + 1, name_), node_.place()});
    }
    return pages;
  }

  void require_only_pdf() const {
    for (const Format format : {Format::svg, Format::png, Format::eps}) {
      if (!reading_.recipe.wants(format)) continue;
      throw Error(Failure::bad_input,
                  fmt::format("{} is a PDF, whose pages cannot be drawn in `format: {}`", name_, id_of(format)),
                  "use `format: pdf`, or export each page as a PNG and name those");
    }
  }

  // A long file has the same faults on every page, so each sort is reported once.
  void report_faults() {
    std::map<std::string, int> counts;
    for (const Diagnostic& fault : faults_) ++counts[fault.hint];
    for (Diagnostic& fault : faults_) {
      const int count = std::exchange(counts[fault.hint], 0);
      if (count > 1) fault.message += fmt::format(" (and likewise {})", counted(count - 1, "more page"));
      if (count > 0) reading_.mistakes.add(std::move(fault));
    }
  }

  Reading& reading_;
  const yaml::Node& node_;
  frame::Tones tones_;
  const edition::Edition& edition_ = reading_.recipe.edition;
  const edition::Printer& printer_ = edition_.printer;
  Extent trim_ = reading_.recipe.paper;
  std::string name_ = yaml::cited(node_.text);
  std::string path_;
  std::string bytes_;
  std::vector<Diagnostic> faults_;
};

}  // namespace

std::vector<ArtPage> read_art_pages(Reading& reading, const yaml::Node& node, frame::Tones tones) {
  ArtReader reader(reading, node, tones);
  return reader.read([&] { return reader.picture_page(); }, [&] { return reader.pdf_pages(); });
}

std::optional<ArtPage> read_cover_art(Reading& reading, const yaml::Node* node, Extent largest) {
  if (node == nullptr) return std::nullopt;
  ArtReader reader(reading, *node, frame::Tones::colour);
  const std::vector<ArtPage> art =
      reader.read([&] { return reader.cover_picture(largest); }, [&] { return reader.cover_pdf(); });
  return art.empty() ? std::nullopt : std::optional(art.front());
}

}  // namespace cagepress::recipe
