#pragma once

#include <span>
#include <string>

#include "pages/publication.hpp"

namespace cagepress::pages {

/// The margin of an unbound page: clear of what office printers and photocopiers cut off.
Length loose_margin(const edition::Edition& edition);

/// The unbound pages that an editor or a teacher works from, each with a ruled head and "page 2 of 5".
/// It refers to the edition, which must outlive it.
class LoosePages {
 public:
  /// `subject` follows the title: "Answer key".
  LoosePages(const edition::Edition& edition, Extent trim, std::string title, std::string subject);

  Extent trim() const { return trim_; }
  Extent body() const;
  /// Enlarges the paper, if it must, to hold a body of this size.
  void make_room(Extent needed);
  /// Page `index` of `count`, from 0.
  frame::Frame page(frame::Frame content, int index, int count) const;

 private:
  frame::Frame head(int index, int count) const;

  const edition::Edition* edition_;
  Extent trim_;
  std::string title_;
  std::string subject_;
  Length head_height_;
};

}  // namespace cagepress::pages
