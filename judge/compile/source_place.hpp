#pragma once

#include "judge/model/diagnosis.hpp"
#include "judge/model/source.hpp"

namespace judge {

// A line of the user's own code.
struct Place {
  const NamedFile* file = nullptr;
  int line = 0;

  std::string_view text() const;
  auto operator<=>(const Place&) const = default;
};

// The file or own header that a tool means by this path, or null if it is none of the user's.
const NamedFile* own_file(std::string_view path, const Source& source);

Diagnosis diagnosis_at(const Place& place, std::string kind, std::string text, const Source& source);

}  // namespace judge
