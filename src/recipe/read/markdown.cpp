#include "recipe/read/markdown.hpp"

#include <fmt/format.h>
#include <glib.h>
#include <md4c.h>

#include <algorithm>
#include <exception>
#include <functional>
#include <map>
#include <memory>
#include <new>
#include <set>
#include <utility>

#include "base/files/decode.hpp"
#include "base/limits.hpp"
#include "base/stop.hpp"
#include "base/text.hpp"
#include "recipe/read/markup.hpp"
#include "recipe/read/phrases.hpp"

namespace cagepress::recipe {
namespace {

using Form = Passage::Form;

constexpr int most_passages = 20'000;

std::string text_in(const MD_ATTRIBUTE& attribute) {
  std::string text;
  for (std::size_t part = 0; text.size() < attribute.size && attribute.substr_offsets[part] < attribute.size; ++part) {
    const std::string_view piece(attribute.text + attribute.substr_offsets[part],
                                 attribute.text + attribute.substr_offsets[part + 1]);
    text += attribute.substr_types[part] == MD_TEXT_ENTITY ? without_entities(piece) : std::string(piece);
  }
  return text;
}

// What a reader would type to follow a link. Empty if it leads nowhere outside the author's computer.
std::string_view web_address(std::string_view link) {
  for (const std::string_view start : {"https://", "http://", "www.", "mailto:"}) {
    if (lower_case(link.substr(0, start.size())) != start) continue;
    if (start != "www.") link.remove_prefix(start.size());
    return link.ends_with('/') ? link.substr(0, link.size() - 1) : link;
  }
  return {};
}

void extend(Words& words, const frame::Span& span) {
  if (words.empty() || words.back().emphasis != span.emphasis || words.back().font != span.font)
    return words.push_back(span);
  words.back().text += span.text;
}

// Turns md4c's events into passages. A passage ends where any block begins or ends.
class MarkdownReader {
 public:
  MarkdownReader(Reading& reading, std::string_view text, const std::filesystem::path& path,
                 const artwork::Wanted& wanted, Prose& prose)
      : reading_(reading),
        typed_(split(text, '\n')),
        source_(with_marks_mended(files::composed(text))),
        path_(path),
        wanted_(wanted),
        prose_(prose) {}

  void run() {
    MD_PARSER parser{};
    parser.flags = MD_FLAG_TABLES;
    parser.enter_block = relay<&MarkdownReader::enter_block, MD_BLOCKTYPE, void*>;
    parser.leave_block = relay<&MarkdownReader::leave_block, MD_BLOCKTYPE, void*>;
    parser.enter_span = relay<&MarkdownReader::enter_span, MD_SPANTYPE, void*>;
    parser.leave_span = relay<&MarkdownReader::leave_span, MD_SPANTYPE, void*>;
    parser.text = relay<&MarkdownReader::take_text, MD_TEXTTYPE, const MD_CHAR*, MD_SIZE>;
    offset_ = front_matter_size(source_);
    const int status =
        md_parse(source_.data() + offset_, static_cast<MD_SIZE>(source_.size() - offset_), &parser, this);
    if (thrown_) std::rethrow_exception(thrown_);
    if (status != 0) throw std::bad_alloc();
  }

 private:
  // No exception may pass through C.
  template <auto method, class... Arguments>
  static int relay(Arguments... arguments, void* data) {
    auto& self = *static_cast<MarkdownReader*>(data);
    try {
      if (!self.thrown_) (self.*method)(arguments...);
    } catch (...) {
      self.thrown_ = std::current_exception();
    }
    return self.thrown_ ? -1 : 0;
  }

  int line_number() const {
    const auto after = std::ranges::upper_bound(lines_, source_.data() + offset_, {}, &std::string_view::data);
    return static_cast<int>(after - lines_.begin());
  }

  Place here() const {
    constexpr std::size_t longest_quoted = 1000;
    const int line = line_number();
    return {.file = file_, .line = line, .text = std::string(cut_to(typed_[line - 1], longest_quoted))};
  }

  // md4c says only where text is. Anything else is the next thing after the last text that could be it.
  void skip_to(std::size_t found) {
    if (found != std::string::npos) offset_ = found;
  }

  [[noreturn]] void refuse(const std::string& message, const std::string& hint) const {
    throw Error(Failure::bad_input, message, hint, here());
  }

