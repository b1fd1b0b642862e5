#include "words/teach/lessons.hpp"

#include <algorithm>
#include <iterator>

#include "base/stop.hpp"
#include "cagepress/error.hpp"
#include "puzzles/logic/combinations.hpp"
#include "words/teach/example.hpp"

namespace cagepress::words {
namespace {

constexpr int examples_in_lesson = 3;

// A request for puzzles like a guest's, as near as the generator comes.
Request request_like(const Verified& guest) {
  const Puzzle& puzzle = guest.puzzle();
  Request request = default_request(puzzle.kind);
  if (size_allowed(puzzle.kind, {puzzle.rows, puzzle.cols})) {
    request.rows = puzzle.rows;
    request.cols = puzzle.cols;
  }
  const std::vector<Level> levels = levels_within_reach(request.kind, request.size());
  request.level = levels.front();
  for (const Level level : levels) {
    if (level <= guest.level()) request.level = level;
  }
  return request;
}

// One request for each level of the kind in the book, easiest first, at the largest size that the level has there.
std::vector<Request> requests_by_level(Kind kind, const Course& course, std::span<const Numbered> puzzles) {
  std::vector<Request> found;
  const auto take = [&](Request request) {
    if (request.kind != kind) return;
    request.teach.reset();
    const auto known = std::ranges::find(found, request.level, &Request::level);
    if (known == found.end()) {
      found.push_back(std::move(request));
    } else if (request.rows > known->rows) {
      *known = std::move(request);
    }
  };
  for (const Course::Chapter& chapter : course.chapters) std::ranges::for_each(chapter.requests, take);
  for (const Numbered& numbered : puzzles) {
    if (course.chapters[numbered.group].requests.empty()) take(request_like(numbered.verified));
  }
  std::ranges::sort(found, {}, &Request::level);
  for (Request& request : found) request = at_teaching_size(std::move(request));
  return found;
}

// A puzzle that needs the technique is the surest place to find it, and the dearest.
void add_requests_teaching(std::vector<Request>& requests, Request like, Technique technique) {
  like.teach = technique;
  like.level = std::max(like.level, lowest_level(like.kind, technique));
  if (objections(like).empty()) requests.push_back(std::move(like));
}

// The next size up, for a book that has used up the puzzles of its own.
void add_larger_request(std::vector<Request>& requests) {
  Request larger = requests.front();
  const std::vector<int> sides = sides_of(larger.kind);
  const auto side = std::ranges::upper_bound(sides, larger.rows);
  if (side == sides.end()) return;
  larger.rows = larger.cols = *side;
  if (objections(larger).empty()) requests.push_back(std::move(larger));
}

// Line totals are a short cut at every level, and easiest to see where every cage adds.
std::vector<Request> requests_adding(Request like) {
  like.level = Level::medium;
  like.operations = {Operation::add};
  like.hide_operations = false;
  like.max_clue = 0;
  std::vector<Request> requests{like};
  add_larger_request(requests);
  return requests;
}

std::vector<Request> requests_showing(const Topic& topic, const std::vector<Request>& by_level) {
  if (topic.technique == Technique::line_total) return requests_adding(by_level.front());
  const Level lowest = lowest_level(by_level.front().kind, topic.technique);
  std::vector<Request> requests;
  for (const Request& request : by_level) {
    if (request.level >= lowest) requests.push_back(request);
  }
  if (requests.empty()) requests = by_level;
  const Request like = requests.front();
  if (like.level >= lowest && rung(topic.technique) > 4) {
    add_requests_teaching(requests, like, topic.technique);
  } else {
    add_larger_request(requests);
  }
  return requests;
}

// Of a few tiny puzzles, the one that shows most of the book's operations and none besides.
std::optional<Verified> find_miniature(const Rules& rules, const Request& like, Samples& samples) {
  constexpr int miniatures_compared = 4;
  for (const int side : sides_of(rules.kind)) {
    if (side < std::min(4, *rules.tops.rbegin())) continue;
    Request request = like;
    request.rows = request.cols = side;
    request.level = has_operations(rules.kind) ? std::min(like.level, Level::hard) : Level::easy;
    request.operations.clear();
    for (const Operation operation : rules.operations) {
      if (operation <= Operation::divide) request.operations.push_back(operation);
    }
    if (!objections(request).empty()) request.operations = like.operations;
    const Verified* best = nullptr;
    int most = 0;
    for (int index = 0; index < (has_operations(rules.kind) ? miniatures_compared : 1); ++index) {
      const Verified* sample = samples.get(request, index);
      if (sample == nullptr) break;
      int shown = 0;
      for (const Operation operation : rules_of(sample->puzzle()).operations) {
        shown += rules.operations.contains(operation) ? 1 : -2;
      }
      if (best != nullptr && shown <= most) continue;
      best = sample;
      most = shown;
    }
    if (best != nullptr) return *best;
  }
  return std::nullopt;
}

bool teaches_kind(std::span<const Numbered> puzzles, int chapter, Kind kind) {
  const auto first = std::ranges::find(puzzles, chapter, &Numbered::group);
  return first != puzzles.end() && first->verified.puzzle().kind == kind;
}

std::vector<ForcedClues> forced_clues(const Rules& rules, Digit top, int largest_cage) {
  const bool signed_clues = has_operations(rules.kind);
  std::vector<ForcedClues> groups;
  // Longer Calcudoku cages nearly always bend, and three-cell products run to dozens.
  for (int cells = 2; cells <= std::min({largest_cage, top, signed_clues ? 3 : top}); ++cells) {
    for (const auto& [operation, key] : signed_operations) {
      if (signed_clues ? !rules.operations.contains(operation) : operation != Operation::add) continue;
      if (cells > 2 && operation != Operation::add && (operation != Operation::multiply || top > 6)) continue;
      ForcedClues group{cells, operation};
      for (const logic::Forced& forced : logic::forced_combinations(operation, cells, top)) {
        group.clues.emplace_back(forced.target, forced.digits);
      }
      if (!group.clues.empty()) groups.push_back(std::move(group));
    }
  }
  return groups;
}

Guide make_guide(Kind kind, const Course& course, std::span<const Numbered> puzzles, Samples& samples) {
  Guide guide{.techniques = course.techniques};
  std::vector<const Verified*> own;
  int largest_cage = 0;
  for (const Numbered& numbered : puzzles) {
    const Puzzle& puzzle = numbered.verified.puzzle();
    if (puzzle.kind != kind) continue;
    own.push_back(&numbered.verified);
    guide.rules.add(puzzle);
    for (const Cage& cage : puzzle.cages) {
      largest_cage = std::max(largest_cage, static_cast<int>(cage.cells.size()));
    }
  }
  for (const Digit top : guide.rules.tops) {
    std::vector<ForcedClues> table = forced_clues(guide.rules, top, largest_cage);
    if (!table.empty()) guide.tables[top] = std::move(table);
  }
  const std::vector<Request> by_level = requests_by_level(kind, course, puzzles);
  guide.miniature = find_miniature(guide.rules, by_level.back(), samples);
  if (!course.techniques) return guide;

  for (int chapter = 0; chapter < std::ssize(course.chapters); ++chapter) {
    const std::optional<Technique> technique = course.chapters[chapter].teach;
    if (technique && teaches_kind(puzzles, chapter, kind)) guide.taught.add(*technique);
  }
  const Syllabus syllabus = syllabus_for(guide.rules, own, guide.taught);
  guide.used = syllabus.used;
  for (const Topic& topic : syllabus.illustrated) {
    for (Example& example : find_examples(topic, requests_showing(topic, by_level), 1, samples)) {
      guide.examples.emplace_back(topic, std::move(example));
    }
  }
  return guide;
}

Lesson lesson_on(Technique technique, const Request& like, bool again, int examples, Samples& samples) {
  std::vector<Request> requests{at_teaching_size(like)};
  if (requests.front() != like) requests.push_back(like);
  add_larger_request(requests);

  Lesson lesson{like.kind, lesson_topic(like.kind, technique, again)};
  lesson.examples = find_examples(lesson.topic, requests, examples, samples);
  if (!lesson.examples.empty()) return lesson;
  // Where the plainest form of the technique never comes up, any form of it will do.
  lesson.topic = topic_of(like.kind, technique);
  lesson.topic.shows = nullptr;
  lesson.examples = find_examples(lesson.topic, requests, examples, samples);
  return lesson;
}

// For the chapter that begins with `first`.
Lesson make_lesson(const Course& course, const Numbered& first, std::span<const Numbered> puzzles, Samples& samples) {
  const int chapter = first.group;
  const Course::Chapter& own = course.chapters[chapter];
  const Technique technique = own.teach.value_or(Technique::naked_single);
  // The smallest grids are too plain to show much.
  const auto roomy = std::ranges::find_if(own.requests, [](const Request& request) { return request.rows > 4; });
  const Request like = own.requests.empty()          ? request_like(first.verified)
                       : roomy != own.requests.end() ? *roomy
                                                     : own.requests.back();
  bool again = false;
  bool first_of_kind = true;
  for (int earlier = 0; earlier < chapter; ++earlier) {
    if (!course.chapters[earlier].teach || !teaches_kind(puzzles, earlier, like.kind)) continue;
    first_of_kind = false;
    again = again || course.chapters[earlier].teach == technique;
  }
  Lesson lesson = lesson_on(technique, like, again, examples_in_lesson, samples);
  lesson.first_of_kind = first_of_kind;
  return lesson;
}

// With the pupil's own operations, on the smallest grid from `least` up that has a puzzle to spare, and at the lowest
// level that they allow there.
std::optional<Verified> miniature_like(Request request, int least, int most, Samples& samples) {
  request.teach.reset();
  for (const int side : sides_of(request.kind)) {
    if (side < least || side > most) continue;
    request.rows = request.cols = side;
    for (const Level level : levels_within_reach(request.kind, request.size())) {
      request.level = level;
      if (!objections(request).empty()) continue;
      if (const Verified* sample = samples.get(request, 0)) return *sample;
      break;
    }
  }
  return std::nullopt;
}

// The request at the lowest level that it can have, so that the primer tells nothing of the pupil's.
Request at_lowest_level(Request request) {
  Request lowest = request;
  lowest.level = request.teach ? lowest_level(request.kind, *request.teach) : Level::easy;
  return objections(lowest).empty() ? lowest : request;
}

}  // namespace

Lessons choose_primers(const Course& course, std::span<const Numbered> puzzles) {
  Lessons lessons;
  Samples samples(puzzles);
  std::map<std::pair<std::string, bool>, std::shared_ptr<const Primer>> made;
  for (int pupil = 0; pupil < std::ssize(course.chapters); ++pupil) {
    stop_if_asked();
    const Course::Chapter& work = course.chapters[pupil];
    if (!work.example && !work.teach) continue;
    const Request like = at_lowest_level(work.requests.front());
    const int side = has_runs(like.kind) ? sides_of(like.kind).front() : std::min(like.rows, 4);
    std::shared_ptr<const Primer>& shared = made[{description(like), work.example}];
    if (!shared) {
      Primer primer;
      if (work.example) primer.miniature = miniature_like(like, side, std::max(side, like.rows), samples);
      if (work.teach) primer.lesson = lesson_on(*work.teach, like, false, 1, samples);
      shared = std::make_shared<const Primer>(std::move(primer));
    }
    lessons.of_pupils[pupil] = shared;
    if (!work.example || shared->miniature) continue;
    // The class has every puzzle of this size, so it must be enough that the example is not the pupil's own.
    std::vector<Numbered> own;
    std::ranges::copy_if(puzzles, std::back_inserter(own), [&](const Numbered& one) { return one.group == pupil; });
    Samples others(own);
    Primer primer{miniature_like(like, side, largest_side, others), shared->lesson};
    if (!primer.miniature) {
      throw Error(Failure::unmet, "found no puzzle to spare as the example for " + description(work.requests.front()),
                  "try `example: no`");
    }
    lessons.of_pupils[pupil] = std::make_shared<const Primer>(std::move(primer));
  }
  return lessons;
}

Lessons choose_lessons(const Course& course, std::span<const Numbered> puzzles) {
  Lessons lessons;
  Samples samples(puzzles);
  for (const Numbered& numbered : puzzles) {
    stop_if_asked();
    const Kind kind = numbered.verified.puzzle().kind;
    if (!lessons.guides.contains(kind)) lessons.guides[kind] = make_guide(kind, course, puzzles, samples);
    if (course.chapters[numbered.group].teach && !lessons.of_chapters.contains(numbered.group)) {
      lessons.of_chapters[numbered.group] = make_lesson(course, numbered, puzzles, samples);
    }
  }
  return lessons;
}

}  // namespace cagepress::words
