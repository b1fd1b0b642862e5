#include "graphics/edition/theme.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/files/world.hpp"
#include "base/text.hpp"
#include "graphics/edition/fields.hpp"

namespace cagepress::edition {
namespace {

enum class FontUse : std::uint8_t { text, headings, labels, digits, clues, large_print };

constexpr std::array font_use_names{"text", "headings", "labels", "digits", "clues", "large-print"};

constexpr std::array<const char*, type_count> type_names{"title", "subtitle", "chapter", "heading", "subheading",
                                                         "body",  "caption",  "label",   "note",    "folio"};

// Pencil is about as dark as a tint of 60%, which leaves it a contrast of 3.5 on the deepest tint that is allowed.
constexpr double contrast_for_pencil = 13;
constexpr double contrast_for_clues = 7;
constexpr double contrast_for_headings = 3;

void read_tints(Fields& fields, std::vector<frame::Colour>& tints) {
  if (fields.node("cages") == nullptr) return;
  tints.clear();
  const std::vector<const yaml::Node*> items = fields.items("cages");
  if (items.size() < fewest_tints || items.size() > 12) {
    return fields.refuse("cages", fmt::format("`cages` takes {} to 12 tints", fewest_tints),
                         "with fewer, neighbouring cages might have to share one");
  }
  for (const yaml::Node* item : items) {
    const std::optional<frame::Colour> tint = colour_of(*item, fields.mistakes());
    if (!tint) continue;
    if (frame::contrast(*tint, frame::black) < contrast_for_pencil) {
      fields.mistakes().add(*item, "pencil would not show on this tint", "choose a paler one, such as `#d6e6f5`");
    } else if (frame::hex(*tint) == frame::hex(frame::white) || std::ranges::count(tints, *tint) > 0) {
      fields.mistakes().add(*item, "each tint must differ from the others, and from the paper");
    }
    tints.push_back(*tint);
  }
}

void read_page_colours(Fields& fields, PageColours& colours) {
  for (const auto& [key, colour] : {std::pair{"headings", &colours.headings}, {"marks", &colours.marks}}) {
    fields.read(key, *colour);
    if (frame::contrast(*colour, frame::white) < contrast_for_headings)
      fields.refuse(key, "this colour is too pale to read on white paper", "choose a darker one");
  }
  for (const auto& [key, colour] :
       {std::pair{"shade", &colours.shade}, {"dark", &colours.dark}, {"blocks", &colours.blocks}}) {
    fields.read(key, *colour);
    if (frame::contrast(*colour, frame::black) < contrast_for_clues)
      fields.refuse(key, "small clues could not be read on this colour", "choose a paler one");
  }
  if (frame::contrast(colours.shade, frame::black) < frame::contrast(colours.dark, frame::black) * 1.25) {
    fields.refuse(fields.node("dark") != nullptr ? "dark" : "shade", "`dark` must be clearly darker than `shade`",
                  "lessons tell them apart by that, and so do readers who cannot see colour");
  }
  fields.read("accent", colours.accent);
  read_tints(fields, colours.cages);
}

// Reads theme files, each over the one that it extends. Styles name their font by its use, so that a file which
// changes `fonts` alone changes every style.
class ThemeReader {
 public:
  explicit ThemeReader(World& world) : world_(world) {}

  void read(const std::filesystem::path& path, bool bundled) {
    const yaml::Node file = yaml::load(world_, path, "theme", mistakes_);
    Fields fields(file, mistakes_);
    if (bundled) {
      theme_.id = path.stem().string();
    } else {
      read_parent(fields.node("extends"));
    }
    folder_ = bundled ? World::bundled() / "fonts" : path.parent_path();
    fields.read("description", theme_.description);
    fields.within("fonts", [&](Fields& fonts) {
      for (std::size_t use = 0; use < families_.size(); ++use) read_family(fonts, font_use_names[use], families_[use]);
    });
    fields.within("type", [&](Fields& scale) {
      for (std::size_t step = 0; step < type_count; ++step) {
        scale.within(type_names[step], [&](Fields& style) { read_style(style, step); });
      }
    });
    fields.choose("audience", theme_.audience, {words::audience_ids.begin(), words::audience_ids.end()});
    fields.choose("design", theme_.design, {design_ids.begin(), design_ids.end()});
    fields.choose("headings", theme_.headings, {"left", "centre"});
    bool justify = theme_.prose == frame::Align::justify;
    fields.read("justify", justify);
    theme_.prose = justify ? frame::Align::justify : frame::Align::left;
    fields.choose("ornament", theme_.ornament, {"diamond", "bar", "stars", "none"});
    fields.choose("badge", theme_.badge, {"diamonds", "bars", "stars", "none"});
    fields.read("rule", theme_.rule, {}, points(4));
    fields.within("grid", [&](Fields& grid) { read_grid(grid, theme_.grid); });
    fields.within("colours", [&](Fields& colours) { read_page_colours(colours, theme_.colours); });
    fields.within("cover", [&](Fields& cover) { read_colours(cover, theme_.cover); });
    fields.within("web", [&](Fields& web) {
      read_colours(web, theme_.web);
      web.read("highlight", theme_.web.highlight);
    });
    fields.finish();
  }

