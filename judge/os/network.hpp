#pragma once

#include "judge/model/text.hpp"

namespace judge {

// This machine's IPv4 addresses beyond loopback. That on the network with the default route comes first.
Strings network_addresses();

}  // namespace judge
