#pragma once

#include "judge/assist/explain/profile/profile.hpp"

namespace judge {

// The usual cause of slowness that this moment shows, if any, as what "this" line does.
std::string usual_cause(const Moment& moment, const Profile& profile);

}  // namespace judge
