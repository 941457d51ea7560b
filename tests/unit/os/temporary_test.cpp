#include "judge/os/temporary.hpp"

#include <gtest/gtest.h>

namespace judge {
namespace {

TEST(TemporaryFolder, CanBeMadeInAnotherOneAndInALockedFolder) {
  const TemporaryFolder outer(fs::temp_directory_path() / "judge-unit-tests");
  make_folders(outer / "locked/.tmp-abandoned");
  const FileLock lock(outer / "locked");
  const TemporaryFolder inner(outer.path());
  const TemporaryFolder beside(outer / "locked");
  EXPECT_TRUE(fs::is_directory(inner.path()));
  EXPECT_TRUE(fs::is_directory(beside.path()));
  EXPECT_FALSE(fs::exists(outer / "locked/.tmp-abandoned"));
}

}  // namespace
}  // namespace judge
