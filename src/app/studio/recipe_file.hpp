#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>

#include "app/api/json.hpp"
#include "app/api/workplace/folder.hpp"

namespace cagepress::studio {

/// A recipe on the disk, with the changes that can be undone. It forgets them when another program
/// changes the recipe or its lock, since to undo would then be to overwrite. One thread at a time.
class RecipeFile {
 public:
  RecipeFile(const api::Folder& folder, std::string name);

  const std::string& name() const { return name_; }
  /// Nothing if the file has gone. The text is then the last that it had.
  const std::optional<std::string>& bytes() const { return bytes_; }
  const std::string& text() const { return text_; }
  /// As `api::values_of` gives them.
  const api::Json& values() const { return *values_; }
  const std::string& version() const { return version_; }
  bool can_step(bool back) const { return !(back ? undo_ : redo_).empty(); }

  /// Reads the recipe again, and says whether it has changed.
  bool refresh();

  /// Saves in the same `run`, such as the letters of a word, are undone together. Throws Refused (507) if the disk will
  /// not take it, and then nothing has changed.
  void save(const std::string& text, const std::string& run);
  /// Undoes a step, or redoes one.
  void step(bool back);

  /// To be called before and after the studio itself may write the lock, so that it knows another program's change.
  void heed_lock();
  void accept_lock();
  /// Makes a step that leads back to this lock, or to none.
  void add_lock_step(std::optional<std::string> earlier);

 private:
  struct Step {
    bool of_lock = false;
    std::optional<std::string> bytes{};
  };

  void take(std::optional<std::string> bytes);
  void put(const std::string& name, const std::optional<std::string>& bytes) const;
  void remember(Step step);
  void forget();

  const api::Folder& folder_;
  std::string name_;
  std::optional<std::string> bytes_;
  std::string text_;
  std::shared_ptr<const api::Json> values_;
  std::string version_;
  std::string lock_version_;
  std::string run_;
  std::deque<Step> undo_;
  std::deque<Step> redo_;
};

/// Text with `\n` line ends, as it is saved over the bytes `model`.
std::string with_line_ends_of(const std::string& model, const std::string& text);

}  // namespace cagepress::studio
