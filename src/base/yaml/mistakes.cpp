#include <fmt/format.h>

#include <algorithm>
#include <tuple>
#include <utility>

#include "base/yaml/document.hpp"

namespace cagepress::yaml {
namespace {

constexpr std::size_t most_of_a_sort = 50;

}  // namespace

void Mistakes::add(const Node& node, std::string message, std::string hint) {
  add({std::move(message), std::move(hint), node.place()});
}

void Mistakes::warn(const Node& node, std::string message, std::string hint) {
  add({std::move(message), std::move(hint), node.place(), true});
}

void Mistakes::add(const Error& error) {
  for (const Diagnostic& diagnostic : error.diagnostics()) add(diagnostic);
}

void Mistakes::add(const Node& node, const Error& error) {
  add(node, error.diagnostics().front().message, error.diagnostics().front().hint);
}

void Mistakes::add(Diagnostic diagnostic) {
  if (!diagnostic.warning) ++errors_;
  std::size_t of_its_sort = 0;
  for (const Diagnostic& known : diagnostics_) {
    const Place& place = diagnostic.place;
    if (known.place.line == place.line && known.place.file == place.file && known.message == diagnostic.message) return;
    if (known.warning == diagnostic.warning) ++of_its_sort;
  }
  if (of_its_sort < most_of_a_sort) diagnostics_.push_back(std::move(diagnostic));
}

std::vector<Diagnostic> Mistakes::finish(Failure failure) const {
  std::vector<Diagnostic> sorted = diagnostics_;
  std::ranges::stable_sort(sorted, {}, [](const Diagnostic& one) { return std::tie(one.place.file, one.place.line); });
  if (errors_ == 0) return sorted;
  const auto shown = std::count_if(sorted.begin(), sorted.end(), [](const Diagnostic& one) { return !one.warning; });
  if (static_cast<std::size_t>(shown) == most_of_a_sort) {
    sorted.push_back({fmt::format("only the first {} mistakes are shown", most_of_a_sort)});
  }
  throw Error(failure, std::move(sorted));
}

}  // namespace cagepress::yaml
