#pragma once

#include <cstdint>

/// The limits on input that docs/limits.md lists. Grid sizes are in rules.hpp.
namespace cagepress::limits {

inline constexpr std::int64_t megabyte = 1 << 20;
inline constexpr std::int64_t recipe_bytes = megabyte;  ///< Also themes, languages and rosters.
inline constexpr std::int64_t unpacked_workbook_bytes = 16 * megabyte;
inline constexpr std::int64_t paragraph_bytes = 50'000;  ///< Pango's 32-bit widths hold 65,000 ems.
inline constexpr int roster_rows = 25'000;
inline constexpr int roster_columns = 5'000;
inline constexpr int nesting = 32;
inline constexpr int table_cells = 10'000;  ///< In one Markdown file.
inline constexpr int pictures_in_prose = 500;
inline constexpr int puzzles_in_build = 20'000;
inline constexpr int puzzles_in_issue = 12;
inline constexpr int slot_inches = 24;  ///< A column's width, and its height.
inline constexpr std::int64_t puzzle_file_bytes = 256 * megabyte;
inline constexpr std::int64_t lock_bytes = 4 * puzzle_file_bytes;
inline constexpr std::int64_t line_bytes = megabyte;
inline constexpr std::int64_t artwork_bytes = 256 * megabyte;  ///< A picture or a PDF.
inline constexpr std::int64_t png_pixels = 100'000'000;
inline constexpr int caption_characters = 300;
inline constexpr int slides = 10'000;
inline constexpr int pdf_pages = 1000;
inline constexpr std::int64_t pdf_stream_bytes = 64 * megabyte;
inline constexpr std::int64_t pdf_drawing_bytes = 64 * megabyte;
inline constexpr std::int64_t pdf_pixels = 10 * png_pixels;

}  // namespace cagepress::limits
