#pragma once

#include "judge/model/task_type.hpp"

namespace judge {

const TaskType& task_type(std::string_view name);

}  // namespace judge
