#include "judge/task/task_types.hpp"

#include "judge/model/error.hpp"

namespace judge {

// The build lists the files in types/.
#define TASK_TYPE(name) extern const TaskType name##_task;
#include "task_types.inc"
#undef TASK_TYPE

const TaskType& task_type(std::string_view name) {
#define TASK_TYPE(type) \
  if (type##_task.name == name) return type##_task;
#include "task_types.inc"
#undef TASK_TYPE
  throw JudgeError("there is no task type {}", name);
}

}  // namespace judge
