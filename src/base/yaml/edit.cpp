#include "base/yaml/edit.hpp"

#include <algorithm>
#include <utility>

#include "base/files/decode.hpp"
#include "base/text.hpp"
#include "base/yaml/retype.hpp"

namespace cagepress::yaml {
namespace {

auto child_at(Node& parent, std::size_t position) {
  return parent.children.begin() + static_cast<std::ptrdiff_t>(std::min(position, parent.children.size()));
}

Route parent_of(const Route& route) { return {route.begin(), route.end() - 1}; }

// From the last list and the last map that stand under a key.
void learn_indents(std::string_view text, const Node& node, const Extent& extent, Style& style) {
  constexpr std::size_t deepest = 8;
  if (extent.form != Extent::Form::block) return;
  const std::size_t indent = column_at(text, extent.start) - column_at(text, extent.lead);
  if (!node.key.empty() && indent <= deepest) {
    if (node.is_list()) style.list_indent = indent;
    if (indent > 0) style.map_indent = indent;
  }
  for (std::size_t i = 0; i < node.children.size(); ++i)
    learn_indents(text, node.children[i], extent.children[i], style);
}

// Text under `|` takes in the indented comments that come to stand after it, and under `|+` the blank lines. This parts
// them again, from the end of the file backwards so that the offsets hold.
void part_from_lines(std::string& text, const Node& wanted, const Node& read, const Extent& extent) {
  for (std::size_t i = std::min(wanted.children.size(), read.children.size()); i-- > 0;)
    part_from_lines(text, wanted.children[i], read.children[i], extent.children[i]);
  if (extent.form != Extent::Form::lines || wanted.text == read.text) return;
  const std::size_t end = line_end(text, end_of_words(text, line_end(text, extent.start), wanted.text));
  const std::size_t breaks = wanted.text.size() - (wanted.text.find_last_not_of('\n') + 1);
  const std::size_t next =
      line_start(text, std::min(text.find_first_not_of(" \n", std::max(end, extent.end)), text.size()));
  if (end > extent.end || next < end) return;
  std::string after(std::max<std::size_t>(breaks, 1), '\n');
  for (const std::string_view line : split(std::string_view(text).substr(end, extent.end - end), '\n')) {
    if (!trimmed(line).empty()) after.append(column_at(text, extent.lead), ' ').append(trimmed(line)).append("\n");
  }
  text.replace(end, next - end, after);
}

}  // namespace

Route operator/(Route route, std::size_t position) {
  route.push_back(position);
  return route;
}

bool same_value(const Node& one, const Node& other) {
  const auto same_entry = [](const Node& a, const Node& b) { return a.key == b.key && same_value(a, b); };
  return one.type == other.type && one.text == other.text &&
         std::ranges::equal(one.children, other.children, same_entry);
}

Editor::Editor(std::string text, Reader read) : read_(std::move(read)) {
  text = files::decode_text(std::move(text), "");
  if (!text.empty() && !text.ends_with('\n')) text += '\n';
  now_ = version_of(std::move(text));
}

Editor::Version Editor::version_of(std::string text) const {
  Version version{.text = std::move(text)};
  version.root = read_(version.text);
  version.survey = survey(version.root);
  if (version.root.is_empty()) version.root.type = Node::Type::map;
  return version;
}

bool Editor::has_comments(const Route& route) const {
  const Extent& extent = follow(now_.survey.root, route);
  const auto first = std::ranges::lower_bound(now_.survey.comments, extent.opened);
  return first != now_.survey.comments.end() && *first < line_end(now_.text, extent.end);
}

// A list or a map takes the shape of the one that it replaces, or stands beside.
Style Editor::style_like(const Extent* model, const Node& value) const {
  Style style;
  learn_indents(now_.text, now_.root, now_.survey.root, style);
  if (model == nullptr || model->children.empty()) return style;
  const bool is_map = model->children.front().key_end > model->children.front().lead;
  if (is_map != value.is_map()) return style;
  if (model->form == Extent::Form::block) style.shape = Style::Shape::block;
  if (model->form == Extent::Form::brackets && is_map) style.shape = Style::Shape::brackets;
  return style;
}

void Editor::replace(const Route& route, Node value) { put(route, std::move(value), false); }

void Editor::reshape(const Route& route, Node value) { put(route, std::move(value), true); }

void Editor::put(const Route& route, Node value, bool keep_comments) {
  Node wanted = now_.root;
  Node& node = follow(wanted, route);
  value.key = node.key;
  node = std::move(value);
  const Extent& old = follow(now_.survey.root, route);
  change(wanted, parent_of(route), style_like(&old, node),
         [&](const Retyper& retyper, const Style& style) { return retyper.replace(old, node, style, keep_comments); });
}

void Editor::insert(const Route& parent, std::size_t position, Node value) {
  Node wanted = now_.root;
  Node& node = follow(wanted, parent);
  if (node.is_list()) value.key.clear();
  const Node& added = *node.children.insert(child_at(node, position), std::move(value));
  if (node.children.size() == 1 && !parent.empty()) return reshape(parent, node);
  const Extent& extent = follow(now_.survey.root, parent);
  const bool has_model = !extent.children.empty() && (node.is_list() || !parent.empty());
  const Extent* model = has_model ? &extent.children.at(position == 0 ? 0 : position - 1) : nullptr;
  change(wanted, parent, style_like(model, added),
         [&](const Retyper& retyper, const Style& style) { return retyper.insert(extent, position, added, style); });
}

void Editor::remove(const Route& parent, std::size_t position) {
  Node wanted = now_.root;
  Node& node = follow(wanted, parent);
  node.children.erase(child_at(node, position));
  if (node.children.empty() && !parent.empty()) return replace(parent, node);
  const Extent& extent = follow(now_.survey.root, parent);
  change(wanted, parent, {}, [&](const Retyper& retyper, const Style&) { return retyper.remove(extent, position); });
}

void Editor::move(const Route& list, std::size_t from, std::size_t to) {
  if (from == to) return;
  Node wanted = now_.root;
  Node& node = follow(wanted, list);
  Node moved = std::move(node.children.at(from));
  node.children.erase(child_at(node, from));
  node.children.insert(child_at(node, to), std::move(moved));
  const Extent& extent = follow(now_.survey.root, list);
  change(wanted, list, {}, [&](const Retyper& retyper, const Style&) { return retyper.move(extent, from, to); });
}

void Editor::rename(const Route& route, const std::string& key) {
  Node wanted = now_.root;
  follow(wanted, route).key = key;
  const Extent& extent = follow(now_.survey.root, route);
  change(wanted, parent_of(route), {},
         [&](const Retyper& retyper, const Style& style) { return retyper.rename(extent, key, style); });
}

// Where the keystrokes cannot be made, as for several lines between brackets, the value `around` them is typed again.
// If all that is misread, it tries with every text in quotes, and then between brackets too.
void Editor::change(const Node& wanted, Route around, const Style& style, const Keystrokes& keystrokes) {
  const Retyper retyper(now_.text, now_.survey);
  const auto retype_around = [&](const Style& manner) {
    Route route = around;
    while (!route.empty() && follow(now_.survey.root, route).in_brackets) route.pop_back();
    if (route.empty()) return false;
    const Extent& old = follow(now_.survey.root, route);
    Style outer = style_like(&old, follow(wanted, route));
    outer.all_quoted = manner.all_quoted;
    if (manner.all_quoted) outer.shape = manner.shape;
    return accept(wanted, retyper.replace(old, follow(wanted, route), outer, true));
  };
  std::vector<Style> styles(3, style);
  styles[1].all_quoted = styles[2].all_quoted = true;
  styles[2].shape = Style::Shape::brackets;
  std::optional<std::string> plainly = keystrokes(retyper, style);
  if (plainly ? accept(wanted, std::move(plainly)) : retype_around(style)) return;
  if (accept(wanted, keystrokes(retyper, styles[1])) || accept(wanted, keystrokes(retyper, styles[2]))) return;
  if (std::ranges::any_of(styles, retype_around)) return;
  throw Error(Failure::bad_input, "this change cannot be made without changing how the rest of the text reads",
              "make it in the text itself");
}

bool Editor::accept(const Node& wanted, std::optional<std::string> text) {
  if (!text) return false;
  try {
    Version version = version_of(std::move(*text));
    if (!same_value(version.root, wanted)) {
      part_from_lines(version.text, wanted, version.root, version.survey.root);
      version = version_of(std::move(version.text));
      if (!same_value(version.root, wanted)) return false;
    }
    now_ = std::move(version);
    return true;
  } catch (const Error&) {
    return false;
  }
}

}  // namespace cagepress::yaml
