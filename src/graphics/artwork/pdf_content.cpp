#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "graphics/artwork/pdf_parts.hpp"
#include "graphics/artwork/pdf_text.hpp"

namespace cagepress::artwork {
namespace {

template <class Value>
void keep_lower(std::optional<Value>& least, Value value) {
  least = std::min(least.value_or(value), value);
}

struct Paint {
  ColourSpace space{};
  bool white = false;
  bool faded = false;
};

struct GraphicsState {
  frame::Matrix matrix{};
  std::optional<frame::Box> clip{};  // Nothing if all is cut off.
  Paint fill{};
  Paint stroke{};
  bool masked = false;
  bool blended = false;
  Length line_width = points(1);
  TextStyle text{};
  bool font_written = false;  // Some programs choose a font that they neither use nor embed.
};

// What the forms of one page share.
struct PageWork {
  PdfSource& source;
  PdfFacts& facts;
  std::vector<frame::Box> painted{};
};

// Plays a content stream, noting what it paints, and writes it again.
class Cleaner : public Object::ParserCallbacks {
 public:
  Cleaner(PageWork& page, const Object& resources, GraphicsState state, int depth)
      : page_(page), resources_(resources), state_(std::move(state)), depth_(depth) {
    state_.font_written = false;
  }

  Object clean(const std::string& content) {
    source_.spend(std::ssize(content));
    if (depth_ > limits::nesting) throw PastLimit(fmt::format("drawings nested over {} deep", limits::nesting));
    Object form = Object::newStream(&source_.pdf, content);
    form.replaceDict(Object::parse("<< /Type /XObject /Subtype /Form >>"));
    if (content.find("BI") != std::string::npos) {
      resources_ = resources_.isDictionary() ? resources_.shallowCopy() : Object::newDictionary();
      form.getDict().replaceKey("/Resources", resources_);
      QPDFPageObjectHelper(form).externalizeInlineImages(0, true);
      resources_ = entry(form, "/Resources");
    }
    form.parseAsContents(this);
    for (; !saved_.empty(); saved_.pop_back()) written_ += "Q\n";
    form.replaceStreamData(written_, Object::newNull(), Object::newNull());
    form.getDict().replaceKey("/Resources", used_);
    return form;
  }

  void handleObject(Object object, std::size_t /*offset*/, std::size_t /*length*/) override {
    constexpr std::size_t most_operands = 64;
    if (!object.isOperator()) {
      if (operands_.size() > most_operands) throw std::runtime_error("a page's drawing makes no sense");
      return operands_.push_back(object);
    }
    stop_if_asked();
    const std::string name = object.getOperatorValue();
    if (obey(name)) {
      for (Object& operand : operands_) written_ += operand.unparse() + " ";
      written_ += name + "\n";
    }
    operands_.clear();
  }
  void handleEOF() override {}

 private:
  Object operand(std::size_t index) const { return index < operands_.size() ? operands_[index] : Object::newNull(); }
  Object last_operand() const { return operand(operands_.size() - 1); }
  double number(std::size_t index) const { return number_of(operand(index)); }
  frame::Point point(std::size_t index) const { return {points(number(index)), points(number(index + 1))}; }
  frame::Matrix matrix() const { return matrix_from(Object::newArray(operands_)); }

  Object resource(const std::string& sort) const {
    Object found = entry(entry(resources_, sort), name_of(sort == "/Font" ? operand(0) : last_operand()));
    if (found.isNull()) throw std::runtime_error("a page uses something that the file lacks");
    return found;
  }

  // The name by which the new form knows `object`.
  std::string use(const std::string& sort, Object object) {
    if (!used_.hasKey(sort)) used_.replaceKey(sort, Object::newDictionary());
    const std::string name = fmt::format("/R{}", names_.try_emplace(object.unparse(), names_.size()).first->second);
    used_.getKey(sort).replaceKey(name, object);
    return name + " ";
  }

  // This and those below say whether the instruction stays as it is. Tags, and whatever PDF does not define, go.
  bool obey(const std::string& name) {
    if (trace(name) || cursor_.obey(name, operands_, state_.text) || is_one_of(name, {"J", "j", "M", "d", "i", "ET"}))
      return true;
    if (is_one_of(name, {"f", "F", "f*", "S", "s", "B", "B*", "b", "b*", "n"})) return paint_path(name.front());
    if (is_one_of(name, {"Tj", "TJ", "'", "\""})) return show_text(name);
    if (is_one_of(name, {"g", "rg", "k", "cs", "sc", "scn"})) choose_colour(name, state_.fill, false);
    if (is_one_of(name, {"G", "RG", "K", "CS", "SC", "SCN"})) choose_colour(name, state_.stroke, true);
    if (name == "Tf") choose_font(resource("/Font"), number(1));
    if (name == "gs") apply(resource("/ExtGState"));
    if (name == "Do") show(resource("/XObject"));
    if (name == "sh") {
      note_painted(state_.clip, {.faded = state_.fill.faded});
      written_ += use("/Shading", clean_gradient(source_, resource("/Shading"), facts_)) + "sh\n";
    }
    if (name == "cm") state_.matrix = state_.matrix * matrix();
    if (name == "w") state_.line_width = points(std::abs(number(0)));
    if (name == "q") {
      constexpr std::size_t most_saved = 1000;
      if (saved_.size() > most_saved) throw PastLimit(fmt::format("drawing states nested over {} deep", most_saved));
      saved_.push_back(state_);
    }
    if (name != "Q" || saved_.empty()) return is_one_of(name, {"cm", "w", "q"});
    state_ = saved_.back();
    saved_.pop_back();
    return true;
  }

