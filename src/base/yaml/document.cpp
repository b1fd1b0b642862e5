#include "base/yaml/document.hpp"

#include <fmt/format.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/mark.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <sstream>
#include <utility>

#include "base/files/decode.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/yaml/source.hpp"

namespace cagepress::yaml {
namespace {

constexpr const char* unprintable = "this text holds a character that cannot be printed";

bool is_printable(std::string_view text) {
  const auto control = [](unsigned char c) { return (c < ' ' && c != '\n' && c != '\t') || c == 0x7F; };
  return files::is_utf8(text) && std::none_of(text.begin(), text.end(), control);
}

// Builds the tree from events. yaml-cpp's own tree follows aliases, hides repeated keys and loses `null`.
class TreeBuilder : public YAML::EventHandler {
 public:
  TreeBuilder(std::shared_ptr<const Source> source, Mistakes& mistakes, const RunsOn& runs_on)
      : source_(std::move(source)), mistakes_(mistakes), runs_on_(runs_on) {}

  Node take() { return std::exchange(root_, {}); }

  void OnDocumentStart(const YAML::Mark&) override {}
  void OnDocumentEnd() override {}
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t) override { refuse_anchor(mark); }
  void OnAnchor(const YAML::Mark& mark, const std::string&) override { refuse_anchor(mark); }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

  void OnSequenceStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t, YAML::EmitterStyle::value) override {
    open(Node::Type::list, mark);
  }

  void OnMapStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t, YAML::EmitterStyle::value) override {
    open(Node::Type::map, mark);
  }

  // The mark of a value that is really missing is that of the next token, which may be a key such as `nullable`.
  void OnNull(const YAML::Mark& mark, YAML::anchor_t) override {
    const std::string_view ahead = source_->mended().substr(mark_at(mark, 0).offset, 5);
    const std::string_view word = ahead.substr(0, ahead.find_first_of(" \n,]}"));
    if (lower_case(word) == "null") return OnScalar(mark, "", 0, std::string(word));
    attach({.mark = mark_at(mark, 1)});
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t, const std::string& value) override {
    const bool quoted = tag == "!";
    Node node{.type = Node::Type::text, .text = value, .mark = mark_at(mark, value.size() + (quoted ? 2 : 0))};
    node.keeps_lines = source_->mended().substr(node.mark.offset).starts_with('|');
    if (!is_printable(value)) {
      mistakes_.add(node, unprintable, "between double quotes, \\ starts an escape: use single quotes instead");
      node.text = "?";
    }
    attach(std::move(node));
  }

 private:
  struct Open {
    Node node;
    std::optional<Node> key{};
    std::map<std::string, Mark> seen{};
  };

  Mark mark_at(const YAML::Mark& mark, std::size_t length) const {
    return {source_, std::min<std::size_t>(std::max(mark.pos, 0), source_->mended().size()), length};
  }

  [[noreturn]] void refuse_anchor(const YAML::Mark& mark) const {
    throw Error(Failure::bad_input, "anchors and aliases (`&name`, `*name`) are not read",
                "write the value out, or put text that starts with & or * in quotes", mark_at(mark, 1).place());
  }

  void open(Node::Type type, const YAML::Mark& mark) {
    if (open_.size() >= limits::nesting) {
      throw Error(Failure::bad_input, fmt::format("this is nested past the limit of {} deep", limits::nesting), "",
                  mark_at(mark, 1).place());
    }
    open_.push_back({.node = {.type = type, .mark = mark_at(mark, 1)}});
  }

  void close() {
    Node node = std::move(open_.back().node);
    open_.pop_back();
    attach(std::move(node));
  }

  void attach(Node node) {
    if (open_.empty()) {
      root_ = std::move(node);
    } else if (Open& parent = open_.back(); parent.node.is_list()) {
      parent.node.children.push_back(std::move(node));
    } else if (!parent.key) {
      parent.key = std::move(node);
    } else {
      add_pair(parent, *std::exchange(parent.key, std::nullopt), std::move(node));
    }
  }

  bool run_on(Node& map, const Node& piece) const {
    if (!runs_on_ || map.children.empty() || !map.children.back().is_text()) return false;
    Node& last = map.children.back();
    const std::string_view text = source_->mended();
    const std::size_t before = text.find_last_not_of(" \n", piece.mark.offset - 1);
    const std::size_t after = text.find_first_not_of(" \n", piece.mark.offset + piece.mark.length);
    const bool bare = before < text.size() && text[before] == ',' && after < text.size() &&
                      (text[after] == ',' || text[after] == '}');
    if (!bare || !runs_on_(last.key, piece.text)) return false;
    last.text += (before + 1 == piece.mark.offset ? "," : ", ") + piece.text;
    return true;
  }

  void add_pair(Open& map, const Node& key, Node value) {
    if (key.is_text() && value.is_empty() && run_on(map.node, key)) return;
    if (!key.is_text()) return mistakes_.add(key, "a key is missing here", "write each setting as `key: value`");
    const auto [first, fresh] = map.seen.emplace(folded(key.text), key.mark);
    if (!fresh) {
      return mistakes_.add(key,
                           fmt::format("{} is already set on line {}", cited(key.text), first->second.place().line),
                           "keep one of the two");
    }
    value.key = key.text;
    value.key_mark = key.mark;
    if (value.is_empty()) value.mark = key.mark;
    map.node.children.push_back(std::move(value));
  }

  std::shared_ptr<const Source> source_;
  Mistakes& mistakes_;
  const RunsOn& runs_on_;
  std::vector<Open> open_;
  Node root_;
};

