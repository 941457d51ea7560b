#pragma once

#include "judge/model/package.hpp"

// Problems that came without the secret. Each package holds a receipt, which marks it in the pages and
// counts towards the limits on such problems for as long as it is there.
namespace judge::web {

struct Receipt {
  std::string url;  // where the sender says that it is from
  Bytes size = 0;   // on the disk
};

std::optional<Receipt> receipt_of(const std::string& id);

// In whole blocks, or a thousand tiny samples would count for nothing.
Bytes space_taken(const fs::path& folder);
// Throws Refusal if so many problems, of that size together, are past a limit.
void check_room(size_t problems, Bytes size, std::string_view remedy);

// Imports the problem together with its receipt. Throws Refusal if that would pass a limit.
void import_received(const Package& package, const std::string& id, const std::string& url);

}  // namespace judge::web
