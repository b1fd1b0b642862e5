#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "graphics/artwork/pdf_page.hpp"
#include "graphics/artwork/rows.hpp"
#include "graphics/frame/geometry.hpp"

/// What `clean_pdf` is made of. Damage is thrown as std::runtime_error.
namespace cagepress::artwork {

using Object = QPDFObjectHandle;

/// Says what the file has too much of.
struct PastLimit : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// An entry of a dictionary or stream, or an item of an array; null if there is none.
Object entry(Object of, const std::string& key);
Object item(Object of, int index);
double number_of(Object value, double usual = 0);
std::string name_of(Object value);
/// Nothing unless it is an array of four numbers. `top` is the lower y.
std::optional<frame::Box> rectangle_of(Object value);
frame::Matrix matrix_from(Object value);
/// As a content stream writes them, each followed by a space.
std::string numerals(const std::vector<double>& values);

/// A stream's data. Throws PastLimit as soon as it passes the limit for one stream.
std::string unpacked(Object stream);
/// Throws if the checksum of a Flate stream is wrong, which qpdf passes over. It has no limit, so unpack that first.
void require_checksum(Object stream);

/// A colour space, as far as its colours can be read.
struct ColourSpace {
  int channels = 1;       ///< 1 for grey, 3 for RGB and 4 for CMYK; 0 for any other.
  std::string palette{};  ///< Of an indexed space: `channels` bytes a colour.
  bool black = false;     ///< Another space that takes only black ink.
  bool inks = false;      ///< Another space that takes only a press's four inks.
  bool pattern = false;
};
ColourSpace space_of(const Object& space);
std::string device_space(int channels);
/// Notes in `facts` that colours of this space go in unchanged.
void note_kept(const ColourSpace& space, Inking inking, PdfFacts& facts);
int channels_after(int channels, Inking inking);
/// Pixels of `channels` bytes as `inking` has them. Sets `greyed` if any loses a colour.
std::string converted(std::string_view pixels, int channels, Inking inking, bool& greyed);

struct PdfPicture {
  Object object{};
  int width = 0;
  int height = 0;
  std::optional<frame::Box> ink{};  ///< In the unit square, from its top.
  bool seen = false;
  PdfFacts facts{};  ///< Only its flags.
};
/// With `on_paper`, nothing lies under it, so its transparency can be flattened.
PdfPicture clean_picture(QPDF& pdf, Object picture, Inking inking, bool on_paper);

/// Measures are in ems, upwards from the baseline.
class PdfFont {
 public:
  struct Glyph {
    double width = 0;
    std::optional<frame::Box> ink{};
  };

  explicit PdfFont(const Object& font);
  ~PdfFont();

  const Glyph& glyph(int code);

  Object object;
  std::string name;
  int code_bytes = 1;
  bool embedded = false;
  bool type3 = false;

 private:
  double width_of(int code);
  unsigned index_of(int code);

  struct Program;
  Object inner_;
  std::string cid_to_glyph_;
  std::unique_ptr<Program> program_;
  std::map<int, Glyph> glyphs_;
};

/// What the pages of a file share.
struct PdfSource {
  /// Counts one drawing of this size towards the limit.
  void spend(std::int64_t bytes);

  QPDF& pdf;
  PdfWanted wanted;
  std::int64_t drawing_bytes = 0;
  std::int64_t pixels = 0;
  std::map<QPDFObjGen, std::shared_ptr<PdfFont>> fonts{};
  std::map<std::pair<QPDFObjGen, bool>, PdfPicture> pictures{};
};

/// The same gradient in the wanted colours, or else itself.
Object clean_gradient(PdfSource& source, Object shading, PdfFacts& facts);

/// A form that paints what `content` does, with its colours turned and only the resources that it uses. `to_trim` maps
/// its places to those of `facts`, where it notes what it finds.
Object clean_form(PdfSource& source, const std::string& content, const Object& resources, const frame::Matrix& to_trim,
                  PdfFacts& facts);

}  // namespace cagepress::artwork