Diagnostic syntax_mistake(const YAML::Exception& fault, const Source& source) {
  const auto says = [&](std::string_view words) { return fault.msg.find(words) != std::string::npos; };
  const Place place = source.place(std::max(fault.mark.pos, 0), 1);
  if (says("escape") || says("hex number") || says("unicode")) {
    return {"between double quotes, \\ starts an escape", "use single quotes, or / in a path", place};
  }
  if (says("flow")) {
    return {"a comma or a closing bracket is missing here or just before",
            "a list is [a, b]; put text with commas, colons or brackets in quotes", place};
  }
  if (says("illegal map value")) {
    return {"this `:` is out of place",
            "line this key up with its neighbours, and check that the line above reads `key: value` with a space",
            place};
  }
  if (says("end of map") || says("end of sequence") || says("block entry")) {
    return {
        "this does not fit the lines above it",
        "check its indentation; if text starts with a quotation mark or a bracket, put single quotes around all of it",
        place};
  }
  if (says("alias") || says("anchor")) return {"YAML reserves * and & here", "put the text in quotes", place};
  return {"this is not valid YAML", "write each setting as `key: value`, with unusual text in quotes", place};
}

}  // namespace

Place Mark::place() const {
  if (elsewhere) return *elsewhere;
  return source ? source->place(offset, length) : Place{};
}

const Node* Node::find(std::string_view name) const {
  if (!is_map()) return nullptr;
  const std::string wanted = folded(name);
  for (const Node& child : children) {
    if (folded(child.key) == wanted) return &child;
  }
  return nullptr;
}

Node parse(std::string text, const std::string& file, Mistakes& mistakes, const RunsOn& runs_on,
           const IsParagraph& is_paragraph) {
  if (static_cast<std::int64_t>(text.size()) > 3 * limits::recipe_bytes) {  // Decoding may have trebled the bytes.
    throw Error(Failure::bad_input, "this file is past the limit of 1 MB", "", {file});
  }
  text = files::decode_text(std::move(text), file);
  Mended mended = mend(text, file, mistakes, is_paragraph);
  std::istringstream stream(mended.text);
  const auto source = std::make_shared<const Source>(file, std::move(text), std::move(mended));
  TreeBuilder builder(source, mistakes, runs_on);
  try {
    YAML::Parser parser(stream);
    parser.HandleNextDocument(builder);
    Node root = builder.take();
    if (!root.mark.source) root.mark = {source};
    // A stray comma yields empty documents for ever, so look no further than a closing `---`.
    for (int later = 0; parser.HandleNextDocument(builder); ++later) {
      const Node extra = builder.take();
      if (extra.is_empty() && later == 0) continue;
      throw Error(Failure::bad_input, "this is outside the document above it, so it would be ignored",
                  "remove any `---` or stray comma before it, and line it up with the first key", extra.place());
    }
    return root;
  } catch (const YAML::Exception& fault) {
    throw Error(Failure::bad_input, std::vector{syntax_mistake(fault, *source)});
  }
}

Node outside_value(std::string key, std::string text, Place place) {
  if (!is_printable(text)) throw Error(Failure::bad_input, unprintable, "", std::move(place));
  const Mark mark{.elsewhere = std::make_shared<const Place>(std::move(place))};
  const Node::Type type = trimmed(text).empty() ? Node::Type::empty : Node::Type::text;
  return {.type = type, .text = std::move(text), .key = std::move(key), .mark = mark, .key_mark = mark};
}

Node load(World& world, const std::filesystem::path& path, std::string_view what, Mistakes& mistakes) {
  return parse(world.text(path, limits::recipe_bytes, what), files::display_name(path), mistakes);
}

}  // namespace cagepress::yaml
