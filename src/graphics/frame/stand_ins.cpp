#include "graphics/frame/stand_ins.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <utility>

#include "base/stop.hpp"
#include "base/text.hpp"
#include "cagepress/error.hpp"
#include "graphics/frame/face.hpp"
#include "graphics/frame/font_search.hpp"
#include "graphics/frame/script_words.hpp"

namespace cagepress::frame {
namespace {

// A control has no shape, and a private character has a different one in every font.
bool means_the_same_everywhere(char32_t letter) {
  const GUnicodeType type = g_unichar_type(letter);
  return type != G_UNICODE_CONTROL && type != G_UNICODE_PRIVATE_USE;
}

// A text on its way to the page.
struct Loan {
  struct Word : ScriptWord {
    Font font{};  // Null for the text's own.
  };

  const Stretch& text;
  StandIns::Unfound unfound;
  std::u32string letters = code_points_of(text.text);
  std::vector<bool> admitted = std::vector<bool>(letters.size());  // For each letter.
  std::string_view region{};
  std::vector<Word> words{};
  Font last{};  // To stand in.

  std::u32string_view letters_of(const ScriptWord& word) const {
    return std::u32string_view(letters).substr(word.start, word.size);
  }

  [[noreturn]] void refuse(const ScriptWord& word) const {
    const std::size_t at = utf8_of(letters.substr(0, word.start + first_lacking(*text.font, letters_of(word)))).size();
    throw Error(Failure::bad_input,
                lack_of_character(text.text, at, text.font) + ", and no installed font that may be embedded has it",
                fmt::format("install one that does, such as the package `{}` on Debian or Ubuntu, or leave that "
                            "character out",
                            package_for(word.script)));
  }

  std::vector<Stretch> stretches() const {
    std::vector<Stretch> all;
    for (const Word& word : words) {
      const Font& font = word.font ? word.font : text.font;
      if (all.empty() || all.back().font != font) all.push_back({.font = font, .borrowed = word.font != nullptr});
      all.back().text += utf8_of(letters_of(word));
    }
    return all;
  }
};

}  // namespace

class StandIns::Lender {
 public:
  explicit Lender(std::function<Wording()> wording) : wording_(std::move(wording)) {}

  void admit(std::u32string_view text) {
    const std::scoped_lock lock(mutex_);
    for (const std::u32string_view phrase : phrases_in(text)) admitted_.emplace(phrase);
  }

  std::vector<Stretch> cover(const Stretch& text, Unfound unfound) {
    const std::scoped_lock lock(mutex_);
    if (!own_) {
      const Wording wording = wording_();
      own_.emplace(wording.sentences);
      language_ = wording.tag;
    }
    Loan loan{text, unfound};
    loan.region = han_region_of(loan.letters, language_);
    for (const std::u32string_view phrase : phrases_in(loan.letters)) {
      if (is_users(phrase))
        std::fill_n(loan.admitted.begin() + (phrase.data() - loan.letters.data()), phrase.size(), true);
    }
    for (const ScriptWord& word : words_in(loan.letters)) add(loan, word);
    keep_names_whole(loan);
    return loan.stretches();
  }

  std::vector<std::string> notes() {
    const std::scoped_lock lock(mutex_);
    std::vector<std::string> notes;
    notes.reserve(first_words_.size());
    for (const auto& [family, word] : first_words_)
      notes.push_back(fmt::format("The theme's fonts cannot print `{}`, so such text is set in {}.", word, family));
    return notes;
  }

 private:
  bool is_users(std::u32string_view phrase) const {
    while (!admitted_.contains(phrase)) {
      const std::size_t space = phrase.find(U' ');
      if (space == std::u32string_view::npos || !admitted_.contains(phrase.substr(0, space))) return false;
      phrase.remove_prefix(space + 1);
    }
    return true;
  }

  bool may_borrow(const Loan& loan, const ScriptWord& word) const {
    for (std::size_t at = word.start; at < word.start + word.size; ++at) {
      if (!means_the_same_everywhere(loan.letters[at]) || (!loan.admitted[at] && own_->hold(loan.letters, at)))
        return false;
    }
    return true;
  }

