#pragma once

#include "grading/collect/collection.h"
#include "grading/store/result_store.h"
#include "model/class_result.h"

namespace judge {

/// Those whose solutions to the problem are suspiciously alike. They come
/// from the store if nobody's code has changed.
Similarities find_similarities(const Collection& collection, size_t problem,
                               const std::vector<StudentResult>& students, const ResultStore& store,
                               int jobs);

} // namespace judge
