#include "judge/service/contest/contest_address.hpp"

#include <gtest/gtest.h>

#include "judge/model/error.hpp"

namespace judge {
namespace {

TEST(ContestAddresses, AreSecureUnlessOnLoopback) {
  for (const char* text : {"", ":80", "0.0.0.0", "::", "[::]:1"})
    EXPECT_TRUE(ContestAddress::parse(text).is_secure) << text;
  EXPECT_EQ(ContestAddress::parse("192.0.2.1").url(), "https://192.0.2.1:10443/");
  EXPECT_EQ(ContestAddress::parse("localhost:8").url(), "http://127.0.0.1:8/");
  EXPECT_EQ(ContestAddress::parse("[::1]:8").url(), "http://[::1]:8/");
  for (const char* text : {"8080", "127.example.org", "127.0.0.1:65536", "127.0.0.1:x"})
    EXPECT_THROW(ContestAddress::parse(text), InputError) << text;
}

}  // namespace
}  // namespace judge
