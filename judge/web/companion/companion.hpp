#pragma once

#include <functional>

#include "judge/web/companion/message.hpp"
#include "judge/web/http/http.hpp"

namespace judge::web {

// Where a problem has been put. The sender has no secret, so nothing is run and nothing replaced: a different
// problem of the same name gets a new id.
struct Place {
  std::string id;
  bool is_new = true;
};
using KeepProblem = std::function<Place(const CompanionMessage&)>;

// The first of ID, ID-2, ID-3 and so on that is free, or holds the same problem already.
Place place_for(const std::string& id, const std::function<bool(const std::string&)>& is_taken,
                const std::function<bool(const std::string&)>& holds_the_same);

// Adds the problem to the user's own.
Place import_message(const CompanionMessage& message);

// Takes one message at a time from the Competitive Companion extension.
Reply receive_problem(const std::string& text, const KeepProblem& keep);

}  // namespace judge::web
