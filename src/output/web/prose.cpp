#include "output/web/prose.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace cagepress::web {
namespace {

using recipe::Passage;

Json element(const char* tag) { return Json::array({tag}); }

Json worded(const char* tag, const recipe::Words& words) {
  Json json = element(tag);
  for (const frame::Span& span : words) {
    const char* stress = span.emphasis == frame::Emphasis::bold ? "b" : "i";
    json.push_back(span.emphasis == frame::Emphasis::regular ? Json(span.text) : Json::array({stress, span.text}));
  }
  return json;
}

Json picture_json(const recipe::Illustration& picture, Pictures& pictures) {
  if (!picture.image) return Json::array({"p", picture.caption});
  return Json::array({"p", add_picture(pictures, *picture.image), picture.caption});
}

Json rows_json(std::span<const recipe::TableRow> rows, Pictures& pictures) {
  Json table = element("table");
  for (const recipe::TableRow& row : rows) {
    Json cells = element("tr");
    for (const recipe::TableRow::Cell& cell : row.cells) {
      cells.push_back(worded(&row == &rows.front() ? "th" : "td", cell.words));
      for (const recipe::Illustration& picture : cell.pictures) cells.back().push_back(picture_json(picture, pictures));
    }
    table.push_back(std::move(cells));
  }
  return table;
}

Json passage_json(const Passage& passage, Pictures& pictures) {
  switch (passage.form) {
    case Passage::Form::paragraph: return worded("p", passage.words);
    case Passage::Form::heading: return worded("h3", passage.words);
    case Passage::Form::code: return worded("pre", passage.words);
    case Passage::Form::rule: return element("hr");
    case Passage::Form::picture: return picture_json(passage.picture, pictures);
    case Passage::Form::table: break;
  }
  return rows_json(passage.rows, pictures);
}

}  // namespace

Json prose_json(const recipe::Prose& prose, Pictures& pictures) {
  Json elements = Json::array();
  std::span<const recipe::Nest> open;
  for (const Passage& passage : prose.passages) {
    const auto fresh = std::ranges::mismatch(passage.nests, open, {}, &recipe::Nest::id, &recipe::Nest::id).in1;
    Json* parent = &elements;
    for (auto nest = passage.nests.begin(); nest != passage.nests.end(); ++nest) {
      const bool quoted = nest->label.empty();
      if (nest >= fresh) parent->push_back(element(quoted ? "blockquote" : "ul"));
      parent = &parent->back();
      if (quoted) continue;
      // An item keeps the number or bullet that it has in print.
      if (nest->opens) parent->push_back(Json::array({"li", Json::array({"span", nest->label}), element("div")}));
      parent = &parent->back().back();
    }
    parent->push_back(passage_json(passage, pictures));
    open = passage.nests;
  }
  return elements;
}

}  // namespace cagepress::web
