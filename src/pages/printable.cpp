#include "pages/printable.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <set>
#include <utility>
#include <variant>

#include "base/limits.hpp"
#include "base/stop.hpp"
#include "base/text.hpp"
#include "graphics/frame/stand_ins.hpp"
#include "graphics/frame/text.hpp"
#include "pages/layout/furniture.hpp"
#include "pages/layout/typeset.hpp"

namespace cagepress::pages {
namespace {

using edition::Type;
using Styles = std::vector<frame::TextStyle>;

// Each text is tried in the styles that the planners are sure to set it in, and in no others.
class TextChecker {
 public:
  explicit TextChecker(const recipe::Recipe& recipe) : recipe_(recipe) {}

  void check(const recipe::Book& book) {
    frame::TextStyle strong = style(Type::caption);
    strong.emphasis = frame::Emphasis::bold;
    Styles title{style(Type::title), strong};
    Styles chapter_title{style(Type::chapter)};
    (book.chapters.size() > 1 ? chapter_title : title).push_back(running_head_style(recipe_.edition));
    check_title(recipe_.title, title, recipe_.place_of("title"));
    check_title(recipe_.subtitle, {style(Type::subtitle)}, recipe_.place_of("subtitle"));
    Styles author{style(Type::subheading)};
    if (book.copyright.empty()) author.push_back(style(Type::caption));
    check_title(recipe_.author, author, recipe_.place_of("author"));
    check_title(book.series, {style(Type::subheading)}, recipe_.place_of("series"));
    check_title(book.publisher, {style(Type::caption)}, recipe_.place_of("publisher"));
    check_prose(book.copyright, Type::caption);
    for (const auto& [key, own] :
         {std::pair("dedication", &book.dedication), std::pair("introduction", &book.introduction),
          std::pair("closing", &book.closing)}) {
      if (!*own) continue;
      check_title((*own)->title, {style(Type::chapter)}, recipe_.place_of(key));
      check_prose((*own)->text, Type::body);
    }
    check_parts(book.parts);
    if (book.cover) check_prose(book.cover->blurb, Type::body);
    for (const recipe::Chapter& chapter : book.chapters) {
      check_title(chapter.title, chapter_title, chapter.place);
      check_text(chapter.label, {style(Type::note), style(Type::body)}, chapter.label_place);
      check_text(chapter.caption, {style(Type::caption), style(Type::label)}, chapter.caption_place);
      check_prose(chapter.text, Type::body);
      check_parts(chapter.before);
      check_parts(chapter.after);
      for (const Request& request : chapter.requests) check_signs(request);
    }
    check_sentence("book.copyright.promise", Type::caption);
  }

  void check(const recipe::Column& column) {
    for (const recipe::IssueLook& look : column.looks) {
      check_text(look.title, {style(Type::heading), style(Type::subheading)}, look.place_of("title"));
      check_text(look.credit, {style(Type::caption)}, look.place_of("credit"));
      check_prose(look.text, Type::caption);
      if (!found_.empty()) break;
    }
    check_sentence("sheets.column.proof", Type::caption);
    for (const recipe::Issue& issue : column.issues) {
      for (const Request& request : issue.requests) check_signs(request);
    }
  }

  void check(const recipe::Worksheets& sheets) {
    Styles title{style(Type::chapter)};
    Styles name{style(Type::label)};
    if (recipe_.solutions == recipe::Solutions::back || recipe_.solutions == recipe::Solutions::separate) {
      title.push_back(style(Type::subheading));
      name.push_back(style(Type::caption));
      check_sentence("sheets.worksheet.key", Type::caption);
    }
    check_text(recipe_.title, title, recipe_.place_of("title"));
    check_text(recipe_.subtitle, {style(Type::subtitle)}, recipe_.place_of("subtitle"));
    check_credit(sheets.credit);
    check_prose(sheets.text, Type::body);
    check_sentence("sheets.worksheet.name", Type::body);
    check_sentence("sheets.worksheet.date", Type::body);
    for (const recipe::Pupil& pupil : sheets.pupils) {
      check_text(pupil.name, name, pupil.place);
      for (const Request& request : pupil.requests) check_signs(request);
    }
  }

  void finish() {
    if (!found_.empty()) throw Error(Failure::bad_input, std::move(found_));
  }

 private:
  frame::TextStyle style(Type type) const { return recipe_.edition.style(type); }

