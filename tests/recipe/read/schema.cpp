// Makes templates/recipe.schema.json from the table of keys.
#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>

#include "base/limits.hpp"
#include "recipe/read/keys.hpp"
#include "support/catch.hpp"
#include "support/world.hpp"

namespace cagepress::recipe {
namespace {

using Schema = nlohmann::ordered_json;

Schema of_types(const std::vector<std::string>& types) {
  Schema schema;
  schema["type"] = types.size() == 1 ? Schema(types.front()) : Schema(types);
  return schema;
}

Schema any_of(const std::vector<Schema>& forms) {
  Schema schema;
  schema["anyOf"] = forms;
  return schema;
}

Schema one_word_of(const std::vector<std::string>& words) {
  Schema schema;
  schema["enum"] = words;
  return schema;
}

Schema list_of(Schema item) {
  Schema schema = of_types({"array"});
  schema["items"] = std::move(item);
  return schema;
}

Schema reference(const std::string& name) {
  Schema schema;
  schema["$ref"] = "#/definitions/" + name;
  return schema;
}

Schema any_text() { return of_types({"string", "number"}); }

// Editors offer the choices, and accept other text too.
Schema usually(const Key& key) {
  return key.choices.empty() ? any_text() : any_of({one_word_of(choices_of(key)), any_text()});
}

Schema form_of(const Key& key) {
  switch (key.type) {
    case KeyType::text: return any_text();
    case KeyType::prose: return reference("prose");
    case KeyType::flag: return reference("flag");
    case KeyType::number: return of_types({"integer"});
    case KeyType::length: return of_types({"string"});
    case KeyType::choice: return one_word_of(choices_of(key));
    case KeyType::open_choice: return usually(key);
    case KeyType::list: return any_of({usually(key), list_of(usually(key))});
    case KeyType::page: return any_of({reference("prose"), reference("page")});
    case KeyType::cover: return any_of({reference("flag"), of_types({"null"}), reference("cover")});
    case KeyType::margins: return any_of({one_word_of(choices_of(key)), of_types({"string"}), reference("margins")});
    case KeyType::chapters: return list_of(reference("chapter"));
    case KeyType::puzzles: return list_of(any_of({any_text(), reference("puzzle")}));
    case KeyType::special: return {{"type", "object"}, {"additionalProperties", reference("special")}};
    case KeyType::pupils: return any_of({any_text(), list_of(any_of({any_text(), reference("pupil")}))});
  }
  return {};
}

Schema map_of(unsigned scopes) {
  Schema schema = of_types({"object"});
  schema["additionalProperties"] = false;
  for (const Key& key : all_keys()) {
    if ((key.scopes & scopes) == 0) continue;
    Schema form = form_of(key);
    if (follows_weekday(key) && (scopes & (in_column | in_issue)) != 0) {
      Schema by_day = of_types({"object"});
      by_day["additionalProperties"] = form;
      form = any_of({form, by_day});
    }
    // In draft 7, a description beside `$ref` is ignored.
    if (form.contains("$ref")) form = any_of({form});
    form["description"] = description_of(key);
    // A book and a column may mean different things by one key.
    Schema& property = schema["properties"][std::string(key.name)];
    property = property.is_null() ? std::move(form) : any_of({property, form});
  }
  return schema;
}

std::string json_schema() {
  Schema schema;
  schema["$schema"] = "http://json-schema.org/draft-07/schema#";
  schema["title"] = "cagepress recipe";
  schema.update(map_of(in_book | in_column | in_worksheets));
  Schema& definitions = schema["definitions"];
  definitions["flag"] = any_of({one_word_of({"yes", "no"}), of_types({"boolean"})});
  definitions["prose"] = any_of({any_text(), list_of(any_text())});
  definitions["page"] = map_of(in_page);
  definitions["cover"] = map_of(in_cover);
  definitions["margins"] = map_of(in_margins);
  definitions["chapter"] = map_of(in_chapter);
  definitions["puzzle"] = map_of(in_issue);
  definitions["special"] = map_of(in_special);
  definitions["pupil"] = map_of(in_pupil);
  return schema.dump(2) + "\n";
}

}  // namespace

TEST_CASE("the shipped schema is the key table's") {
  const std::string shipped = testing::disk().text("templates/recipe.schema.json", limits::recipe_bytes, "schema");
  if (shipped != json_schema()) {
    const std::filesystem::path current = std::filesystem::temp_directory_path() / "recipe.schema.json";
    std::ofstream(current, std::ios::binary) << json_schema();
    FAIL("replace templates/recipe.schema.json with " << current.string());
  }
  CHECK(testing::has(shipped, "\"max-clue\""));
}

}  // namespace cagepress::recipe
