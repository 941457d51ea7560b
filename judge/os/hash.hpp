#pragma once

#include <nettle/sha2.h>

#include <filesystem>
#include <string>
#include <string_view>

#include "judge/model/text.hpp"

namespace judge {

// SHA-256 over a list of fields. Each is framed by its length, so that no two lists collide.
class Hash {
 public:
  Hash();
  Hash& add(std::string_view field);
  Hash& add(const Strings& fields);
  Hash& add_file(const std::filesystem::path& path);  // the same as adding its bytes
  std::string hex() const;

 private:
  void add_length(std::uint64_t length);
  void add_raw(std::string_view bytes);

  sha256_ctx state_{};
};

// Stands for some files as they are now, at one `stat` each.
struct Stamps {
  std::string digest;
  bool settled = true;  // if not, one changed so lately that it could change again and keep its stamp
};
Stamps stamps_of(const std::vector<std::filesystem::path>& files);

// The last four bytes of the text's SHA-512, as one number.
std::uint32_t end_of_sha512(std::string_view text);

}  // namespace judge