  void enter_block(MD_BLOCKTYPE type, void* detail) {
    stop_if_asked();
    if (type == MD_BLOCK_TH || type == MD_BLOCK_TD) return add_cell(static_cast<MD_BLOCK_TD_DETAIL*>(detail)->align);
    if (type == MD_BLOCK_TR) return void(passage_.rows.emplace_back());
    if (type == MD_BLOCK_THEAD || type == MD_BLOCK_TBODY) return;
    end_passage();
    switch (type) {
      case MD_BLOCK_QUOTE: return nest({.id = ++last_id_});
      case MD_BLOCK_UL: return lists_.push_back({++last_id_, static_cast<MD_BLOCK_UL_DETAIL*>(detail)->is_tight != 0});
      case MD_BLOCK_OL: {
        const auto& list = *static_cast<MD_BLOCK_OL_DETAIL*>(detail);
        return lists_.push_back({++last_id_, list.is_tight != 0, list.start, list.mark_delimiter});
      }
      case MD_BLOCK_LI: {
        List& list = lists_.back();
        const char* bullet = lists_.size() % 2 == 1 ? "•" : "–";
        return nest({list.id, list.mark == 0 ? bullet : fmt::format("{}{}", list.next++, list.mark), list.tight});
      }
      case MD_BLOCK_H:
        passage_ = {Form::heading, static_cast<int>(static_cast<MD_BLOCK_H_DETAIL*>(detail)->level)};
        break;
      case MD_BLOCK_HR: return add({Form::rule});
      case MD_BLOCK_CODE: passage_ = {Form::code}; break;
      case MD_BLOCK_TABLE: passage_ = {Form::table}; break;
      default: break;
    }
  }

  void leave_block(MD_BLOCKTYPE type, void* /*detail*/) {
    take_html();
    muted_ = false;
    if (type == MD_BLOCK_TR) passage_.rows.back().place = here();
    if (type >= MD_BLOCK_THEAD) return;
    end_passage();
    if (type == MD_BLOCK_LI && nests_.back().opens) add({});
    if (type == MD_BLOCK_LI || type == MD_BLOCK_QUOTE) nests_.pop_back();
    if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) lists_.pop_back();
  }

  void nest(Nest inner) {
    nests_.push_back(std::move(inner));
    if (std::ssize(nests_) <= limits::nesting) return;
    skip_to(source_.find_first_of(">-+*0123456789", offset_));
    refuse(fmt::format("these lists and quotations are nested past the limit of {} deep", limits::nesting),
           "indent them less");
  }

  void add_cell(MD_ALIGN align) {
    if (++cells_ > limits::table_cells)
      refuse("the tables of this file are past the limit of 10,000 cells", "shorten them, or divide the file");
    const frame::Align set = align == MD_ALIGN_CENTER  ? frame::Align::centre
                             : align == MD_ALIGN_RIGHT ? frame::Align::right
                                                       : frame::Align::left;
    passage_.rows.back().cells.push_back({.align = set});
  }

  void enter_span(MD_SPANTYPE type, void* /*detail*/) {
    take_html();
    if (type == MD_SPAN_EM) ++italics_;
    if (type == MD_SPAN_EM && is_times_sign(source_, offset_)) {
      reading_.mistakes.add({"this `*` between two numbers starts italics, and is not printed",
                             "write `×` or `\\*` to multiply", here(), true});
    }
    if (type == MD_SPAN_STRONG) ++bolds_;
    if (type == MD_SPAN_A && in_pictures_ == 0) link_text_.clear();
    if (type != MD_SPAN_IMG || in_pictures_++ > 0) return;
    skip_to(source_.find("![", offset_));
    picture_ = {.place = here()};
    offset_ = std::min(offset_ + 1, source_.size());
  }

  void leave_span(MD_SPANTYPE type, void* detail) {
    take_html();
    if (type == MD_SPAN_EM) --italics_;
    if (type == MD_SPAN_STRONG) --bolds_;
    if (type == MD_SPAN_IMG && --in_pictures_ == 0) add_picture(*static_cast<MD_SPAN_IMG_DETAIL*>(detail));
    if (type != MD_SPAN_A || in_pictures_ > 0) return;
    // Paper cannot be clicked.
    const std::string link = text_in(static_cast<MD_SPAN_A_DETAIL*>(detail)->href);
    const std::string address(web_address(link));
    if (link_text_.find(address) == std::string::npos) write(link_text_.empty() ? address : " (" + address + ")");
  }

