#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/yaml/extent.hpp"
#include "base/yaml/write.hpp"

namespace cagepress::yaml {

class Retyper;

/// The way to a node from the root: its position among the children at each step.
using Route = std::vector<std::size_t>;

Route operator/(Route route, std::size_t position);

/// Whether two values are the same, with their keys in the same order.
bool same_value(const Node& one, const Node& other);

/// The node or the extent at the end of a route, which must exist.
template <class Tree>
Tree& follow(Tree& root, const Route& route) {
  Tree* node = &root;
  for (const std::size_t position : route) node = &node->children.at(position);
  return *node;
}

/// Changes a document as a careful person would: comments, blank lines, indentation and brackets stay as they are.
/// Each change is read back, and if no way of typing it gives exactly the tree that was meant, it throws Error and
/// leaves the text as it was. Routes and positions must exist.
class Editor {
 public:
  /// How the text is read: `parse`, with whatever its sort of file adds.
  using Reader = std::function<Node(const std::string& text)>;

  /// Throws as `read` does. A text with nothing in it is an empty map.
  Editor(std::string text, Reader read);

  const std::string& text() const { return now_.text; }
  const Node& root() const { return now_.root; }
  const Extent& extent() const { return now_.survey.root; }
  bool has_comments(const Route& route) const;

  /// Of any value but the root. The comments within the old one go with it.
  void replace(const Route& route, Node value);
  /// The same for a value that holds what the old one did, whose comments stay.
  void reshape(const Route& route, Node value);
  /// For a map, `value` has its key.
  void insert(const Route& parent, std::size_t position, Node value);
  void remove(const Route& parent, std::size_t position);
  void move(const Route& list, std::size_t from, std::size_t to);
  void rename(const Route& route, const std::string& key);

 private:
  struct Version {
    std::string text{};
    Node root{};
    Survey survey{};
  };

  using Keystrokes = std::function<std::optional<std::string>(const Retyper&, const Style&)>;

  Version version_of(std::string text) const;
  Style style_like(const Extent* model, const Node& value) const;
  void put(const Route& route, Node value, bool keep_comments);
  void change(const Node& wanted, Route around, const Style& style, const Keystrokes& keystrokes);
  bool accept(const Node& wanted, std::optional<std::string> text);

  Reader read_;
  Version now_;
};

}  // namespace cagepress::yaml