  bool trace(std::string_view name) {
    const frame::Point at = path_.points.empty() ? point(0) : path_.points.back();
    if (name == "m") return path_.move(point(0)), true;
    if (name == "l") return path_.line(point(0)), true;
    if (name == "c") return path_.curve(point(0), point(2), point(4)), true;
    if (name == "v") return path_.curve(at, point(0), point(2)), true;
    if (name == "y") return path_.curve(point(0), point(2), point(2)), true;
    if (name == "h") return path_.close(), true;
    if (name == "re") return path_.rectangle(frame::box_at(point(0), {point(2).x, point(2).y})), true;
    if (name == "W" || name == "W*") return clipping_ = true;
    return false;
  }

  std::optional<frame::Box> clipped(const std::optional<frame::Box>& box) const {
    return box && state_.clip ? frame::overlap(*box, *state_.clip) : std::nullopt;
  }

  void note_transparency(const Paint& paint) {
    facts_.transparency = facts_.transparency || paint.faded || state_.masked || state_.blended;
  }

  // Returns the part that is ink.
  std::optional<frame::Box> note_painted(const std::optional<frame::Box>& box, const Paint& paint) {
    const std::optional<frame::Box> ink = paint.white ? std::nullopt : clipped(box);
    if (clipped(box)) note_transparency(paint);
    if (!ink) return ink;
    frame::include(facts_.ink, *ink);
    page_.painted.push_back(*ink);
    return ink;
  }

  bool paint_path(char how) {
    const std::optional<frame::Box> inside = frame::path_ink(path_, state_.matrix, {}, frame::Cap::butt);
    if (std::string_view("fFBb").find(how) != std::string_view::npos) note_painted(inside, state_.fill);
    if (std::string_view("SsBb").find(how) != std::string_view::npos &&
        note_painted(frame::path_ink(path_, state_.matrix, state_.line_width, frame::Cap::butt), state_.stroke)) {
      keep_lower(facts_.thinnest_line, state_.line_width * state_.matrix.scale());
    }
    if (std::exchange(clipping_, false)) state_.clip = clipped(inside);
    path_ = {};
    return true;
  }

  void choose_colour(std::string_view name, Paint& paint, bool stroking) {
    if (is_one_of(name, {"cs", "CS"})) {
      const bool device = is_one_of(name_of(operand(0)), {"/DeviceGray", "/DeviceRGB", "/DeviceCMYK", "/Pattern"});
      Object space = device ? operand(0) : resource("/ColorSpace");
      paint = {space_of(space), false, paint.faded};
      const bool kept = paint.space.channels == 0 || paint.space.pattern;
      written_ += !kept ? "0 " : device ? space.unparse() + " " : use("/ColorSpace", space);
      written_ += fmt::format("{}\n", kept ? name : stroking ? "G" : "g");
      return;
    }
    if (!is_one_of(name, {"sc", "scn", "SC", "SCN"}))
      paint.space = {name.size() == 2 ? 3 : is_one_of(name, {"g", "G"}) ? 1 : 4};
    if (paint.space.channels != 0 && !paint.space.pattern) return write_colour(paint, stroking);
    note_kept(paint.space, inking_, facts_);
    paint.white = paint.space.inks && number(0) == 0;
    for (Object& part : operands_)
      written_ += part.isName() ? use("/Pattern", clean_pattern(resource("/Pattern"))) : part.unparse() + " ";
    written_ += stroking ? "SCN\n" : "scn\n";
  }

