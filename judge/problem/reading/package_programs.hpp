#pragma once

#include "judge/model/problem.hpp"
#include "judge/problem/reading/folder.hpp"

namespace judge {

bool is_header(const fs::path& file);
bool is_cpp(const PackageProgram& program);

PackageProgram folder_program(const Folder& folder);

// One source file, with the headers that lie beside it.
PackageProgram file_program(const Folder& folder, const std::string& file);

// Each subfolder is a program, and so is each file but headers and documents. Sorted by name.
std::vector<PackageProgram> programs_in(const Folder& folder);

}  // namespace judge
