#include "judge/os/hash.hpp"

#include <fmt/format.h>

#include <array>

#include "judge/os/files.hpp"

namespace judge {

Hash::Hash() { sha256_init(&state_); }

Hash& Hash::add(std::string_view field) {
  add_length(field.size());
  add_raw(field);
  return *this;
}

Hash& Hash::add(const Strings& fields) {
  add_length(fields.size());
  for (const std::string& field : fields) add(field);
  return *this;
}

Hash& Hash::add_file(const fs::path& path) {
  constexpr Bytes block = 64 * KiB;
  const Descriptor file = open_for_reading(path);
  const Bytes size = size_of(file.get());
  add_length(size);
  for (Bytes offset = 0; offset < size; offset += block) add_raw(read_range(file.get(), offset, block));
  return *this;
}

std::string Hash::hex() const {
  sha256_ctx finished = state_;
  std::array<std::uint8_t, SHA256_DIGEST_SIZE> digest{};
  sha256_digest(&finished, digest.size(), digest.data());
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

void Hash::add_length(std::uint64_t length) { add_raw(std::to_string(length) + ":"); }

void Hash::add_raw(std::string_view bytes) {
  sha256_update(&state_, bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data()));
}

Stamps stamps_of(const std::vector<fs::path>& files) {
  Hash hash;
  bool settled = true;
  for (const fs::path& file : files) {
    const std::string stamp = file_stamp(file);
    settled = settled && is_settled(stamp);
    hash.add(file.native()).add(stamp);
  }
  return {hash.hex(), settled};
}

std::uint32_t end_of_sha512(std::string_view text) {
  sha512_ctx state{};
  sha512_init(&state);
  sha512_update(&state, text.size(), reinterpret_cast<const std::uint8_t*>(text.data()));
  std::array<std::uint8_t, SHA512_DIGEST_SIZE> digest{};
  sha512_digest(&state, digest.size(), digest.data());
  std::uint32_t end = 0;
  for (const std::uint8_t byte : digest) end = end << 8 | byte;
  return end;
}

}  // namespace judge
