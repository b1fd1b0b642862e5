#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cagepress/error.hpp"
#include "edition/edition.hpp"
#include "frame/colour.hpp"
#include "kinds/request.hpp"
#include "model/date.hpp"
#include "model/length.hpp"
#include "notation/entry.hpp"

namespace cagepress::recipe {

enum class Use : std::uint8_t { book, column, worksheets };
enum class Format : std::uint8_t { pdf, svg, png, eps, html };
enum class Solutions : std::uint8_t { back, next, separate, none };

/// As in recipes; a format's id is also its file extension.
std::string_view id_of(Format format);

/// The user's own words. Each paragraph is one line, with `*italic*` and `**bold**` left in as typed.
struct Prose {
  std::vector<std::string> paragraphs{};
  Place place{};

  bool empty() const { return paragraphs.empty(); }
};

/// A PNG that the recipe names. The file exists and starts as a PNG does.
struct Picture {
  std::filesystem::path path{};
  Place place{};
};

/// A dedication, introduction or closing page.
struct OwnPage {
  std::string title{};  ///< Empty if the user gave none.
  Prose text{};
  std::optional<Picture> logo{};
};

struct Cover {
  std::string stock = "white";    ///< `white` or `cream`.
  std::optional<Length> spine{};  ///< Overrides the printer's formula.
  Prose blurb{};
  std::vector<frame::Colour> colours{};  ///< Up to three: background, accent, text. The theme chooses the rest.
  std::optional<Picture> art{};
};

struct Chapter {
  std::string title{};  ///< Empty if the user gave none, as in a book with no `chapters`.
  Prose text{};
  /// One for each puzzle to make, easiest first, all of one kind. Empty for a chapter with `from`.
  std::vector<kinds::Request> requests{};
  /// The puzzles of `from`, in the file's order: well formed, of any kinds, and not yet verified.
  std::vector<notation::Entry> guests{};
  std::string guest_file{};  ///< As messages name it.
  std::optional<logic::Technique> teach{};
  bool hints = false;
  std::optional<int> per_page{};  ///< Nothing leaves the choice to the layout.
  Place place{};
  Place per_page_place{};
};

/// One day of a column.
struct Issue {
  Date date{};
  kinds::Request request{};
};

struct Pupil {
  std::string name{};  ///< Empty if `pupils` is a count.
  /// One for each puzzle, easiest first.
  std::vector<kinds::Request> requests{};
  Place place{};
};

/// A recipe with every key read, checked and given its default. Text that was not given is empty.
struct Recipe {
  std::filesystem::path path{};
  std::string name{};  ///< The file's name without its extension: the NAME of every output.
  Use use = Use::book;

  std::string title{};  ///< May be empty: a layout then names the kinds, in the edition's language.
  std::string subtitle{};
  std::string author{};
  std::string isbn{};  ///< As printed: the user's grouping with plain hyphens. The check digit is right.
  std::string publisher{};
  std::optional<int> year{};
  Prose copyright{};  ///< Replaces the usual notice.
  std::optional<OwnPage> dedication{};
  std::optional<OwnPage> introduction{};
  std::optional<OwnPage> closing{};
  std::optional<Cover> cover{};
  bool techniques = true;  ///< Whether a book has technique pages.

  edition::Edition edition{};
  Extent paper{};  ///< The trim. For a column, that of its proof.
  /// The default is `back` for a book, `next` for a column and `separate` for worksheets.
  Solutions solutions = Solutions::back;
  std::vector<Format> formats{Format::pdf};  ///< Each once, in the enumeration's order.
  int dpi = 300;

  std::optional<std::uint64_t> seed{};
  std::vector<std::filesystem::path> avoid{};  ///< Locks of other books. They exist.

  std::vector<Chapter> chapters{};  ///< A book has at least one; the other uses have none.

  std::vector<Issue> issues{};  ///< A column's, in date order.
  Date first_date{};            ///< `dates` runs from this to `last_date`; a day between with no issue has none.
  Date last_date{};
  std::vector<Date> skipped{};  ///< Those of `skip` that fall in the year before `first_date`.
  Length width = points(234);
  std::string credit{};

  std::vector<Pupil> pupils{};
  bool same_sheet = false;        ///< Pupils with equal requests share their puzzles.
  Prose text{};                   ///< A worksheet's instructions, or a column's own line of rules.
  std::optional<int> per_page{};  ///< Of worksheets. A book's are in its chapters.

  /// The keys that `--set` overrode, folded.
  std::vector<std::string> overridden{};
  /// The recipe and every file that it names, for `--watch`.
  std::vector<std::filesystem::path> files{};
  std::vector<Diagnostic> warnings{};
  std::map<std::string, Place, std::less<>> places{};

  /// Where the value of a top-level key (`paper`) or a cover's (`cover.spine`) stands; if it was not given, the file.
  Place place_of(std::string_view key) const;
  bool wants(Format format) const;
  /// NAME.lock, beside the recipe.
  std::filesystem::path lock_path() const;
};

/// Reads a recipe and the files that it names, locks aside. Each override is a `--set`'s `KEY=VALUE`. Throws one Error
/// with every mistake: as `unmet` if they are all well-formed requests that are out of reach. If `named` is given, it
/// receives `Recipe::files` as far as they are known, even then.
Recipe read_recipe(const std::filesystem::path& path, const std::vector<std::string>& overrides = {},
                   std::vector<std::filesystem::path>* named = nullptr);

/// The same for the bytes of a recipe that stands, or would stand, at `path`.
Recipe parse_recipe(std::string bytes, const std::filesystem::path& path,
                    const std::vector<std::string>& overrides = {},
                    std::vector<std::filesystem::path>* named = nullptr);

/// Whether decoded text is meant as a recipe rather than as puzzles: for `check`, which takes either.
bool looks_like_recipe(std::string_view text);

}  // namespace cagepress::recipe