  // Punctuation goes with the words before it.
  Font font_for(const Loan& loan, const ScriptWord& word) {
    const std::u32string_view letters = loan.letters_of(word);
    if (word.script == G_UNICODE_SCRIPT_COMMON && loan.last && can_print(*loan.last, letters)) return loan.last;
    return search_.find({letters, word.script, loan.region}, loan.text.font);
  }

  void add(Loan& loan, const ScriptWord& word) {
    constexpr std::size_t most_quoted = 16;
    stop_if_asked();
    const std::u32string_view letters = loan.letters_of(word);
    if (can_print(*loan.text.font, letters)) return loan.words.push_back({word});
    const bool allowed = may_borrow(loan, word);
    if (const Font font = allowed ? font_for(loan, word) : nullptr) {
      first_words_.try_emplace(family_of(font), utf8_of(letters.substr(0, most_quoted)));
      loan.last = font;
      return loan.words.push_back({word, font});
    }
    // A patchwork is better than a refusal, and in a script without spaces a name may run on into our sentence.
    const std::vector<ScriptWord> parts = words_in(letters, true);
    if (parts.size() > 1) {
      for (const ScriptWord& part : parts) add(loan, {word.start + part.start, part.size, word.script});
    } else if (allowed && loan.unfound == Unfound::refuse) {
      loan.refuse(word);
    } else {
      loan.words.push_back({word});
    }
  }

  // Words with capitals, side by side, are a name, and all follow the one that needs another font.
  void keep_names_whole(Loan& loan) const {
    const auto follow = [&](Loan::Word& word, const Loan::Word& between, const Loan::Word& leader) {
      const auto named = [&](const Loan::Word& one) { return g_unichar_isupper(loan.letters[one.start]) != FALSE; };
      const std::u32string_view joint = loan.letters_of(between);
      if (leader.font && !word.font && (joint == U" " || joint == U"-") && word.script == leader.script &&
          named(word) && named(leader) && may_borrow(loan, word) && can_print(*leader.font, loan.letters_of(word)))
        word.font = leader.font;
    };
    std::vector<Loan::Word>& words = loan.words;
    for (std::size_t i = 2; i < words.size(); ++i) follow(words[i], words[i - 1], words[i - 2]);
    for (std::size_t i = words.size(); i > 2; --i) follow(words[i - 3], words[i - 2], words[i - 1]);
  }

  std::mutex mutex_;
  std::function<Wording()> wording_;
  std::string language_;
  std::optional<OwnWords> own_;
  std::set<std::u32string, std::less<>> admitted_;
  FontSearch search_;
  std::map<std::string, std::string> first_words_;  // By the family that stood in.
};

StandIns::StandIns(std::function<Wording()> wording) : lender_(std::make_unique<Lender>(std::move(wording))) {}

StandIns::~StandIns() = default;

void StandIns::admit(std::string_view users_text) {
  if (g_utf8_validate(users_text.data(), std::ssize(users_text), nullptr) == FALSE) return;
  lender_->admit(code_points_of(users_text));
  lender_->admit(code_points_of(in_capitals(users_text)));
}

void StandIns::admit_title(std::string_view users_text) {
  for (const std::string_view word : split(users_text, ' ')) admit(word);
}

std::vector<Stretch> StandIns::cover(const Stretch& text, Unfound unfound) {
  if (g_utf8_validate(text.text.data(), std::ssize(text.text), nullptr) == FALSE) return {text};
  const Stretch dashed{with_own_dashes(text.text, text.font), text.font};
  const std::u32string letters = code_points_of(dashed.text);
  if (std::ranges::all_of(letters, [&](char32_t letter) { return letter < ' ' || has_glyph(*text.font, letter); }))
    return {text};
  return lender_->cover(dashed, unfound);
}

std::vector<std::string> StandIns::notes() const { return lender_->notes(); }

}  // namespace cagepress::frame
