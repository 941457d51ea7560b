#pragma once

#include "judge/model/source.hpp"

namespace judge {

// The file as javac wants it: named after its public class, and without a byte-order mark.
NamedFile as_javac_wants(const NamedFile& file);

}  // namespace judge
