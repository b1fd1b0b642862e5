#include "graphics/edition/fields.hpp"

#include <fmt/format.h>

#include "base/files/world.hpp"
#include "graphics/edition/paper.hpp"

namespace cagepress::edition {
namespace {

template <class Value, class Parse>
void read_parsed(const yaml::Node* node, Value& value, Parse parse, std::string_view what, const std::string& hint,
                 yaml::Mistakes& mistakes) {
  const std::optional<std::string> text = node != nullptr ? yaml::text_of(*node, mistakes) : std::nullopt;
  if (!text) return;
  if (const std::optional<Value> parsed = parse(*text)) {
    value = *parsed;
  } else {
    mistakes.add(*node, fmt::format("{} is not {}", yaml::cited(*text), what), hint);
  }
}

}  // namespace

const yaml::Node* Fields::node(const std::string& key) {
  known_.push_back(key);
  return map_.is_map() ? map_.find(key) : nullptr;
}

void Fields::read(const std::string& key, std::string& text) {
  if (const yaml::Node* value = node(key)) text = yaml::text_of(*value, mistakes_).value_or(text);
}

void Fields::read(const std::string& key, bool& flag) {
  if (const yaml::Node* value = node(key)) flag = yaml::flag_of(*value, mistakes_).value_or(flag);
}

void Fields::read(const std::string& key, int& count) {
  if (const yaml::Node* value = node(key))
    count = static_cast<int>(yaml::whole_of(*value, 0, 100'000, mistakes_).value_or(count));
}

void Fields::read(const std::string& key, Extent& paper) {
  read_parsed(node(key), paper, parse_paper, "a size of paper", "write it like `a4` or `6x9in`", mistakes_);
}

void Fields::read(const std::string& key, frame::Colour& colour) {
  read_parsed(node(key), colour, frame::parse_colour, "a colour",
              "write it like `\"#1d3557\"`, `navy` or `cmyk(90 60 0 30)`", mistakes_);
}

void Fields::read(const std::string& key, Length& length, Length low, Length high) {
  const yaml::Node* value = node(key);
  const std::optional<Length> given = value != nullptr ? yaml::length_of(*value, mistakes_) : std::nullopt;
  if (!given) return;
  if (*given < low || *given > high) {
    mistakes_.add(*value, fmt::format("`{}` must be from {:g}pt to {:g}pt", key, low.pt, high.pt));
  } else {
    length = *given;
  }
}

void Fields::read(const std::string& key, double& number, double low, double high) {
  if (const yaml::Node* value = node(key)) number = yaml::decimal_of(*value, low, high, mistakes_).value_or(number);
}

void Fields::within(const std::string& key, const std::function<void(Fields&)>& reader) {
  if (const yaml::Node* value = node(key)) {
    Fields inner(*value, mistakes_);
    reader(inner);
    inner.finish();
  }
}

void Fields::each(const std::string& key, const std::function<void(Fields&)>& reader) {
  const yaml::Node* list = node(key);
  if (list == nullptr) return;
  for (const yaml::Node* item : yaml::items_of(*list)) {
    Fields inner(*item, mistakes_);
    reader(inner);
    inner.finish();
  }
}

void Fields::finish() {
  if (!map_.is_empty()) yaml::check_keys(map_, known_, mistakes_);
}

std::filesystem::path template_folder(std::string_view sort) { return World::bundled() / "templates" / sort; }

std::vector<std::string> template_names(std::string_view sort) {
  std::vector<std::string> names;
  for (const std::filesystem::path& path : World().list(template_folder(sort))) {
    if (path.extension() == ".yaml") names.push_back(path.stem().string());
  }
  return names;
}

}  // namespace cagepress::edition
