#include "pages/lesson/guide.hpp"

#include <algorithm>

#include "words/explain/narrator.hpp"
#include "words/explain/passages.hpp"

namespace cagepress::pages::lesson {
namespace {

Block bullet(std::string text) { return {Paragraph{std::move(text), "•"}}; }

// `part` is `idea`, `when` or `mistake`. The totals in it are those of a grid with digits up to `top`.
std::string topic_text(const Setting& setting, Family family, const words::Topic& topic, const std::string& part,
                       int top) {
  std::int64_t product = 1;
  for (int digit = 2; digit <= top; ++digit) product *= digit;
  const int total = Digits::up_to(top).sum();
  return setting.say(
      family, "topics." + std::string(topic.words) + "." + part,
      {{"top", top}, {"total", total}, {"double", 2 * total}, {"triple", 3 * total}, {"product", product}});
}

// Children get one idea at a time, and so none of this.
Blocks advice(const Setting& setting, Family family, const words::Topic& topic, int top) {
  Blocks blocks;
  if (setting.language.for_children()) return blocks;
  for (const std::string part : {"when", "mistake"})
    blocks.push_back(
        {Paragraph{setting.say("advice." + part, {{"text", topic_text(setting, family, topic, part, top)}})}});
  return blocks;
}

// A children's guide shows only singles and the reading of clues. Its glossary has the rest.
bool is_illustrated(const Setting& setting, const words::Topic& topic) {
  return !setting.language.for_children() || rung(topic.technique) <= rung(Technique::combinations);
}

std::string houses_defined(const Setting& setting, Family family) {
  return has_lines(family.kind) ? setting.say(family, has_boxes(family.kind) ? "words.houses" : "words.lines") : "";
}

// The words that lessons and hints take for granted.
std::string terms_for(const Setting& setting, Family family) {
  const std::string houses = houses_defined(setting, family);
  if (setting.language.simplifies("lessons.words.candidates"))
    return words::paragraph_of({houses, setting.say("words.candidates")});
  return words::paragraph_of({houses, has_cages(family.kind) ? setting.say("words.combinations") : "",
                              setting.say("words.open"), setting.say("words.candidates")});
}

// A lesson may be the first thing that its reader sees.
Block legend_for(const Setting& setting, Family family) {
  return {Paragraph{words::paragraph_of({terms_for(setting, family), words::cell_legend(family, setting.language)}), "",
                    edition::Type::caption, frame::Align::left}};
}

Blocks technique_pages(const Setting& setting, const words::Guide& guide) {
  const Family family = guide.rules.family();
  Blocks blocks;
  for (const auto& [topic, example] : guide.examples) {
    if (!is_illustrated(setting, topic)) continue;
    const int top = top_digit(example.puzzle);
    blocks.push_back({Heading{words::title_of(setting.language, topic), 1}});
    blocks.push_back({.content = Paragraph{topic_text(setting, family, topic, "idea", top)},
                      .keep_with_next = true,
                      .unbroken = true,
                      .introduces = true});
    append(blocks, worked_example(setting, example));
    append(blocks, advice(setting, family, topic, top));
  }
  return blocks;
}

// Every technique that a puzzle uses, and so that a hint may name, is explained somewhere.
Blocks glossary(const Setting& setting, const words::Guide& guide) {
  TechniqueSet left = guide.used - guide.taught;
  for (const auto& [topic, example] : guide.examples) {
    if (is_illustrated(setting, topic)) left = left.without(topic.technique);
  }
  if (left.empty()) return {};
  Blocks blocks{{Heading{setting.say("more.title"), 1}}, {Paragraph{setting.say("more.intro")}, true}};
  for (const Technique technique : left) {
    blocks.push_back(bullet(setting.say(
        "more.item", {{"name", words::technique_name(setting.language, technique)},
                      {"text", words::technique_summary(setting.language, technique, guide.rules.family())}})));
  }
  return blocks;
}

// The keys under `order`. A guide that builds on another has only its variant's.
std::vector<std::string> order_of_attack(const words::Guide& guide) {
  const Kind kind = guide.rules.kind;
  const auto uses_rung = [&](int lowest, int highest) {
    for (const Technique technique : guide.used) {
      if (rung(technique) >= lowest && rung(technique) <= highest) return true;
    }
    return false;
  };
  std::vector<std::string> keys;
  const auto open_with = [&](std::string_view id) {
    for (const char* part : {".first", ".second"}) keys.push_back(std::string(id) + part);
  };
  if (!guide.builds_on) open_with(id_of(kind));
  if (guide.rules.variant != Variant::classic) open_with(id_of(guide.rules.variant));
  if (guide.builds_on) {
    keys.emplace_back("as-before");
    return keys;
  }
  const auto adds_lines = [](const auto& shown) { return shown.first.technique == Technique::line_total; };
  if (std::ranges::any_of(guide.examples, adds_lines) || (has_sum_cages(kind) && uses_rung(3, 3)))
    keys.emplace_back("totals");
  if (guide.used.has(Technique::sharing)) keys.push_back(std::string(id_of(kind)) + ".sharing");
  if (guide.used.has(Technique::sign_chain)) keys.emplace_back("chains");
  if (uses_rung(5, 10)) keys.emplace_back("patterns");
  if (uses_rung(11, 13)) keys.emplace_back("what-if");
  keys.emplace_back("again");
  return keys;
}

Blocks solving_order(const Setting& setting, const words::Guide& guide) {
  const Family family = guide.rules.family();
  const bool is_variant = family.variant != Variant::classic;
  if (guide.builds_on && !is_variant) return {};
  const std::string plain = setting.language.kind(family.kind);
  Blocks blocks{{Heading{setting.say("order.title"), 1}}};
  for (const std::string& key : order_of_attack(guide)) {
    blocks.push_back(
        {Paragraph{setting.say(family, "order." + key, {{"kind", plain}}), std::to_string(blocks.size()) + "."}});
  }
  blocks = together(std::move(blocks));

  std::vector<std::string> keys;
  if (is_variant) keys = {std::string(id_of(family.variant)), std::string(id_of(family.variant)) + "-2"};
  if (!guide.builds_on) keys.insert(keys.end(), {std::string(id_of(family.kind)), "guessing", "stale"});
  Blocks mistakes{{Heading{setting.say("mistakes.title"), 1}}};
  for (const std::string& key : keys) mistakes.push_back(bullet(setting.say(family, "mistakes." + key)));
  append(blocks, together(std::move(mistakes)));
  return blocks;
}

// Where two pages are needed anyway and each part fits on one, each has its own, so that neither page is nearly bare.
Blocks in_two_parts(const Setting& setting, Blocks first, Blocks second) {
  const auto pages = [&](const Blocks& blocks) { return flow(blocks, setting.edition, setting.room).size(); };
  const bool each_fits = !second.empty() && pages(first) == 1 && pages(second) == 1;
  const auto joint = std::ssize(first);
  append(first, std::move(second));
  if (each_fits && pages(first) > 1) first.insert(first.begin() + joint, Block{PageBreak{}});
  return first;
}

Digit top_digit_in(const words::Lesson& lesson) {
  Digit top = 0;
  for (const words::Example& example : lesson.examples) top = std::max(top, top_digit(example.puzzle));
  return top;
}

}  // namespace

SymbolSetting for_examples(const Setting& setting, Digit top, Blocks& blocks) {
  const Symbols symbols = symbols_for_examples(setting.language.symbols(), top);
  if (setting.language.symbols() && !symbols) blocks.push_back({Paragraph{setting.language.say("symbols.examples")}});
  return {setting, symbols};
}

Blocks set_guide(const Setting& of_rules, const words::Guide& guide, bool some_in_symbols) {
  const Family family = guide.rules.family();
  Blocks blocks{{Heading{of_rules.say("guide", {{"kind", of_rules.language.kind(family)}}), 0}}};
  for (std::string& rule : words::rules_in_full(of_rules.language, guide.rules))
    blocks.push_back(bullet(std::move(rule)));
  if (some_in_symbols) blocks.push_back(bullet(of_rules.language.say("symbols.in-some")));
  Digit top = guide.first_solve ? top_digit(guide.first_solve->puzzle) : 0;
  for (const auto& [topic, example] : guide.examples) {
    if (guide.techniques && is_illustrated(of_rules, topic)) top = std::max(top, top_digit(example.puzzle));
  }
  const SymbolSetting own = for_examples(of_rules, top, blocks);
  const Setting setting = own.get();
  std::string terms = guide.builds_on ? houses_defined(setting, family) : terms_for(setting, family);
  if (guide.builds_on && guide.techniques)
    words::add_sentence(terms, setting.say("builds-on", {{"kind", setting.language.kind(*guide.builds_on)}}));
  blocks.push_back({Paragraph{std::move(terms)}});
  Blocks solve = guide.first_solve ? set_first_solve(setting, *guide.first_solve) : Blocks{};
  if (solve.empty()) solve.push_back({Paragraph{words::cell_legend(family, setting.language)}});
  append(blocks, std::move(solve));
  if (guide.techniques) {
    append(blocks, technique_pages(setting, guide));
    append(blocks, glossary(setting, guide));
    if (!setting.language.for_children()) append(blocks, solving_order(setting, guide));
  }
  append(blocks, forced_tables(setting, guide));
  return blocks;
}

Blocks set_lesson(const Setting& of_puzzles, const words::Lesson& lesson, bool after_guide) {
  const int top = lesson.examples.empty() ? largest_side : top_digit(lesson.examples.front().puzzle);
  Blocks blocks{
      {Heading{of_puzzles.say("lesson", {{"topic", words::title_of(of_puzzles.language, lesson.topic)}}), 0}}};
  const SymbolSetting own = for_examples(of_puzzles, top_digit_in(lesson), blocks);
  const Setting setting = own.get();
  if (lesson.first_of_family && !after_guide) blocks.push_back(legend_for(setting, lesson.family));
  blocks.push_back({Paragraph{topic_text(setting, lesson.family, lesson.topic, "idea", top)}});
  const std::vector<words::Example>& examples = lesson.examples;
  if (!examples.empty()) append(blocks, worked_example(setting, examples.front()));
  append(blocks, advice(setting, lesson.family, lesson.topic, top));
  // The reader gets the second clearest, and is shown the hardest.
  Blocks practice;
  if (examples.size() > 2) {
    practice.push_back({Heading{setting.say("example.another"), 2}});
    append(practice, worked_example(setting, examples[2]));
  }
  if (examples.size() > 1) append(practice, exercise(setting, examples[1]));
  return in_two_parts(setting, std::move(blocks), std::move(practice));
}

Blocks set_short_lesson(const Setting& of_puzzles, const words::Lesson& lesson, const Puzzle& own) {
  const int top = top_digit(lesson.examples.empty() ? own : lesson.examples.front().puzzle);
  Blocks blocks{
      {Heading{of_puzzles.say("lesson", {{"topic", words::title_of(of_puzzles.language, lesson.topic)}}), 2}}};
  const SymbolSetting examples = for_examples(of_puzzles, top_digit_in(lesson), blocks);
  const Setting setting = examples.get();
  blocks.push_back({step_paragraph(topic_text(setting, lesson.family, lesson.topic, "idea", top))});
  blocks.push_back(legend_for(setting, lesson.family));
  if (!lesson.examples.empty()) append(blocks, worked_example(setting, lesson.examples.front()));
  return blocks;
}

}  // namespace cagepress::pages::lesson
