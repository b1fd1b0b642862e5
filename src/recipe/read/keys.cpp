#include "recipe/read/keys.hpp"

#include <array>

#include "base/text.hpp"

namespace cagepress::recipe {
namespace {

constexpr unsigned top = in_book | in_column | in_worksheets;
constexpr unsigned for_puzzles = top | in_chapter | in_pupil | in_issue | in_special | in_generate;
constexpr std::string_view chapter_parts = "guide hints solutions notes blank belongs-to certificate";

constexpr std::array key_table = std::to_array<Key>({
    {"kind", top | in_chapter | in_pupil | in_issue | in_special, KeyType::list,
     "The kind of puzzle. In a book, several kinds take turns.", "calcudoku kakuro killer sudoku futoshiki", "", "",
     true},
    {"variant", for_puzzles, KeyType::list,
     "Sudoku may be diagonal, jigsaw, windoku or samurai, and Killer diagonal or jigsaw. In a book, several take "
     "turns.",
     "classic diagonal jigsaw windoku samurai", "classic", "", true},
    {"size", for_puzzles, KeyType::list,
     "The grid's side, such as 6, or a range such as `4 to 6`. Kakuro also takes a width and height such as `9x12`, "
     "and quick, standard or large.",
     "quick standard large", "", "", true},
    {"level", for_puzzles, KeyType::list,
     "Which techniques a puzzle needs: one level, or a range such as `easy to hard`.",
     "easy medium hard expert master fiendish gentle steady tricky", "the second level", "", true},
    {"difficulty", for_puzzles, KeyType::list,
     "From 1, a first puzzle, to 10, or a range such as `3 to 7`. Use it in place of `level`, or to choose within the "
     "level.",
     "1 2 3 4 5 6 7 8 9 10", "", "", true},
    {"teach", for_puzzles, KeyType::text,
     "A technique that every puzzle needs. A chapter or worksheet opens with a lesson on it.", "", "", "", true},
    {"operations", for_puzzles, KeyType::list, "The arithmetic in Calcudoku cages.", "add subtract multiply divide",
     "what suits the level", "", true},
    {"max-clue", for_puzzles, KeyType::number, "No Calcudoku clue is larger than this.", "", "no limit", "", true},
    {"hide-operations", for_puzzles, KeyType::flag, "Calcudoku cages show a number and no sign.", "", "no", "", true},
    {"symmetry", for_puzzles, KeyType::choice,
     "Whether the pattern of Sudoku givens or Killer cages looks the same upside down.", "rotational none",
     "rotational", "", true},
    {"count", in_book | in_worksheets | in_chapter | in_pupil, KeyType::number,
     "How many there are in each chapter, or for each pupil each week.", "", "24 a chapter or 2 a pupil"},
    {"seed", top, KeyType::text, "A number or a word. The same seed chooses the same puzzles.", "",
     "drawn once and kept"},
    {"avoid", top, KeyType::list,
     "The locks of your other books, columns or sheets. None of their puzzles will appear here, even turned or "
     "mirrored.",
     "", "", "lock"},

    {"title", top | in_special, KeyType::text,
     "In a book, it goes on the title page and the cover. In a worksheet, it heads each sheet. In a column, it heads "
     "each issue, and may hold {number}, {date}, {level}, {difficulty} and {kind}, as may `text` and `credit`.",
     "", "named after the puzzles"},
    {"subtitle", in_book | in_worksheets, KeyType::text, "A line under the title."},
    {"series", in_book, KeyType::text, "The name of the series, for the cover and the title page."},
    {"volume", in_book, KeyType::number, "The book's number in its series."},
    {"author", top, KeyType::text, "Your name or pen name, as it is to be printed."},
    {"text", top | in_special, KeyType::prose,
     "Your own words. In a book, they open its only chapter. In a column or worksheet, they replace the short rules.",
     "", "", "prose"},
    {"paper", top, KeyType::open_choice, "The size of the finished page: a name, or sides such as 6x9in or 148x210mm.",
     "a4 a5 letter 6x9in", "the printer's"},
    {"printer", top, KeyType::open_choice,
     "Who will print it. The files are checked against their rules, which may be a file of your own.",
     "office kdp ingram lulu newspaper", "office", "printer"},
    {"ink", top, KeyType::choice, "With colour, cages are tinted, and headings and pictures are in colour.",
     "black colour", "black"},
    {"theme", top, KeyType::open_choice, "The typefaces, lines and ornaments: one of ours, or a file of your own.",
     "classic modern children", "classic", "theme"},
    {"language", top, KeyType::open_choice,
     "The language of the rules, headings and lessons: one of ours, or a file of your own.", "en de fr es", "en",
     "language"},
    {"audience", top, KeyType::choice, "Whom the rules, lessons and hints are written for.", "adults children",
     "the theme's"},
    {"symbols", top | in_chapter | in_pupil | in_special, KeyType::list,
     "What a Sudoku is printed with: digits, letters, shapes, a word of different letters, or your own pictures.",
     "digits letters shapes", "digits", "picture"},
    {"large-print", top, KeyType::flag, "All type is at least 16 pt.", "", "no"},
    {"solutions", top, KeyType::choice, "Where the answers go.", "back next separate none",
     "back for a book, next for a column and separate for worksheets"},
    {"format", top, KeyType::list,
     "The sorts of file to make. Printers want PDF, and HTML is an edition to play on the web.", "pdf svg png eps html",
     "pdf"},
    {"dpi", top, KeyType::number, "The resolution of PNG files, in dots per inch.", "", "300"},

    {"chapters", in_book, KeyType::chapters, "Each has puzzles and a title of its own. A book needs none."},
    {"title", in_chapter, KeyType::text, "The chapter's title."},
    {"text", in_chapter, KeyType::prose, "Your own words, to open the chapter.", "", "", "prose"},
    {"before", in_chapter, KeyType::list, "Parts and files of your own to print before the chapter.", chapter_parts, "",
     "page"},
    {"after", in_chapter, KeyType::list, "Parts and files of your own to print after the chapter.", chapter_parts, "",
     "page"},
    {"from", in_book | in_chapter, KeyType::text,
     "A lock or other file of puzzles to print, in place of new ones. Then `dates`, `kind`, `variant`, `size`, `level` "
     "and `difficulty` choose among them.",
     "", "", "puzzles"},
    {"dates", in_book | in_chapter, KeyType::list,
     "Of the puzzles in the file, only those of these dates, ranges or months."},
    {"order", in_book | in_chapter, KeyType::choice,
     "Whether the puzzles from a file keep its order, or go from easiest to hardest.", "file difficulty", "file"},
    {"pages", in_book, KeyType::number, "The book's exact length. The chapters' counts are scaled to fit it.", "",
     "as many as it needs"},
    {"first-number", in_book | in_column | in_special, KeyType::number,
     "Where the numbering starts. In a book, this is the first puzzle's number. In a column, it is the first issue's.",
     "", "1"},
    {"first-date", in_book, KeyType::text, "The date of the first puzzle, for a book with one for each day."},
    {"per-page", in_book | in_worksheets | in_chapter, KeyType::number, "How many puzzles share a page.", "",
     "what suits the paper"},
    {"solutions-per-page", in_book, KeyType::number, "How many answers share a page.", "", "as many as stay legible"},
    {"caption", in_book | in_chapter, KeyType::text,
     "A line with each grid. It may hold {number}, {level}, {difficulty}, {kind} and {date}."},
    {"label", in_book | in_chapter, KeyType::text, "Your own name for the level, printed in place of ours."},
    {"site", in_book, KeyType::text, "The address of the web edition. Each puzzle gets a QR code that opens it there."},
    {"hints", in_book | in_chapter | in_worksheets | in_pupil, KeyType::flag,
     "A nudge for each puzzle. In a book, hints come before the answers. In a worksheet, they are at the foot and "
     "after the key.",
     "", "no"},
    {"techniques", in_book, KeyType::flag, "Teach techniques in the guide, after its rules and its first puzzle.", "",
     "yes"},
    {"booklet", in_book, KeyType::flag, "Also make a PDF with two pages a side, to print and fold.", "", "no"},
    {"margins", in_book, KeyType::margins,
     "From the edge of the page to the nearest ink: one length, a length for each side, or narrow for just inside the "
     "printer's limit.",
     "narrow", "what suits the paper"},
    {"hide", in_book, KeyType::list, "What to leave off the pages.",
     "page-references levels openers running-heads notes"},
    {"inside", in_margins, KeyType::length, "The margin at the binding."},
    {"outside", in_margins, KeyType::length, "The margin opposite the binding."},
    {"top", in_margins, KeyType::length, "The margin at the top of the page."},
    {"bottom", in_margins, KeyType::length, "The margin at the foot of the page."},
    {"isbn", in_book, KeyType::text, "For the copyright page and the barcode. Its check digit is checked."},
    {"binding", in_book, KeyType::choice, "A hardcover is KDP's case laminate.", "paperback hardcover", "paperback"},
    {"price", in_book, KeyType::text, "For the royalty and the barcode, such as 9.99 USD, 7.99 GBP or 9.99 EUR."},
    {"publisher", in_book, KeyType::text, "For the title and copyright pages."},
    {"year", in_book, KeyType::number, "The year of the copyright."},
    {"copyright", in_book, KeyType::prose, "Your own notice, in place of the usual one.", "", "", "prose"},
    {"parts", in_book, KeyType::list, "The book's parts in order, with any pages of your own as text, PDF or pictures.",
     "title copyright dedication contents introduction guide puzzles hints solutions closing notes blank belongs-to "
     "certificate",
     "", "page"},
    {"dedication", in_book, KeyType::page, "A page before the contents.", "", "", "prose"},
    {"introduction", in_book, KeyType::page, "Pages before the first chapter.", "", "", "prose"},
    {"closing", in_book, KeyType::page, "The last page, for thanks or news of your other books.", "", "", "prose"},
    {"title", in_page, KeyType::text, "The page's heading."},
    {"text", in_page, KeyType::prose, "Its paragraphs.", "", "", "prose"},
    {"logo", in_page, KeyType::text, "A PNG or JPEG to print with the words.", "", "", "picture"},
    {"cover", in_book, KeyType::cover, "A cover in one piece, with back, spine and front.", "", "no"},
    {"design", in_cover, KeyType::choice, "The look of the front, spine and back.",
     "pencil bold elegant bands tiles notebook", "pencil"},
    {"stock", in_cover, KeyType::open_choice, "What the pages are made of, which sets the spine's width.",
     "white cream groundwood standard-colour premium-colour", "white, or in colour the cheapest that binds the book"},
    {"spine", in_cover, KeyType::length, "The spine's width, if your printer has told you one.", "",
     "the printer's formula"},
    {"blurb", in_cover, KeyType::prose, "A few sentences for the back cover.", "", "", "prose"},
    {"colours", in_cover, KeyType::list,
     "Up to three, for the background, the accent and the text: a name, `#1f3a5f` or `cmyk(90, 60, 10, 30)`.", "",
     "the theme's"},
    {"art", in_cover, KeyType::text, "A picture for the front, in place of a puzzle.", "", "", "picture"},
    {"logo", in_cover, KeyType::text, "The publisher's mark, as a picture.", "", "", "picture"},
    {"front", in_cover, KeyType::text, "A finished front, as a PNG, JPEG or PDF. Nothing is printed over it.", "", "",
     "art"},
    {"back", in_cover, KeyType::text, "A finished back, as a PNG, JPEG or PDF. Nothing is printed over it.", "", "",
     "art"},
    {"wrap", in_cover, KeyType::text, "A finished back, spine and front in one piece, as a PNG, JPEG or PDF.", "", "",
     "art"},
    {"barcode", in_cover, KeyType::flag, "Draw the ISBN's barcode on the back. KDP adds its own.", "",
     "yes for Ingram and Lulu, given an ISBN"},

    {"dates", in_column, KeyType::list,
     "The dates that a column runs: a month, a year, a range such as `4 to 9 January 2027`, or several of these."},
    {"days", in_column, KeyType::list, "The weekdays that have an issue. Weekly is the first date's weekday alone.",
     "mon tue wed thu fri sat sun weekdays weekend daily weekly", "daily"},
    {"skip", in_column, KeyType::list, "Dates and ranges with no issue, such as holidays."},
    {"puzzles", in_column | in_special, KeyType::puzzles,
     "Several puzzles in each issue, each with a kind and settings of its own."},
    {"special", in_column, KeyType::special, "Dates that differ from the rest, each with settings of its own."},
    {"from", in_special, KeyType::text, "A file with the puzzle or puzzles of this issue.", "", "", "puzzles"},
    {"count", in_special, KeyType::number, "Of the puzzles in the file, only this many.", "", "all"},
    {"dates", in_special, KeyType::list, "Of the puzzles in the file, only those of these dates."},
    {"hide", in_column | in_special, KeyType::list, "What to leave off each issue.", "title date levels rules credit"},
    {"height", in_column | in_special, KeyType::length, "The exact height of each issue's file.", "", "as needed"},
    {"width", in_column | in_special, KeyType::length,
     "The exact width of each issue's file. 19p6 is 19 picas and 6 points.", "", "19p6"},
    {"credit", in_column | in_worksheets | in_special, KeyType::text, "A small line at the foot.", "", "the author"},
    {"time-zone", in_column, KeyType::text, "Where the web edition's day turns, such as America/Los_Angeles.", "",
     "UTC"},

    {"pupils", in_worksheets, KeyType::pupils,
     "Who gets a worksheet: a number of pupils, their names, or a class list in a file.", "", "", "roster"},
    {"name", in_pupil, KeyType::text, "The pupil's name.", "", "a blank line"},
    {"same-sheet", in_worksheets, KeyType::flag, "Pupils who are set the same work get the same puzzles.", "", "no"},
    {"weeks", in_worksheets, KeyType::number,
     "Makes a course: a sheet a week for each pupil, rising through the range of sizes, levels or difficulties.", "",
     "one sheet"},
    {"example", in_worksheets | in_pupil, KeyType::flag, "Print a small worked example on the sheet.", "", "no"},
    {"two-up", in_worksheets, KeyType::flag, "Print two sheets to a page, with a line to cut along.", "", "no"},
});

}  // namespace

std::span<const Key> all_keys() { return key_table; }

std::vector<std::string> key_names(unsigned scopes) {
  std::vector<std::string> names;
  for (const Key& key : key_table) {
    if ((key.scopes & scopes) != 0) names.emplace_back(key.name);
  }
  return names;
}

const Key* find_key(std::string_view name, unsigned scopes) {
  const std::string wanted = folded(name);
  for (const Key& key : key_table) {
    if ((key.scopes & scopes) != 0 && key.name == wanted) return &key;
  }
  return nullptr;
}

std::string description_of(const Key& key) {
  const bool obvious = key.usual.empty() || key.usual == "no";
  return std::string(key.help) + (obvious ? "" : " The default is " + std::string(key.usual) + ".");
}

bool follows_weekday(const Key& key) {
  return (key.scopes & in_special) != 0 && (key.scopes & in_column) != 0 && key.name != "first-number";
}

std::vector<std::string> choices_of(const Key& key) {
  if (key.choices.empty()) return {};
  const std::vector<std::string_view> words = split(key.choices, ' ');
  return {words.begin(), words.end()};
}

}  // namespace cagepress::recipe
