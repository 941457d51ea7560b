#pragma once

#include "judge/web/contest/routes.hpp"

namespace judge::web {

// Takes a submission as the Contest API, DOMjudge's client or the contest's own page sends it.
Reply post_submission(const Call& call);

}  // namespace judge::web