  void take_text(MD_TEXTTYPE type, const MD_CHAR* start, MD_SIZE size) {
    std::string text(start, size);
    const bool in_source = !std::less{}(start, source_.data()) && std::less{}(start, source_.data() + source_.size());
    if (type == MD_TEXT_HTML) {
      if (html_offset_ == std::string::npos && in_source) html_offset_ = start - source_.data();
      html_ += text;
      return;
    }
    take_html();
    if (in_source) offset_ = start - source_.data();
    if (in_source && text.find("---") != std::string::npos && is_table_underline(lines_[line_number() - 1])) {
      text = replaced(text, "---", "-");
      if (type == MD_TEXT_NORMAL && passage_.form == Form::paragraph) {
        reading_.mistakes.add({"this is printed as typed, not as a table",
                               "leave a blank line above the table, and put one row of headings over this line", here(),
                               true});
      }
    }
    if (type == MD_TEXT_BR) {
      write("\n");
    } else if (type == MD_TEXT_CODE) {
      write(replaced(text, "\t", "    "), true);
    } else {
      write_words(type == MD_TEXT_ENTITY ? without_entities(text) : text);
    }
    if (in_source) offset_ += size;
  }

  // HTML comes in pieces, and is read once something else follows.
  void take_html() {
    if (html_.empty()) return;
    skip_to(std::exchange(html_offset_, std::string::npos));
    const std::string html = std::exchange(html_, {});
    for (std::string_view rest = trimmed(html); !rest.empty();) {
      const HtmlPiece piece = first_html_piece(rest);
      rest.remove_prefix(piece.source.size());
      if (piece.sort == HtmlPiece::Sort::text) write_words(without_entities(piece.source));
      if (piece.sort == HtmlPiece::Sort::open_comment) refuse("this comment never ends", "close it with `-->`");
      if (piece.sort == HtmlPiece::Sort::tag) take_tag(piece);
      for (auto breaks = std::ranges::count(piece.source, '\n'); breaks > 0; --breaks)
        offset_ = std::min(source_.find('\n', offset_), source_.size() - 1) + 1;
    }
  }

  void take_tag(const HtmlPiece& tag) {
    if (tag.name == "br") return write("\n");
    if (is_among(tag.name, "script style /script /style")) muted_ = !tag.name.starts_with('/');
    if (tag.name.starts_with('/') || !tags_.insert(tag.name).second || tags_.size() > 5) return;
    reading_.mistakes.add({fmt::format("{} is HTML, which is not printed", yaml::cited(on_one_line(tag.source))),
                           "use Markdown in its place, or write `\\<` to print it as it is", here(), true});
  }

  Words& open_words() {
    return passage_.form == Form::table ? passage_.rows.back().cells.back().words : passage_.words;
  }

  // With one space for each run of white space, and none to start a line.
  void write_words(std::string_view text) {
    const Words& words = open_words();
    char last = in_pictures_ > 0 ? 'x' : words.empty() ? '\n' : words.back().text.back();
    std::string spaced;
    for (const char c : text) {
      const bool space = c == ' ' || c == '\t' || c == '\n';
      if (!space || (last != ' ' && last != '\n')) spaced += last = space ? ' ' : c;
    }
    write(std::move(spaced));
  }

  void write(std::string text, bool code = false) {
    if (muted_ || text.empty()) return;
    // A few bytes can refer to a long link, again and again.
    if ((written_ += std::ssize(text)) > limits::recipe_bytes * 2)
      refuse("with its links' addresses, this file is past the limit of 2 MB of text", "divide it");
    if (in_pictures_ > 0) return void(picture_.caption += text);
    link_text_ += text;
    // A family has no bold italic.
    const frame::Span span{
        std::move(text),
        bolds_ > 0 ? frame::Emphasis::bold : (italics_ > 0 ? frame::Emphasis::italic : frame::Emphasis::regular),
        code ? reading_.recipe.edition.theme.large_print.regular : nullptr};
    extend(open_words(), span);
    if (passage_.lines.empty() || passage_.lines.back().place.line != line_number())
      passage_.lines.push_back({.place = here()});
    extend(passage_.lines.back().words, span);
  }

