#pragma once

#include "judge/os/temporary.hpp"
#include "judge/service/grade/export_names.hpp"

namespace judge {

struct HandedFile {
  fs::path path;      // where it can be read
  fs::path name;      // among its owner's files; a zip is a folder in this
  std::string shown;  // where the coach finds it

  LeftOut left_out_for(const std::exception& error) const;  // in whose message it is just "it"
};

struct HandIn {
  Person person;
  std::vector<HandedFile> files = {};
};

// A class's files by person, from a folder or a zip, with the zips within unpacked for as long as this
// exists.
class HandIns {
 public:
  // With `by_file`, a file that is in nobody's folder is the work of the person that it is named after.
  HandIns(const fs::path& folder_or_zip, const NameHints& hints, bool by_file);

  std::vector<HandIn> people;
  std::vector<LeftOut> left_out;

 private:
  HandIn& hand_in_of(const Person& person);
  void add(HandIn& owner, const HandedFile& entry, int zips_deep);
  fs::path unpacked(const HandedFile& zip);

  TemporaryFolder scratch_;
  size_t unpacked_zips_ = 0;
  Bytes room_ = 2 * GiB;
};

}  // namespace judge
