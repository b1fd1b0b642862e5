#include "app/api/editing/advice.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "base/text.hpp"

namespace cagepress::api::editing {
namespace {

using Verb = Advice::Verb;

class HintReader {
 public:
  explicit HintReader(std::string_view hint) : rest_(hint) {}

  std::vector<Way> run() {
    while (!rest_.empty()) {
      read_clause();
      skip_to_next_clause();
    }
    return std::move(ways_);
  }

 private:
  bool eat(std::string_view words) {
    if (!rest_.starts_with(words)) return false;
    rest_.remove_prefix(words.size());
    return true;
  }

  bool eat_any(std::initializer_list<std::string_view> phrases) {
    return std::ranges::any_of(phrases, [&](std::string_view words) { return eat(words); });
  }

  bool is_at(std::initializer_list<std::string_view> phrases) const {
    return std::ranges::any_of(phrases, [&](std::string_view words) { return rest_.starts_with(words); });
  }

  std::string take(std::size_t length) {
    std::string taken(rest_.substr(0, length));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  // Empty if there is none, or if it was shortened.
  std::string cited() {
    if (!eat("`")) return "";
    const std::string words = take(rest_.find('`'));
    return eat("`") && !words.ends_with("…") ? words : "";
  }

  // What goes on with "and" is only half done without it, unless the rest is done outside the recipe.
  bool at_clause_end() const {
    if (is_at({", and "})) return is_at({", and publish "});
    return rest_.empty() || is_at({", ", " or ", "; ", ": ", "?"});
  }

  // Words that give a reason, and change nothing of what is to be done.
  bool at_end_of_way() const {
    return at_clause_end() || is_at({" to ", " if ", " for ", " at the top of the recipe"});
  }

  // A verb carries over "or" and commas, as long as each clause is understood.
  void skip_to_next_clause() {
    while (!rest_.empty()) {
      if (eat_any({"; or ", "; ", ": ", "? "})) return verb_.reset();
      if (eat_any({", or ", " or ", ", "})) return;
      if (is_at({"`"})) {
        cited();
      } else {
        rest_.remove_prefix(1);
      }
    }
  }

  void read_clause() {
    const std::optional<Verb> carried = std::exchange(verb_, std::nullopt);
    if (eat("also add ")) return add_to_every_way();
    if (eat("did you mean ")) return offer({Verb::mean, "", cited()});
    if (eat("it belongs ")) return read_move();
    if (eat("remove ")) return read_removal();
    if (eat("take ")) return read_item(Verb::take_out, " out of ");
    if (eat_any({"the limit is ", "the least is ", "its levels are ", "choose ", "add `kind:` with "}))
      return read_choices();
    if (eat("put it in quotes: ")) return read_quoted();
    const std::string_view start = rest_;
    if (eat("add ") && !cited().empty() && is_at({" to `"})) {
      rest_ = start.substr(4);
      return read_item(Verb::add_to, " to ");
    }
    rest_ = start;
    if (eat_any({"try ", "use ", "add ", "within reach: ", "print it yourself with "})) return read_settings(Verb::set);
    if (eat("write ")) return read_settings(Verb::write);
    if (carried && is_at({"`"})) read_settings(*carried);
  }

  bool has_guess() const { return !ways_.empty() && ways_.back().steps.front().verb == Verb::mean; }

  void offer(Advice advice) {
    if (at_end_of_way() && (advice.verb != Verb::mean || !advice.value.empty())) ways_.push_back({{std::move(advice)}});
  }

  void read_removal() {
    if (eat("it")) return offer({Verb::remove});
    if (std::string key = cited(); !key.empty()) offer({Verb::remove, std::move(key)});
  }

  void read_item(Verb verb, std::string_view joint) {
    std::string value = cited();
    if (!value.empty() && eat(joint)) offer({verb, cited(), std::move(value)});
  }

  // After "did you mean", the key is wrong in both ways.
  void read_move() {
    Advice move{Verb::move};
    const bool known = eat("under ") ? !(move.key = cited()).empty() : eat("at the top of the recipe");
    if (has_guess()) {
      move.value = ways_.back().steps.front().value;
      ways_.pop_back();
    }
    if (known && rest_.empty()) offer(std::move(move));
  }

  void read_quoted() {
    const std::string words = cited();
    if (words.size() > 2) offer({Verb::choose, "", replaced(words.substr(1, words.size() - 2), "''", "'")});
  }

  // "a, b or c", each a single word. A long list is no short cut, and nor is any after a guess at what was meant.
  void read_choices() {
    constexpr std::size_t longest = 6;
    if (has_guess()) return;
    std::vector<std::string> words;
    for (bool closed = false; !closed;) {
      closed = !words.empty() && eat_any({" or ", " and "});
      if (!words.empty() && !closed && (is_at({", or "}) || !eat(", "))) break;
      words.push_back(take(rest_.find_first_of(" ,;`")));
    }
    if (words.size() > longest || std::ranges::count(words, "") > 0 || !(rest_.empty() || is_at({", or ", "; "})))
      return;
    for (std::string& word : words) ways_.push_back({{{Verb::choose, "", std::move(word)}}});
  }

  void read_settings(Verb verb) {
    if (!is_at({"`"})) return verb == Verb::set ? read_choices() : void();
    Way way;
    do {
      way.steps.push_back(read_setting(verb));
      if (eat(" (")) {
        way.note = take(rest_.find(')'));
        eat(")");
      }
    } while (eat_joint(way.steps.size()));
    const bool whole = std::ranges::none_of(way.steps, [](const Advice& step) { return step.value.empty(); });
    if (!whole || !at_end_of_way()) return;
    verb_ = verb;
    ways_.push_back(std::move(way));
  }

  // A comma joins settings in "with `a`, `b` and `c`", and parts them in "`a` with `b`, `c` or `d`".
  bool eat_joint(std::size_t so_far) {
    if (is_at({" with `", " and `"})) return eat_any({" with ", " and "});
    return so_far > 1 && is_at({", `"}) && rest_.find(" and `") < rest_.find(" or ") && eat(", ");
  }

  Advice read_setting(Verb verb) {
    const std::string words = cited();
    const std::size_t colon = words.find(": ");
    if (colon == std::string::npos) return {verb, "", words};
    Advice advice{verb, words.substr(0, colon), words.substr(colon + 2)};
    advice.each_chapter = eat(" in each chapter");
    if (eat_any({" in chapters ", " in chapter "})) {
      do {
        advice.chapters.push_back(parse_number(take(rest_.find_first_not_of("0123456789"))).value_or(0));
      } while (eat_before_digit(", ") || eat_before_digit(" and "));
    }
    if (!is_at({" for a "}) && eat(" for ")) {
      std::size_t end = rest_.find_first_of(",;(");
      for (const std::string_view joint : {" with ", " and ", " or "}) end = std::min(end, rest_.find(joint));
      advice.family = take(end);
    }
    return advice;
  }

  bool eat_before_digit(std::string_view joint) {
    return rest_.size() > joint.size() && is_digit(rest_[joint.size()]) && eat(joint);
  }

  void add_to_every_way() {
    const Advice advice = read_setting(Verb::set);
    for (Way& way : ways_) way.steps.push_back(advice);
  }

  std::string_view rest_;
  std::optional<Verb> verb_;
  std::vector<Way> ways_;
};

}  // namespace

std::vector<Way> ways_in(std::string_view hint) { return HintReader(hint).run(); }

}  // namespace cagepress::api::editing