  std::shared_ptr<const frame::Image> image_at(const std::string& address) {
    const std::unique_ptr<char, decltype(&g_free)> decoded(g_uri_unescape_string(address.c_str(), nullptr), g_free);
    const std::filesystem::path path = path_.parent_path() / replaced(decoded ? decoded.get() : address, "\\", "/");
    std::shared_ptr<const frame::Image>& image = images_[path.lexically_normal()];
    if (image) return image;
    if (reading_.world.find(path) != World::Found::file) {
      throw Error(Failure::bad_input, fmt::format("cannot find the picture {}", yaml::cited(address)),
                  fmt::format("paths start from this file's folder, so this is {}", yaml::cited(path.string())));
    }
    return image = artwork::load_picture(reading_.world, path.string(), wanted_);
  }

  // A picture's description is for those who cannot see it, so only its title is printed. A QR code needs either.
  void add_picture(const MD_SPAN_IMG_DETAIL& detail) {
    if (muted_) return;
    if (++pictures_ > limits::pictures_in_prose)
      refuse("this file is past the limit of 500 pictures", "divide it, or put them in a PDF");
    const std::string address = text_in(detail.src);
    const bool is_link = !web_address(address).empty();
    if (!is_link || detail.title.size > 0) picture_.caption = text_in(detail.title);
    picture_.caption = on_one_line(picture_.caption);
    if (is_link) {
      picture_.link = lower_case(address).starts_with("www.") ? "https://" + address : address;
      picture_.caption += (picture_.caption.empty() ? "" : "\n") + std::string(web_address(address));
    } else {
      try {
        picture_.image = image_at(address);
      } catch (const Error& error) {
        const Diagnostic& fault = error.diagnostics().front();
        return reading_.mistakes.add({fault.message, fault.hint, picture_.place});
      }
    }
    if (passage_.form == Form::table) return passage_.rows.back().cells.back().pictures.push_back(picture_);
    Passage rest{passage_.form, passage_.level};
    end_passage();
    add({.form = Form::picture, .picture = picture_, .lines = {{.place = picture_.place}}});
    passage_ = std::move(rest);
  }

  void end_passage() {
    take_html();
    Passage ended = std::exchange(passage_, {});
    for (; !ended.words.empty(); ended.words.pop_back()) {
      std::string& last = ended.words.back().text;
      last.erase(last.find_last_not_of(" \n") + 1);
      if (!last.empty()) break;
    }
    if (!ended.words.empty() || !ended.rows.empty()) add(std::move(ended));
  }

  void add(Passage passage) {
    if (++passages_ > most_passages)
      refuse("this file is past the limit of 20,000 paragraphs, headings and items", "divide it");
    if (passage.lines.empty()) passage.lines.push_back({.place = here()});
    passage.nests = nests_;
    for (Nest& outer : nests_) outer.opens = false;
    prose_.passages.push_back(std::move(passage));
  }

  struct List {
    int id = 0;
    bool tight = false;
    std::int64_t next = 0;
    char mark = 0;  // After a number; 0 for bullets.
  };

  Reading& reading_;
  const std::vector<std::string_view> typed_;
  const std::string source_;
  const std::filesystem::path& path_;
  const artwork::Wanted& wanted_;
  Prose& prose_;
  const std::string file_ = files::display_name(path_);
  const std::vector<std::string_view> lines_ = split(source_, '\n');
  std::size_t offset_ = 0;
  std::exception_ptr thrown_;

  Passage passage_;
  std::vector<Nest> nests_;
  std::vector<List> lists_;
  int& last_id_ = prose_.nests;
  int italics_ = 0;
  int bolds_ = 0;
  std::string link_text_;
  int in_pictures_ = 0;
  Illustration picture_;
  std::map<std::filesystem::path, std::shared_ptr<const frame::Image>> images_;
  std::string html_;
  std::size_t html_offset_ = std::string::npos;
  bool muted_ = false;  // Within a script or a style sheet.
  std::set<std::string> tags_;
  int passages_ = 0;
  int cells_ = 0;
  int pictures_ = 0;
  std::int64_t written_ = 0;
};

}  // namespace

void add_markdown(Reading& reading, std::string_view text, const std::filesystem::path& path,
                  const artwork::Wanted& wanted, Prose& prose) {
  MarkdownReader(reading, text, path, wanted, prose).run();
}

}  // namespace cagepress::recipe
