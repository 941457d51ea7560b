#pragma once

#include "judge/model/problem.hpp"
#include "judge/problem/reading/folder.hpp"

namespace judge {

bool is_header(const fs::path& file);
bool is_cpp(const PackageProgram& program);
bool mentions(const fs::path& file, std::initializer_list<std::string_view> words);  // any of them
bool mentions(const PackageProgram& program, std::initializer_list<std::string_view> words);

PackageProgram folder_program(const Folder& folder);

// One source file, with the headers that lie beside it.
PackageProgram file_program(const Folder& folder, const std::string& file);

// Each subfolder is a program, and so is each file but headers and documents. Sorted by name.
std::vector<PackageProgram> programs_in(const Folder& folder);

}  // namespace judge
