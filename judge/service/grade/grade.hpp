#pragma once

#include "judge/service/grade/class_work.hpp"
#include "judge/service/submit.hpp"

namespace judge {

// Judges a class's work, several submissions at a time. Work that already has a current verdict
// keeps it, so an interrupted run resumes. Of two files for one problem, the better counts.
GradeBook grade(ClassWork work, Store& store, Sandbox& sandbox, const EventSink& events);

}  // namespace judge
