#pragma once

#include "cagepress/cagepress.hpp"
#include "puzzles/logic/solve.hpp"
#include "puzzles/notation/json.hpp"
#include "puzzles/select/gate.hpp"

namespace cagepress::api {

Grade public_grade(Kind kind, const logic::Grade& grade);
/// With `level` as its label, which for a Calcudoku with its own operations may differ from its grade.
Grade public_grade(const Verified& verified, Level level);

/// Adds `level`, `score` and `techniques`.
void add_grade(notation::JsonLine& line, const Grade& grade);

}  // namespace cagepress::api
