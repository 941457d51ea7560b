#pragma once

#include <optional>
#include <string>
#include <string_view>

// Puts the tools' messages into one plain sentence, in which "this" is the line that is shown beside it.
// A message that is not known here comes back in the tool's own words.
namespace judge {

std::optional<std::string> describe_arithmetic(std::string_view message);  // nothing for any other fault
std::string describe_undefined_behaviour(std::string_view message);
std::string describe_memory_error(std::string_view report);
std::string describe_abort(std::string_view errors);  // by what the C or C++ library printed last
std::optional<std::string> describe_warning(std::string_view message);
std::string describe_python_exception(std::string_view last_line);

std::optional<std::string> describe_wrap(std::string_view message);
std::string describe_exception(std::string_view message);  // as the verdict gives it

}  // namespace judge
