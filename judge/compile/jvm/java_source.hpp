#pragma once

#include "judge/model/source.hpp"

namespace judge {

// The name that javac wants the file to have: that of its public class.
std::string java_file_name(const NamedFile& file);

}  // namespace judge