  void write_colour(Paint& paint, bool stroking) {
    const ColourSpace& space = paint.space;
    std::string colour;
    for (int i = 0; i < space.channels; ++i)
      colour += static_cast<char>(std::lround(std::clamp(number(i), 0.0, 1.0) * 255));
    if (!space.palette.empty()) {
      const std::size_t at = static_cast<std::size_t>(std::max(number(0), 0.0)) * space.channels;
      colour = space.palette.substr(std::min(at, space.palette.size() - space.channels), space.channels);
    }
    // Most programs write black as RGB, which a press would make of four inks.
    if (colour == std::string(3, colour.front())) colour.resize(1);
    colour = converted(colour, static_cast<int>(colour.size()), inking_, facts_.greyed);
    paint.white = colour.find_first_not_of(colour.size() == 4 ? '\0' : '\xff') == std::string::npos;
    double total = 0;
    for (const unsigned char part : colour) {
      total += part / 255.0;
      written_ += fmt::format("{:.3f} ", part / 255.0);
    }
    if (colour.size() == 4) facts_.most_ink = std::max(facts_.most_ink, total);
    constexpr std::array<std::array<const char*, 2>, 3> names{{{"g\n", "G\n"}, {"rg\n", "RG\n"}, {"k\n", "K\n"}}};
    written_ += names[colour.size() / 2][stroking ? 1 : 0];
  }

  // The same drawing as `stream`, a form or a pattern, with those of its keys that are named.
  Object clean_nested(const Object& stream, PageWork& page, const GraphicsState& state,
                      std::initializer_list<const char*> keys) {
    Object own = entry(stream, "/Resources");
    Object clean = Cleaner(page, own.isNull() ? resources_ : own, state, depth_ + 1).clean(unpacked(stream));
    for (const char* key : keys) clean.getDict().replaceKey(key, entry(stream, key));
    return clean;
  }

  Object clean_pattern(Object pattern) {
    if (pattern.isDictionary()) {
      pattern = pattern.shallowCopy();
      pattern.replaceKey("/Shading", clean_gradient(source_, entry(pattern, "/Shading"), facts_));
      return source_.pdf.makeIndirectObject(pattern);
    }
    const auto [found, fresh] = patterns_.try_emplace(pattern.getObjGen());
    if (!fresh) return found->second;
    // Only what it is made of counts: its ink lies where it is used.
    PdfFacts cell;
    PageWork work{source_, cell, {endless}};
    found->second = clean_nested(
        pattern, work, {.clip = endless},
        {"/Type", "/Subtype", "/PatternType", "/PaintType", "/TilingType", "/BBox", "/XStep", "/YStep", "/Matrix"});
    note_flags(cell);
    return found->second;
  }

  void note_flags(const PdfFacts& more) {
    for (const auto flag : {&PdfFacts::type3, &PdfFacts::transparency, &PdfFacts::greyed, &PdfFacts::wrong_colour,
                            &PdfFacts::new_pictures, &PdfFacts::heavy_pictures})
      facts_.*flag = facts_.*flag || more.*flag;
    if (facts_.missing_font.empty()) facts_.missing_font = more.missing_font;
  }

  void apply(const Object& settings) {
    const auto given = [&](const char* key) { return !entry(settings, key).isNull(); };
    if (given("/LW")) state_.line_width = points(std::abs(number_of(entry(settings, "/LW"))));
    if (given("/ca")) state_.fill.faded = number_of(entry(settings, "/ca")) < 1;
    if (given("/CA")) state_.stroke.faded = number_of(entry(settings, "/CA")) < 1;
    if (given("/SMask")) state_.masked = entry(settings, "/SMask").isDictionary();
    if (given("/BM")) state_.blended = !is_one_of(name_of(entry(settings, "/BM")), {"/Normal", "/Compatible"});
    if (given("/Font")) choose_font(item(entry(settings, "/Font"), 0), number_of(item(entry(settings, "/Font"), 1)));
    std::vector<const char*> keys{"/LW", "/LC", "/LJ", "/ML", "/D"};
    if (inking_ != Inking::grey) keys.insert(keys.end(), {"/OP", "/op", "/OPM"});
    if (source_.wanted.transparency) keys.insert(keys.end(), {"/ca", "/CA", "/SMask", "/BM", "/AIS"});
    Object kept = Object::newDictionary();
    for (const char* key : keys) kept.replaceKey(key, entry(settings, key));
    if (!kept.getKeys().empty()) written_ += use("/ExtGState", kept) + "gs\n";
  }

  void show(Object shown) {
    const std::string sort = name_of(entry(shown, "/Subtype"));
    if (!shown.isStream() || (sort != "/Form" && sort != "/Image")) return;
    note_transparency(state_.fill);
    written_ += use("/XObject", sort == "/Form" ? show_form(shown) : show_picture(shown)) + "Do\n";
  }

  Object show_form(const Object& form) {
    GraphicsState inner = state_;
    inner.matrix = state_.matrix * matrix_from(entry(form, "/Matrix"));
    inner.clip = clipped(inner.matrix(rectangle_of(entry(form, "/BBox")).value_or(endless)));
    Object clean = clean_nested(form, page_, inner, {"/BBox", "/Matrix"});
    if (Object group = entry(form, "/Group"); source_.wanted.transparency && group.isDictionary()) {
      group = group.shallowCopy();
      group.removeKey("/CS");
      clean.getDict().replaceKey("/Group", group);
    }
    return clean;
  }

