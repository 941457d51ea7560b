#include "judge/os/network.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <array>
#include <fstream>

namespace judge {
namespace {

std::string default_interface() {
  std::ifstream routes("/proc/net/route");
  for (std::string line; std::getline(routes, line);) {
    const Strings columns = split_words(line);
    if (columns.size() > 1 && columns[1] == "00000000") return columns[0];
  }
  return "";
}

}  // namespace

Strings network_addresses() {
  ifaddrs* all = nullptr;
  if (getifaddrs(&all) != 0) return {};
  const std::string preferred = default_interface();
  Strings addresses;
  for (const ifaddrs* each = all; each != nullptr; each = each->ifa_next) {
    if (each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET ||
        (each->ifa_flags & (IFF_LOOPBACK | IFF_RUNNING)) != IFF_RUNNING)
      continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr, text.data(),
              text.size());
    addresses.emplace(each->ifa_name == preferred ? addresses.begin() : addresses.end(), text.data());
  }
  freeifaddrs(all);
  return addresses;
}

}  // namespace judge
