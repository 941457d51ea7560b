#pragma once

#include <string>

namespace judge {

// What a file's relative path says of its part in a test.
struct TestFileName {
  // An output is the answer only if no file is called that: people keep their own program's beside it.
  enum class Role { none, input, output, answer };

  explicit TestFileName(const std::string& path);

  bool is_data = true;  // and not a source, a document or a program
  Role role = Role::none;
  bool is_certain =
      false;            // "3.ans" and "out3.txt" are test data; "libm.a" and "input_format.txt" may not be
  std::string stem;     // without .txt and an extension that gives the role: "in/1" for "in/1.in"
  std::string key;      // without any word that gives a role: "1"
  std::string pattern;  // with a star for all but those words: "in/*.in"
};

}  // namespace judge