  static std::optional<Diagnostic> fault_in(const std::vector<frame::Span>& text, const frame::TextStyle& style,
                                            const Place& place) {
    stop_if_asked();
    try {
      frame::lines(text, style, inches(6));
      return std::nullopt;
    } catch (const Error& error) {
      return located(error, place).diagnostics().front();
    }
  }

  // The same for a text of the user's, which from here on may borrow fonts even for words that our sentences have.
  static std::optional<Diagnostic> fault_in_users(const std::vector<frame::Span>& text, const frame::TextStyle& style,
                                                  const Place& place) {
    for (const frame::Span& span : text) {
      if (style.stand_ins) style.stand_ins->admit(span.text);
    }
    return fault_in(text, style, place);
  }

  void check_ours(const std::string& text, const frame::TextStyle& style, const Place& place) {
    if (const std::optional<Diagnostic> fault = fault_in({{text}}, style, place)) found_.push_back(*fault);
  }

  void check_text(const std::string& text, const Styles& styles, const Place& place) {
    if (recipe_.edition.stand_ins) recipe_.edition.stand_ins->admit_title(text);
    for (const frame::TextStyle& one : styles) {
      if (const std::optional<Diagnostic> fault = fault_in_users({{text}}, one, place)) return found_.push_back(*fault);
    }
  }

  void check_title(const std::string& text, const Styles& styles, const Place& place) {
    constexpr int longest_title = 300;
    const int characters = characters_in(text);
    if (characters <= longest_title) return check_text(text, styles, place);
    found_.push_back(
        {fmt::format("a title or name of {} characters is past the limit of {}", characters, longest_title),
         "shorten it; longer text belongs in `introduction` or a chapter's `text`", place});
  }

  void check_parts(const recipe::Parts& parts) {
    for (const recipe::Part& part : parts) check_prose(part.text, Type::body);
  }

  void check_credit(const std::string& credit) {
    check_text(credit, {style(Type::caption)},
               recipe_.place_of(recipe_.places.contains("credit") ? "credit" : "author"));
  }

  // One that is always printed shows whether the fonts have the language's script.
  void check_sentence(std::string_view key, Type type) {
    check_ours(recipe_.edition.language.say(key), style(type), recipe_.place_of("language"));
  }

  void check_signs(const Request& request) {
    if (!has_operations(request.kind) || request.hide_operations) return;
    const frame::TextStyle clue{.family = {recipe_.edition.theme.grid.clue_font}, .size = points(8)};
    for (const Operation operation : operations_of(request)) {
      if (!signs_.insert(operation).second) continue;
      check_ours("2" + recipe_.edition.sign(operation), clue, recipe_.place_of("theme"));
    }
  }

  void check_prose(const recipe::Prose& prose, Type type) {
    constexpr std::size_t most_reported = 20;
    const std::size_t enough = found_.size() + most_reported;
    for (const recipe::Passage& passage : prose.passages) {
      if (found_.size() >= enough) return;
      const bool book_heading = passage.is_plain(recipe::Passage::Form::heading) && recipe_.use() == recipe::Use::book;
      check_passage(passage, style(book_heading ? Type::heading : type), enough);
      if (const auto fault = fault_in_users({{passage.picture.caption}}, style(type), passage.place()))
        found_.push_back(*fault);
    }
  }

  // A table's words are only in its lines.
  void check_passage(const recipe::Passage& passage, const frame::TextStyle& style, std::size_t enough) {
    const std::optional<Diagnostic> whole = fault_in_users(passage.words, style, passage.place());
    if (!whole && passage.rows.empty()) return;
    const std::size_t before = found_.size();
    const bool too_long = std::ssize(recipe::plain_text(passage.words)) > limits::paragraph_bytes;
    for (const recipe::Passage::Line& line : passage.lines) {
      if (too_long || found_.size() == enough) break;
      if (const auto fault = fault_in_users(line.words, style, line.place)) found_.push_back(*fault);
    }
    if (whole && found_.size() == before) found_.push_back(*whole);
  }

  const recipe::Recipe& recipe_;
  std::set<Operation> signs_;
  std::vector<Diagnostic> found_;
};

}  // namespace

void require_printable(const recipe::Recipe& recipe) {
  TextChecker checker(recipe);
  std::visit([&](const auto& product) { checker.check(product); }, recipe.product);
  checker.finish();
}

}  // namespace cagepress::pages
