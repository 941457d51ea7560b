#pragma once

#include "judge/model/contest/contest.hpp"

namespace judge {

// A contest's folder, whose files are those of the ICPC's Contest Package format.
struct ContestFolder {
  Contest contest;
  std::map<std::string, std::string> passwords;  // by username; empty if only the stored hash is left
  std::string accounts_stamp;
  Strings warnings;
};

ContestFolder read_contest_folder(const fs::path& folder);  // throws InputError
std::string contest_folder_stamp(const fs::path& folder);   // changes when one of those files does

// Where the server keeps its database and its certificate.
inline fs::path contest_data_folder(const fs::path& folder) { return folder / "server"; }

// As the Contest API allows it.
bool is_contest_id(std::string_view text);
std::string usual_label(size_t index);  // A to Z, and then numbers

// Sets these keys of contest.yaml, and leaves its other lines alone. An empty value removes the key. Throws
// InputError, and changes nothing, unless the file can be read afterwards.
void change_contest_settings(const fs::path& folder, const std::map<std::string, std::string>& values);

}  // namespace judge
