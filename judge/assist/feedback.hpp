#pragma once

#include "db/store.hpp"
#include "judge/model/event.hpp"
#include "judge/model/grade_book.hpp"
#include "judge/sandbox/sandbox.hpp"

namespace judge {

// Gives each failed result in the book its diagnosis, unless it has one. One that cannot be explained stays
// as it is.
void explain_class(GradeBook& book, Store& store, Sandbox& sandbox, const EventSink& events);

// A person's results in full, as they may see them.
std::vector<Record> feedback_for(const GradeBook::Row& row, Store& store);

}  // namespace judge
