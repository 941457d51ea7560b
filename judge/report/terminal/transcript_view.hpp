#pragma once

#include "judge/model/transcript.hpp"
#include "judge/report/terminal/style.hpp"

namespace judge {

// Each line beside its writer's name. Of more than `most_lines`, the first few and the last.
void write_transcript(Page& page, const std::string& label, const Transcript& transcript,
                      size_t most_lines = SIZE_MAX);

}  // namespace judge