  Theme finish() {
    mistakes_.finish();
    for (std::size_t step = 0; step < type_count; ++step) theme_.type[step].family = family(uses_[step]);
    for (const Type type : {Type::title, Type::chapter, Type::heading, Type::subheading})
      style(type).role = frame::Role::heading;
    style(Type::label).role = frame::Role::label;
    style(Type::folio).role = frame::Role::folio;
    theme_.large_print = family(FontUse::large_print);
    theme_.grid.clue_font = family(FontUse::clues).regular;
    theme_.grid.digit_font = family(FontUse::digits).regular;
    theme_.grid.given_font = family(FontUse::digits).bold;
    return theme_;
  }

 private:
  const frame::Family& family(FontUse use) const { return families_[static_cast<int>(use)]; }
  frame::TextStyle& style(Type type) { return theme_.type[static_cast<int>(type)]; }

  void read_parent(const yaml::Node* extends) {
    const std::vector<std::string> ids = theme_ids();
    const std::optional<int> parent = extends != nullptr ? yaml::choice_of(*extends, ids, mistakes_) : std::nullopt;
    read(template_folder("themes") / ((parent ? ids[*parent] : "classic") + ".yaml"), true);
  }

  void read_font(const yaml::Node* node, frame::Font& font) {
    const std::optional<std::string> name = node != nullptr ? yaml::text_of(*node, mistakes_) : std::nullopt;
    if (!name) return;
    const std::filesystem::path ours = World::bundled() / "fonts" / *name;
    const auto exists = [&](const std::filesystem::path& path) { return world_.find(path) != World::Found::nothing; };
    const std::filesystem::path path = exists(folder_ / *name) ? folder_ / *name : ours;
    if (!exists(path)) {
      mistakes_.add(
          *node, "there is no font file called " + yaml::cited(*name),
          "put a .ttf or .otf file beside the theme and give its file name; a theme cannot name the system's fonts");
      return;
    }
    try {
      frame::Font& loaded = fonts_[path];
      if (!loaded) loaded = frame::load_font(world_, absolute(path).string());
      font = loaded;
    } catch (const Error& error) {
      mistakes_.add(*node, error);
    }
  }

  void read_family(Fields& fonts, const std::string& use, frame::Family& family) {
    const yaml::Node* node = fonts.node(use);
    if (node == nullptr) return;
    Fields faces(*node, mistakes_);
    const yaml::Node* regular = node->is_map() ? faces.node("regular") : node;
    read_font(regular, family.regular);
    if (regular != nullptr) family.bold = family.italic = family.regular;
    read_font(faces.node("bold"), family.bold);
    read_font(faces.node("italic"), family.italic);
    if (node->is_map()) faces.finish();
  }

  void read_style(Fields& fields, std::size_t step) {
    frame::TextStyle& text = theme_.type[step];
    fields.choose("font", uses_[step], {"text", "headings", "labels"});
    fields.choose("face", text.emphasis, {"regular", "bold", "italic"});
    fields.read("size", text.size, points(4), points(96));
    fields.read("leading", text.leading, 1, 3);
    fields.read("tracking", text.tracking, -0.1, 0.5);
    fields.read("capitals", text.capitals);
  }

  void read_sign(Fields& fields, const std::string& key, std::string& sign) {
    const yaml::Node* node = fields.node(key);
    if (node == nullptr) return;
    sign = yaml::text_of(*node, mistakes_).value_or(sign);
    if (sign.size() > 4 || sign.find_first_of("0123456789+- \n") != std::string::npos) {
      mistakes_.add(*node, yaml::cited(sign) + " cannot be told from the rest of a clue",
                    "use one sign, such as `x`, `/` or `\":\"`");
    }
  }

  void read_grid(Fields& fields, GridStyle& grid) {
    fields.read("thin", grid.thin, 0, 0.04);
    fields.read("heavy", grid.heavy, 0.02, 0.1);
    fields.read("border", grid.border, 0.02, 0.14);
    fields.read("corner", grid.corner, 0, 0.2);
    fields.read("clue", grid.clue, 0.15, 0.34);
    fields.read("digit", grid.digit, 0.35, 0.75);
    fields.choose("blocks", grid.blocks, {"grey", "shaded", "black", "hatched"});
    fields.read("block-tint", grid.block_tint, 0.1, 0.6);
    read_sign(fields, "multiply", grid.multiply_sign);
    read_sign(fields, "divide", grid.divide_sign);
  }

  template <class Colours>
  static void read_colours(Fields& fields, Colours& colours) {
    fields.read("background", colours.background);
    fields.read("text", colours.text);
    fields.read("accent", colours.accent);
  }

  World& world_;
  std::map<std::filesystem::path, frame::Font> fonts_;  // A theme names each several times.
  yaml::Mistakes mistakes_;
  Theme theme_;
  std::filesystem::path folder_;
  std::array<frame::Family, font_use_names.size()> families_{};
  std::array<FontUse, type_count> uses_{};
};

}  // namespace

std::vector<std::string> theme_ids() { return template_names("themes"); }

Theme load_theme(World& world, std::string_view name, const std::string& folder, const Place& place) {
  const std::vector<std::string> ids = theme_ids();
  ThemeReader reader(world);
  if (std::find(ids.begin(), ids.end(), folded(name)) != ids.end()) {
    reader.read(template_folder("themes") / (folded(name) + ".yaml"), true);
  } else {
    reader.read(own_template(world, "theme", name, folder, place), false);
  }
  return reader.finish();
}

}  // namespace cagepress::edition
