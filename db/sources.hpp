#pragma once

#include "db/database.hpp"
#include "judge/model/source.hpp"

namespace judge {

// A submission's files and headers. Each is called within a transaction.
void insert_files(Database& database, std::int64_t submission, const Source& source);
void read_files(Database& database, std::int64_t submission, Source& source);

// To recognise the same work again.
std::string digest_of(const Source& source);

}  // namespace judge
