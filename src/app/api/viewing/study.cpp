#include "app/api/viewing/study.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <mutex>

#include "app/api/check.hpp"
#include "app/api/picture.hpp"
#include "app/api/press.hpp"
#include "output/web/page.hpp"
#include "output/write/page_image.hpp"
#include "pages/image/turns.hpp"
#include "puzzles/model/rules.hpp"
#include "puzzles/select/gate.hpp"
#include "words/explain/narrator.hpp"
#include "words/explain/passages.hpp"
#include "words/explain/rules.hpp"
#include "words/explain/walkthrough.hpp"

namespace cagepress::api {
namespace {

const Numbered& puzzle_at(const Preview& preview, int index) {
  const std::vector<Numbered>& puzzles = preview.stages().contents->puzzles;
  if (index >= 0 && index < std::ssize(puzzles)) return puzzles[index];
  throw Error(Failure::bad_input, fmt::format("there is no puzzle {}", index));
}

// A book, since a column's player waits for the date and a class's for a pupil's name.
recipe::Recipe book_for_one(std::string title, edition::Edition edition) {
  return {.product = recipe::Book{.chapters = {{}}}, .title = std::move(title), .edition = std::move(edition)};
}

// Its chapters keep what the hints of a course go by.
recipe::Recipe book_for_one(const recipe::Recipe& whole, const Numbered& numbered) {
  recipe::Recipe one = book_for_one(recipe::title_of(whole, {&numbered, 1}), whole.edition);
  if (whole.use() != recipe::Use::book) return one;
  recipe::Book book;
  for (const recipe::Chapter& chapter : whole.book().chapters)
    book.chapters.push_back({.teach = chapter.teach, .known = chapter.known, .label = chapter.label});
  one.product = std::move(book);
  return one;
}

// On a screen, whatever the printer could do.
edition::Edition for_screen(edition::Edition edition) {
  edition.ink = edition::Ink::colour;
  edition.large_print = edition.photocopied = false;
  edition.printer.tints = true;
  return pages::image::for_enlarging(std::move(edition));
}

}  // namespace

class Study::Work {
 public:
  Work(recipe::Recipe book, Puzzle puzzle, std::optional<Numbered> numbered)
      : book_(std::move(book)),
        puzzle_(std::move(puzzle)),
        numbered_(std::move(numbered)),
        edition_(for_screen(book_.edition.with(numbered_ ? numbered_->symbols : nullptr))) {}

  Json walkthrough() {
    Json steps = Json::array();
    for (const pages::image::View& view : views())
      steps.push_back({{"heading", view.said.heading}, {"text", view.said.body}, {"key", view.said.key}});
    return {{"language", edition_.language.tag()}, {"steps", std::move(steps)}};
  }

  std::string picture(int step) {
    if (step < 0 || step >= std::ssize(views()))
      throw Error(Failure::bad_input, fmt::format("there is no step {}", step));
    frame::Frame page{points(540), points(540)};
    const frame::Box board = frame::box_at({}, page.extent()).inset(points(16));
    pages::image::place_centred(
        page, pages::image::steady_grid(puzzle_, views()[step].position, {board.width(), board.height()}, edition_),
        board);
    frame::Document document = frame::single_page(std::move(page), frame::Purpose::image, {});
    document.in_colour = true;
    return output::make_svg(document, 0);
  }

  std::string player() {
    const std::scoped_lock guard(player_mutex_);
    if (player_.empty()) {
      const Numbered numbered = numbered_ ? *numbered_ : Numbered{.number = 1, .verified = verified()};
      player_ = web::html(book_, {&numbered, 1});
    }
    return player_;
  }

 private:
  Verified verified() const {
    std::variant<Verified, select::Refusal> passed = select::verify(puzzle_);
    if (const auto* refusal = std::get_if<select::Refusal>(&passed))
      throw Error(Failure::unmet, "this puzzle " + refusal->message);
    return std::get<Verified>(std::move(passed));
  }

  // They never change once they are made.
  const std::vector<pages::image::View>& views() {
    const std::scoped_lock guard(views_mutex_);
    if (views_.empty()) views_ = solved();
    return views_;
  }

  std::vector<pages::image::View> solved() const {
    const words::Language language = edition::language_of(edition_);
    const pages::Walkthrough whole{puzzle_, logic::walkthrough(puzzle_, logic::grade(puzzle_).level)};
    std::vector<pages::image::View> views{
        {{.entries = whole.trace.start, .labels = true},
         {language.kind(family_of(puzzle_)), words::rules_in_brief(language, words::rules_of(puzzle_)),
          words::cell_legend(family_of(puzzle_), language)}}};
    for (pages::image::Turn& turn : pages::image::turns_of(whole, language)) views.push_back(std::move(turn.answer));
    views.push_back(
        {{.entries = whole.trace.end, .labels = true}, {.body = words::ending_text(puzzle_, whole.trace, language)}});
    for (auto& [position, said] : views) {
      position = pages::image::framed(puzzle_, std::move(position));
      said.key = words::paragraph_of({pages::lesson::crop_note(puzzle_, position, language), said.key});
      pages::lesson::add_letters({puzzle_, language}, position, {&said.heading, &said.body, &said.key});
    }
    return views;
  }

  recipe::Recipe book_;
  Puzzle puzzle_;
  std::optional<Numbered> numbered_;  // If it comes from a recipe.
  edition::Edition edition_;
  std::mutex views_mutex_;
  std::vector<pages::image::View> views_;
  std::mutex player_mutex_;
  std::string player_;
};

Study::Study(const Preview& preview, int index) {
  const recipe::Recipe& whole = *preview.stages().recipe;
  Numbered numbered = puzzle_at(preview, index);
  recipe::Recipe book = book_for_one(whole, numbered);
  if (whole.use() != recipe::Use::book) numbered.group = 0;
  work_ = std::make_unique<Work>(std::move(book), numbered.verified.puzzle(), numbered);
}

Study::Study(const Puzzle& puzzle) {
  World world;
  work_ = std::make_unique<Work>(book_for_one("", office_edition(world, {})), puzzle, std::nullopt);
}

Study::~Study() = default;

Json Study::walkthrough() { return work_->walkthrough(); }

std::string Study::picture(int step) { return work_->picture(step); }

std::string Study::player() { return work_->player(); }

Json facts_json(const Puzzle& puzzle, const std::optional<Grade>& grade) {
  const words::Language english;
  Json facts{{"name", english.kind(family_of(puzzle))}, {"rows", puzzle.rows}, {"cols", puzzle.cols}};
  if (!grade) return facts;
  facts["level"] = grade->level;
  if (grade->level == "beyond") return facts;
  facts["difficulty"] = difficulty_of(puzzle, *grade);
  facts["techniques"] = Json::array();
  for (const std::string& id : grade->techniques)
    facts["techniques"].push_back(words::technique_name(english, parse_technique(id).value()));
  return facts;
}

Json facts_of_puzzle(const Preview& preview, int index) {
  const Numbered& numbered = puzzle_at(preview, index);
  Json facts = facts_json(numbered.verified.puzzle(), public_grade(numbered.verified, numbered.level));
  facts["difficulty"] = recipe::difficulty_shown(numbered);
  return facts;
}

}  // namespace cagepress::api
