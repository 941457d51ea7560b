#include "judge/service/contest/contest_address.hpp"

#include <arpa/inet.h>

#include "judge/model/error.hpp"
#include "judge/os/network.hpp"

namespace judge {
namespace {

bool is_ip_address(const std::string& host) {
  in6_addr bytes{};
  return inet_pton(AF_INET, host.c_str(), &bytes) == 1 || inet_pton(AF_INET6, host.c_str(), &bytes) == 1;
}

}  // namespace

ContestAddress ContestAddress::parse(const std::string& text) {
  const size_t colon = is_ip_address(text) || text.ends_with(']') ? std::string::npos : text.rfind(':');
  const std::string port = colon == std::string::npos ? "" : text.substr(colon + 1);
  std::string host = text.substr(0, colon);
  if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
  ContestAddress address;
  if (!host.empty()) address.host = host == "localhost" ? "127.0.0.1" : host;
  const bool is_port = port.size() <= 5 && port.find_first_not_of("0123456789") == std::string::npos;
  if (is_port && !port.empty()) address.port = std::stoi(port);
  if (!is_port || address.port > UINT16_MAX || !is_ip_address(address.host))
    throw InputError(
        "--listen takes an IP address, with or without a port, such as 192.168.1.5:10443; not {}", text);
  address.is_secure = !address.is_loopback();
  return address;
}

std::string ContestAddress::shown_host() const {
  if (host != "0.0.0.0" && host != "::") return host;
  const Strings own = network_addresses();
  return own.empty() ? "127.0.0.1" : own[0];
}

std::string ContestAddress::url() const {
  const std::string shown = shown_host();
  return fmt::format("http{}://{}:{}/", is_secure ? "s" : "", shown.contains(':') ? "[" + shown + "]" : shown,
                     port);
}

}  // namespace judge
