#pragma once

#include "judge/model/contest/contest.hpp"

namespace judge {

// A page to print and cut up. The first account is the jury's, and gets a sheet of its own.
std::string password_slips(const std::string& address, const std::string& contest,
                           const std::vector<NewAccount>& accounts);

}  // namespace judge
