#include "app/api/summary.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "app/api/check.hpp"
#include "base/files/world.hpp"
#include "base/stop.hpp"
#include "base/text.hpp"
#include "graphics/edition/paper.hpp"
#include "puzzles/model/difficulty.hpp"
#include "recipe/artwork.hpp"

namespace cagepress::api {
namespace {

std::string levels_by_kind(std::span<const Numbered> puzzles) {
  std::map<Family, std::map<recipe::Rating, int>> counts;
  for (const Numbered& numbered : puzzles) ++counts[family_of(numbered.verified.puzzle())][recipe::rating_of(numbered)];
  std::string text;
  for (const auto& [family, ratings] : counts) {
    std::vector<std::string> parts;
    std::vector<int> difficulties;
    int by_difficulty = 0;
    for (const auto& [rating, count] : ratings) {
      if (rating.difficulty == 0) {
        parts.push_back(fmt::format("{} {}", count, id_of(family.kind, rating.level)));
      } else {
        difficulties.push_back(rating.difficulty);
        by_difficulty += count;
      }
    }
    if (by_difficulty > 0)
      parts.push_back(fmt::format("{} of difficulty {}", by_difficulty, difficulties_text(difficulties)));
    text += fmt::format("\n         {}: {}", name_of(family), joined(parts, ", "));
  }
  return text;
}

// Pages and issues are counted rather than listed.
std::string files_written(std::span<const std::filesystem::path> written, const std::filesystem::path& pages) {
  std::vector<std::string> lines;
  int in_folder = 0;
  for (const std::filesystem::path& path : written) {
    if (path.parent_path() == pages) {
      ++in_folder;
    } else {
      lines.push_back(path.string());
    }
  }
  if (in_folder > 0) lines.push_back(fmt::format("{}/ ({})", pages.string(), counted(in_folder, "file")));
  return joined(lines, "\n         ");
}

bool lies_in(const std::filesystem::path& folder, const std::filesystem::path& path) {
  const std::filesystem::path relative = path.lexically_relative(folder);
  return !relative.empty() && *relative.begin() != "..";
}

// A recipe from someone else can name any file, and a link can lead anywhere, so say what went into the pages.
std::string files_from_outside(std::span<const std::filesystem::path> read, const std::filesystem::path& recipe) {
  const auto real = [](const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::weakly_canonical(std::filesystem::absolute(path, ignored), ignored);
  };
  const std::filesystem::path folder = real(recipe.parent_path() / ".");
  std::set<std::string> outside;
  for (const std::filesystem::path& path : read) {
    const bool bundled = lies_in(World::bundled().lexically_normal(), path.lexically_normal());
    if (!bundled && !lies_in(folder, real(path))) outside.insert(real(path).string());
  }
  if (outside.empty()) return "";
  return fmt::format("Read     from outside the recipe's folder:\n         {}\n",
                     joined(std::vector(outside.begin(), outside.end()), "\n         "));
}

std::string pages_printed(const recipe::Recipe& recipe, const pages::Plan& plan) {
  const bool turned = recipe.use() == recipe::Use::worksheets && recipe.worksheets().two_up;
  std::string text =
      fmt::format("{}, {}", plan.main().page_count(), edition::paper_name(turned ? recipe.paper : plan.main().trim));
  if (recipe.use() == recipe::Use::column)
    text += ", in the proof of " + counted(std::ssize(recipe.column().issues), "issue");
  if (const pages::DocumentPlan* answers = plan.find(pages::DocumentPlan::Role::answers))
    text += fmt::format(", and {} of answers", answers->page_count());
  if (recipe.use() != recipe::Use::book) return text;
  const edition::Stock& stock = recipe.stock(plan.main().page_count());
  if (stock.ink == edition::Ink::colour) text += ", on " + stock.id;
  if (recipe.book().binding == recipe::Binding::hardcover) text += ", as a hardcover";
  return text;
}

std::string booklet_advice(const pages::DocumentPlan& book) {
  const Extent sheet{book.trim.width * 2, book.trim.height};
  // Two of a5 are a millimetre short of a4.
  Extent paper{std::min(sheet.width, sheet.height), std::max(sheet.width, sheet.height)};
  for (const edition::Paper& named : edition::named_papers()) {
    if (edition::same_paper(named.size, {paper.width, paper.height + millimetres(1)})) paper = named.size;
  }
  return fmt::format("Booklet  {} of {}: print on both sides, flipping on the {} edge; then fold and staple\n",
                     counted((book.page_count() + 3) / 4, "sheet"), edition::paper_name(paper),
                     sheet.width >= sheet.height ? "short" : "long");
}

std::string class_advice(const recipe::Recipe& recipe) {
  const recipe::Worksheets& sheets = recipe.worksheets();
  std::string text;
  if (!sheets.roster_keys.empty())
    text += fmt::format("Pupils   the class list sets {}\n", listed(sheets.roster_keys, "and"));
  if (sheets.two_up && recipe.has_pages())
    text += "Two-up   print on one side, cut along the line, and put the left pile on the right one\n";
  return text;
}

std::string money(const recipe::Recipe& recipe, int pages) {
  if (recipe.use() != recipe::Use::book) return "";
  const edition::Tariff* tariff = recipe.tariff(pages);
  if (tariff == nullptr) return "";
  std::string text = fmt::format("Cost     {} to print a copy, estimated from the printer's prices of {}\n",
                                 tariff->amount(tariff->cost(pages)), tariff->dated);
  const std::optional<recipe::Price>& price = recipe.book().price;
  if (price && price->cents >= tariff->lowest_price(pages)) {
    text += fmt::format("         royalty {} a copy at {}\n", tariff->amount(tariff->royalty(pages, price->cents)),
                        tariff->amount(price->cents));
  }
  return text + fmt::format("         lowest price {}\n", tariff->amount(tariff->lowest_price(pages)));
}

}  // namespace

std::string build_summary(const Stages& stages, const Proof& proof, std::span<const std::filesystem::path> read,
                          std::span<const std::filesystem::path> written, const std::filesystem::path& output) {
  const recipe::Recipe& recipe = *stages.recipe;
  const std::vector<Numbered>& puzzles = stages.contents->puzzles;
  std::string text;
  if (stages.plan) text += fmt::format("Pages    {}\n", pages_printed(recipe, *stages.plan));
  text += fmt::format("Puzzles  {}{}\n", counted(std::ssize(puzzles), "puzzle"), levels_by_kind(puzzles));
  if (recipe.use() == recipe::Use::worksheets) text += class_advice(recipe);
  if (recipe.use() == recipe::Use::column && recipe.column().first_number)
    text += fmt::format("Numbers  {}\n", words::Language().range(std::to_string(puzzles.front().number),
                                                                 std::to_string(puzzles.back().number)));
  text += "Checked  each has one answer, by two separate solvers\n";
  if (stages.plan) {
    text += fmt::format("         {} and {} read back from the PDF{}\n", counted(proof.puzzles_read, "puzzle"),
                        counted(proof.answers_read, "answer"),
                        recipe.use() == recipe::Use::column ? ", and again from each issue" : "");
    text += fmt::format("         printer rules for {}: type from {:.1f}pt, lines from {:.2f}pt, margins, {}\n",
                        recipe.edition.printer.id, proof.smallest_type, proof.thinnest_line,
                        recipe.edition.in_colour() ? "colour ink" : "black ink");
    if (const std::optional<Length> spine = stages.plan->spine) {
      text += fmt::format("Spine    {:.3f}in ({:.1f}mm)\n", spine->inches(), spine->millimetres());
    }
    if (const pages::DocumentPlan* cover = stages.plan->find(pages::DocumentPlan::Role::cover)) {
      const Extent sheet{cover->trim.width + cover->bleed * 2, cover->trim.height + cover->bleed * 2};
      text += fmt::format("Cover    {}, with its bleed\n", recipe::art_size(sheet));
    }
    text += money(recipe, stages.plan->main().page_count());
  }
  if (stages.plan && recipe.use() == recipe::Use::book && recipe.book().booklet)
    text += booklet_advice(stages.plan->main());
  text += files_from_outside(read, recipe.path);
  return text + fmt::format("Wrote    {}\n", files_written(written, output / recipe.name));
}

std::string puzzle_list(const recipe::Recipe& recipe, std::span<const Numbered> puzzles,
                        std::span<const pages::Location> locations) {
  std::string text;
  for (std::size_t index = 0; index < puzzles.size(); ++index) {
    stop_if_asked();
    const Numbered& numbered = puzzles[index];
    notation::JsonLine line(numbered.verified.puzzle());
    line.grid("solution", numbered.verified.solution());
    add_grade(line, public_grade(numbered.verified, numbered.level), recipe::difficulty_shown(numbered));
    line.text("slot", numbered.slot).number("number", numbered.number);
    switch (recipe.use()) {
      case recipe::Use::book:
        line.number("chapter", numbered.group + 1);
        if (numbered.date) line.text("date", numbered.date->iso());
        break;
      case recipe::Use::column: line.text("date", recipe.column().issues[numbered.group].date.iso()); break;
      case recipe::Use::worksheets: {
        const std::string& name = recipe.worksheets().pupils[numbered.group].name;
        line.text("pupil", name.empty() ? std::to_string(numbered.group + 1) : name);
        if (recipe.worksheets().weeks)
          line.number("week", recipe.worksheets().pupils[numbered.group].week_of(numbered.number));
      }
    }
    if (!locations.empty()) {
      line.number("page", locations[index].page);
      if (locations[index].solution_page > 0) line.number("solution_page", locations[index].solution_page);
    }
    text += line.str() + "\n";
  }
  return text;
}

}  // namespace cagepress::api
