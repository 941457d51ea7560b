#include "judge/web/companion/received.hpp"

#include "judge/model/error.hpp"
#include "judge/model/task_type.hpp"
#include "judge/os/temporary.hpp"
#include "judge/problem/catalog.hpp"
#include "judge/problem/writing/conversion/conversion.hpp"
#include "judge/problem/writing/exchange.hpp"
#include "judge/problem/writing/writer.hpp"
#include "judge/report/json/json_values.hpp"
#include "judge/web/http/http.hpp"

namespace judge::web {
namespace {

constexpr const char* receipt_name = "received.json";
constexpr size_t most_problems = 2000;
constexpr Bytes most_space = 512 * MiB;

void check_room_for(Bytes size) {
  size_t problems = 1;
  for (const std::string& id : problem_ids()) {
    if (const std::optional<Receipt> receipt = receipt_of(id)) {
      ++problems;
      size += receipt->size;
    }
  }
  check_room(problems, size, "make room with `judge remove`");
}

}  // namespace

Bytes space_taken(const fs::path& folder) {
  constexpr Bytes block = 4 * KiB;
  Bytes total = 2 * block;  // the folder itself, and the receipt
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder))
    total += block + (entry.is_regular_file() ? static_cast<Bytes>(entry.file_size()) / block * block : 0);
  return total;
}

void check_room(size_t problems, Bytes size, std::string_view remedy) {
  if (problems <= most_problems && size <= most_space) return;
  throw Refusal(507, fmt::format("received problems are limited to {} and to {} in all; {}", most_problems,
                                 format_size(most_space), remedy));
}

std::optional<Receipt> receipt_of(const std::string& id) {
  const fs::path file = imported_problems() / id / receipt_name;
  std::error_code missing;
  if (!fs::exists(file, missing)) return std::nullopt;
  try {
    const Json json = Json::parse(read_file(file, 16 * KiB));
    return Receipt{json.at("url"), json.at("size").get<std::uint32_t>()};
  } catch (const std::exception&) {
    return Receipt{};  // a damaged one still marks the problem
  }
}

// The receipt joins the package before it is imported, so that it is never seen without one.
void import_received(const Package& package, const std::string& id, const std::string& url) {
  const TemporaryFolder scratch;
  const fs::path converted = scratch / "package";
  convert(package, {Dialect::own}, converted);
  // An interactive problem's samples are no tests of an interactor's, but what the site shows.
  for (const fs::path& name : list_files(converted / "data/sample")) {
    const fs::path file = converted / "data/sample" / name;
    if (!package.task->has_answers && name.extension() != ".yaml")
      fs::copy_file(file, file.native() + ".statement");
  }
  const Bytes size = space_taken(converted);
  check_room_for(size);
  write_file(converted / receipt_name, dump({{"url", url}, {"size", size}}));
  import_problem(load_package({id, converted}), id, false);
}

}  // namespace judge::web
