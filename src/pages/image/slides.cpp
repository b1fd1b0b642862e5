#include "pages/image/slides.hpp"

#include <algorithm>
#include <memory>

#include "pages/image/turns.hpp"
#include "pages/layout/typeset.hpp"
#include "words/explain/passages.hpp"
#include "words/explain/rules.hpp"
#include "words/explain/walkthrough.hpp"

namespace cagepress::pages {
namespace image {
namespace {

constexpr Length slide_margin = points(20);
constexpr Length panel_padding = points(28);
constexpr Length panel_foot = points(70);  // For the title, the count and the bar.
// Words that do not fit at the smallest size go on to another slide.
constexpr Length smallest_slide_type = points(22);
constexpr Length smallest_type_with_key = points(26);
constexpr Length answer_type = points(31);
constexpr Length question_type = points(37);

struct Slide {
  graphics::Overlay position{};
  frame::Frame words{};
  std::string count{};  // "Step 3 of 40"
  double progress = 0;
  bool question = false;
  bool opening = false;  // Its key alone says how cells are named.
};

std::string name_on_slides(const Puzzle& puzzle, const words::Language& language) {
  constexpr std::size_t most_bytes = 200;
  if (puzzle.name.empty()) return language.kind(family_of(puzzle));
  return puzzle.name.size() > most_bytes ? std::string(cut_to(puzzle.name, most_bytes)) + "…" : puzzle.name;
}

// What all the slides of one puzzle share: the grid on the left, and a panel of words beside it.
class Deck {
 public:
  Deck(Puzzle puzzle, std::string title, Look look, edition::Edition edition)
      : puzzle_(std::move(puzzle)),
        title_(std::move(title)),
        look_(std::move(look)),
        edition_(for_enlarging(std::move(edition))) {
    const Length square = slide_size.height;
    panel_left_ = std::clamp(square * puzzle_.cols / puzzle_.rows, square, square * 1.12);
  }

  Extent size() const {
    const double scale =
        look_.width ? *look_.width / slide_size.width : look_.height.value_or(slide_size.height) / slide_size.height;
    return {look_.width.value_or(slide_size.width * scale), look_.height.value_or(slide_size.height * scale)};
  }

  // The panel of a title that would leave too little room for the rules beneath it.
  std::optional<frame::Frame> title_panel() const {
    const frame::Box room = words_room();
    if (set_commentary({title_}, smallest_slide_type, room.width(), edition_).height <= room.height() / 4) return {};
    return fitted_title(title_, style_at(edition_, edition::Type::heading, question_type),
                        {room.width(), room.height()}, frame::Align::left, points(2));
  }

  // One panel, or several if the words are long. A key that only repeats them is the first thing to go.
  std::vector<frame::Frame> panels(Commentary said, Length largest, bool keeps_key) const {
    const frame::Box room = words_room();
    Length size = largest;
    for (const Length least : {smallest_type_with_key, smallest_slide_type}) {
      for (; size >= least; size -= points(1)) {
        frame::Frame words = set_commentary(said, size, room.width(), edition_);
        if (words.height <= room.height()) return {std::move(words)};
      }
      if (keeps_key || said.key.empty()) continue;
      said.key.clear();
      size = largest;
    }
    said.body = words::paragraph_of({said.body, said.key});
    std::vector<frame::Frame> panels;
    const auto set = [&](const std::string& body) {
      return set_commentary({said.heading, body}, smallest_slide_type, room.width(), edition_);
    };
    for (std::string_view rest = said.body; !rest.empty();) {
      const std::size_t end =
          length_that_fits(rest, [&](std::string_view part) { return set(std::string(part)).height <= room.height(); });
      panels.push_back(set(std::string(trimmed(rest.substr(0, end)))));
      rest = trimmed(rest.substr(end));
    }
    return panels;
  }

  frame::Frame draw(const Slide& slide) const {
    frame::Frame page{slide_size.width, slide_size.height};
    const frame::Box panel{panel_left_, {}, slide_size.width, slide_size.height};
    if (!look_.transparent) page.fill(frame::Path().rectangle(panel), panel_colour(slide.question));
    const frame::Box board = frame::Box{{}, {}, panel_left_, slide_size.height}.inset(slide_margin);
    place_centred(page, steady_grid(puzzle_, slide.position, {board.width(), board.height()}, edition_), board);
    const frame::Box room = words_room();
    page.place(slide.words, {room.left, room.top + (room.height() - slide.words.height) * 0.42});
    frame::Frame foot = foot_of(slide, room.width());
    const frame::Point corner{room.left, slide_size.height - slide_margin - foot.height};
    page.place(std::move(foot), corner);
    return scaled_to_fit(std::move(page), size());
  }

 private:
  // Up to the last end of a sentence that fits, or else of a clause or a word.
  template <class Fits>
  static std::size_t length_that_fits(std::string_view text, const Fits& fits) {
    if (fits(text)) return text.size();
    for (const std::string_view joint : {". ", "; ", " "}) {
      std::size_t length = 0;
      for (std::size_t at = text.find(joint); at != std::string_view::npos && fits(text.substr(0, at + 1));
           at = text.find(joint, at + 1))
        length = at + 1;
      if (length > 0) return length;
    }
    return text.size();
  }

