#include "judge/sandbox/sandbox.hpp"

#include <sched.h>

#include "judge/sandbox/confinement.hpp"

namespace judge {
namespace {

size_t usable_cores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

}  // namespace

Sandbox::Sandbox(size_t cores, bool confined)
    : pool_(std::make_shared<SlotPool>(cores == 0 ? usable_cores() : cores, confined)) {
  if (const auto obstacle = confinement_obstacle(); obstacle && confined) {
    throw JudgeError(
        "cannot confine programs on this machine: {}. Pass --unconfined to run code that you trust",
        *obstacle);
  }
}

Sandbox::~Sandbox() {
  if (tenant_ != nullptr) pool_->leave(*tenant_);
}

}  // namespace judge
