#include "judge/engine/clean_test.hpp"

#include "judge/model/error.hpp"
#include "judge/os/hash.hpp"

namespace judge {

CleanTest::CleanTest(TestCase test) : TestCase(std::move(test)) {
  clean(input);
  clean(answer);
}

void CleanTest::clean(fs::path& file) {
  if (file.empty()) file = "/dev/null";
  constexpr Bytes glance = 4 * KiB;
  const Descriptor text = open_for_reading(file);
  std::string start = read_range(text.get(), 0, glance);
  // A long first line hides the kind of line end, which the file's last bytes then show.
  if (std::ssize(start) == glance) start += read_range(text.get(), size_of(text.get()) - glance, glance);
  if ((start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF")) && start.find('\0') < 4) {
    throw InputError("{} is saved as UTF-16; save it as UTF-8", file.string());
  }
  const bool is_binary = start.find('\0') != std::string::npos;
  if (is_binary || (without_bom(start) == start && start.find("\r\n") == std::string::npos)) return;
  copies_.push_back(
      cached(Hash().add("clean").add(file.native()).add(file_stamp(file)).hex(), [&](const fs::path& folder) {
        write_file(folder / "text", replace_all(without_bom(read_file(file)), "\r\n", "\n"));
      }));
  file = copies_.back().folder / "text";
}

}  // namespace judge