  frame::Box words_room() const {
    return {panel_left_ + panel_padding, slide_margin, slide_size.width - panel_padding,
            slide_size.height - panel_foot};
  }

  // A question's is that of the cells it points at.
  frame::Colour panel_colour(bool question) const {
    if (!edition_.in_colour()) return frame::tint(question ? 0.13 : 0.04);
    return question ? edition_.theme.colours.shade : frame::blend(frame::white, edition_.theme.colours.dark, 0.18);
  }

  frame::Frame foot_of(const Slide& slide, Length width) const {
    if (slide.count.empty()) return {};
    frame::TextStyle style = style_at(edition_, edition::Type::caption, points(17));
    style.colour = frame::tint(0.72);
    const Length gap = points(14);
    frame::Frame count = frame::line(slide.count, style);
    frame::Frame title = elided_line(title_, style, width - count.width - gap);
    frame::Frame bar{width, points(5)};
    bar.fill(frame::Path().rectangle(frame::box_at({}, bar.extent())), frame::white);
    bar.fill(frame::Path().rectangle(frame::box_at({}, {width * slide.progress, bar.height})), edition_.accent());
    return frame::stacked({at_both_ends(std::move(title), std::move(count), width, gap), std::move(bar)}, points(6));
  }

  Puzzle puzzle_;
  std::string title_;
  Look look_;
  edition::Edition edition_;
  Length panel_left_{};
};

}  // namespace
}  // namespace image

std::vector<frame::Document> compose_slides(const Walkthrough& walkthrough, const Look& look,
                                            const edition::Edition& edition) {
  const Puzzle& puzzle = walkthrough.puzzle;
  const Trace& trace = walkthrough.trace;
  image::require_more_than_specks(puzzle, look);
  const words::Language language = edition::language_of(edition);
  const std::string title = look.caption.empty() ? title_of(walkthrough, language) : look.caption;
  const std::string name = look.caption.empty() ? image::name_on_slides(puzzle, language) : look.caption;
  const auto deck = std::make_shared<const image::Deck>(puzzle, name, look, edition);
  std::vector<frame::Document> slides;
  const auto add = [&](const image::View& view, image::Slide slide, int bookmark_depth) {
    slide.position = image::framed(puzzle, view.position);
    image::Commentary said = view.said;
    said.key = words::paragraph_of({lesson::crop_note(puzzle, slide.position, language), said.key});
    lesson::add_letters({puzzle, language}, slide.position, {&said.heading, &said.body, &said.key});
    std::optional<frame::Frame> long_title = slide.opening ? deck->title_panel() : std::nullopt;
    if (long_title) said.heading = language.kind(family_of(puzzle));
    std::vector<frame::Frame> panels =
        deck->panels(said, slide.question ? image::question_type : image::answer_type, slide.opening);
    if (long_title) panels.insert(panels.begin(), std::move(*long_title));
    for (frame::Frame& words : panels) {
      slide.words = std::move(words);
      slides.push_back({.purpose = frame::Purpose::image,
                        .trim = deck->size(),
                        .title = title,
                        .description = words::paragraph_of({view.said.body, view.said.key}),
                        .in_colour = edition.in_colour(),
                        .transparent = look.transparent,
                        .page_count = 1,
                        .page = [deck, slide](int) { return deck->draw(slide); }});
      if (bookmark_depth >= 0)
        slides.back().bookmarks = {{bookmark_depth == 0 ? title : slide.count, 0, bookmark_depth}};
      bookmark_depth = -1;
    }
  };

  const std::string example = language.say("terms.cell", {{"row", 2}, {"column", 3}});
  add({{.entries = walkthrough.mistake ? walkthrough.mistake->entries : trace.start, .labels = true},
       {name, words::rules_in_brief(language, words::rules_of(puzzle)),
        language.points() ? words::cell_legend(family_of(puzzle), language)
                          : language.say("steps.legend.cells", {{"cell", example}})}},
      {.opening = true}, 0);
  const std::vector<image::Turn> turns = image::turns_of(walkthrough, language);
  const int total = static_cast<int>(turns.size());
  for (int done = 0; done < total; ++done) {
    const std::string count = language.say("lessons.slides.step", {{"number", done + 1}, {"total", total}});
    add(turns[done].question, {.count = count, .progress = (done + 0.5) / total, .question = true}, 1);
    add(turns[done].answer, {.count = count, .progress = (done + 1.0) / total}, -1);
  }
  if (!walkthrough.hint)
    add({{.entries = trace.end, .labels = true}, {words::ending_text(puzzle, trace, language)}}, {}, -1);
  return slides;
}

frame::Document as_one_document(std::vector<frame::Document> slides) {
  frame::Document all = slides.front();
  all.bookmarks.clear();
  all.page_count = 0;
  for (const frame::Document& slide : slides) {
    for (const frame::Bookmark& bookmark : slide.bookmarks)
      all.bookmarks.push_back({bookmark.title, all.page_count, bookmark.depth});
    ++all.page_count;
  }
  all.page = [slides = std::move(slides)](int index) { return slides[index].page(0); };
  return all;
}

}  // namespace cagepress::pages