  Object show_picture(const Object& shown) {
    const frame::Matrix to_trim = state_.matrix * frame::Matrix{1, 0, 0, -1, 0, 1};
    const frame::Box whole = to_trim(frame::box_at({}, {points(1), points(1)}));
    const bool on_paper = entry(shown, "/SMask").isStream() && std::ranges::none_of(page_.painted, [&](auto& box) {
                            return frame::overlap(box, whole).has_value();
                          });
    const auto [found, fresh] = source_.pictures.try_emplace({shown.getObjGen(), on_paper});
    PdfPicture& picture = found->second;
    if (fresh) {
      picture = clean_picture(source_.pdf, shown, inking_, on_paper);
      source_.pixels += std::int64_t{picture.width} * picture.height;
      if (source_.pixels > limits::pdf_pixels)
        throw PastLimit(fmt::format("over {} million pixels in its pictures", limits::pdf_pixels / 1'000'000));
    }
    note_flags(picture.facts);
    const std::optional<frame::Box> ink = picture.ink ? clipped(to_trim(*picture.ink)) : std::nullopt;
    if (!ink) return picture.object;
    page_.painted.push_back(*ink);
    frame::include(picture.seen ? facts_.ink : facts_.unseen, *ink);
    // A few pixels, stretched, make a tint or a rule.
    if (std::min(picture.width, picture.height) > 8) {
      const auto kept = [&](const char* side) { return number_of(entry(picture.object, side)); };
      keep_lower(facts_.least_dpi, 72 * std::min(kept("/Width") / std::hypot(to_trim.a, to_trim.b),
                                                 kept("/Height") / std::hypot(to_trim.c, to_trim.d)));
    }
    return picture.object;
  }

  void choose_font(const Object& font, double size) {
    std::shared_ptr<PdfFont>& known = source_.fonts[font.getObjGen()];
    if (!known || !font.isIndirect()) known = std::make_shared<PdfFont>(font);
    state_.text.font = known;
    state_.text.size = size;
    state_.font_written = false;
  }

  bool show_text(std::string_view name) {
    if (!state_.text.font) throw std::runtime_error("some text has no font");
    PdfFont& font = *state_.text.font;
    if (!std::exchange(state_.font_written, true))
      written_ += use("/Font", font.object) + numerals({state_.text.size}) + "Tf\n";
    if (!font.embedded) facts_.missing_font = font.name;
    facts_.type3 = facts_.type3 || font.type3;
    std::optional<frame::Box> ink = cursor_.show(name, operands_, state_.text);
    const frame::Matrix to_trim = state_.matrix * cursor_.line();
    const int mode = state_.text.mode % 4;  // Filled, stroked, both or unseen.
    if (ink && mode != 3) ink = note_painted(to_trim(*ink), mode == 1 ? state_.stroke : state_.fill);
    if (!ink || mode == 3) return true;
    frame::include(facts_.type, *ink);
    if (!font.type3)
      keep_lower(facts_.smallest_type, points(std::abs(state_.text.size) * std::hypot(to_trim.c, to_trim.d)));
    return true;
  }

  static constexpr frame::Box endless = frame::Box{}.inset(points(-1e9));

  PageWork& page_;
  PdfSource& source_ = page_.source;
  PdfFacts& facts_ = page_.facts;
  Inking inking_ = source_.wanted.inking;
  Object resources_;
  GraphicsState state_;
  int depth_;
  std::vector<GraphicsState> saved_;
  std::vector<Object> operands_;
  frame::Path path_;
  bool clipping_ = false;
  TextCursor cursor_;
  std::string written_;
  Object used_ = Object::newDictionary();
  std::map<std::string, std::size_t> names_;
  std::map<QPDFObjGen, Object> patterns_;
};

}  // namespace

void PdfSource::spend(std::int64_t bytes) {
  constexpr int least_cost = 1024;
  drawing_bytes += bytes + least_cost;
  if (drawing_bytes > limits::pdf_drawing_bytes)
    throw PastLimit(fmt::format("over {} MB of drawing", limits::pdf_drawing_bytes / limits::megabyte));
}

Object clean_form(PdfSource& source, const std::string& content, const Object& resources, const frame::Matrix& to_trim,
                  PdfFacts& facts) {
  PageWork page{source, facts};
  // A form starts with the state of whatever was painted before it.
  return Cleaner(page, resources, {to_trim, facts.sheet}, 0).clean("0 g 0 G 1 w 0 J 0 j 10 M [] 0 d\n" + content);
}

}  // namespace cagepress::artwork
