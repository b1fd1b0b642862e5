#pragma once

#include <string>
#include <vector>

#include "words/explain/arithmetic.hpp"
#include "words/explain/names.hpp"

/// The wording of each sort of facts. Each gives whole sentences that end in the step's conclusion.
namespace cagepress::words {

/// More combinations than this are not worth a reader's time.
inline constexpr std::size_t most_combinations_shown = 6;

std::string reason_for(const Names& names, const Step& step, const Combinations& facts);
std::string reason_for(const Names& names, const Step& step, const Overlap& facts);
std::string reason_for(const Names& names, const Step& step, const WipeOut& facts);
std::string reason_for(const Names& names, const Step& step, const Sum& facts);
std::string reason_for(const Names& names, const Step& step, const PossibleTotals& facts);
std::string reason_for(const Names& names, const Step& step, std::monostate facts);
std::string reason_for(const Names& names, const Step& step, const InHouse& facts);
std::string reason_for(const Names& names, const Step& step, const Locked& facts);
std::string reason_for(const Names& names, const Step& step, const Subset& facts);
std::string reason_for(const Names& names, const Step& step, const Fish& facts);
std::string reason_for(const Names& names, const Step& step, const Wing& facts);
std::string reason_for(const Names& names, const Step& step, const WhatIf& facts);

bool is_naked_subset(Technique technique);

/// The digits that occur in any of `list`.
Digits digits_in(const std::vector<Combination>& list);

/// The step's conclusion, as "keep only" the digits of `fits` where that is shorter and says it all.
std::string conclusion_from(const Names& names, const Step& step, const std::vector<Combination>& fits);

/// How the step's removals follow from a target, by its living and dead combinations or else digit by digit.
std::string reasons_to_remove(const Names& names, const Step& step, const Target& target,
                              const std::vector<Combination>& fits, const std::vector<Combination>& dead = {});

/// The arithmetic of a sum, as far as the total of its open cells.
std::string sum_working(const Names& names, const Sum& sum);

}  // namespace cagepress::words
