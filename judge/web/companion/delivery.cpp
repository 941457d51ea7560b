#include "judge/web/companion/delivery.hpp"

#include <algorithm>

#include "judge/model/error.hpp"
#include "judge/model/task_type.hpp"
#include "judge/os/files.hpp"
#include "judge/os/temporary.hpp"
#include "judge/problem/fingerprint.hpp"
#include "judge/problem/writing/yaml_writer.hpp"
#include "judge/service/own_work/workspace.hpp"
#include "judge/web/companion/received.hpp"

namespace judge::web {

namespace {

YamlFields settings_of(const Package& package) {
  YamlFields settings{{"time_limit", to_seconds(package.limits.time)},
                      {"memory_limit", static_cast<double>(package.limits.memory) / MiB}};
  if (!package.input_file.empty()) settings.push_back({"input_file", package.input_file});
  if (!package.output_file.empty()) settings.push_back({"output_file", package.output_file});
  // It is the user's to write. Until then, the samples must not be judged as if they were plain.
  if (package.task->needs_interactor) settings.push_back({"interactor", std::string("interactor.cpp")});
  return settings;
}

bool holds_files_of(const fs::path& original, const fs::path& folder) {
  return std::ranges::all_of(list_files(original), [&](const fs::path& name) {
    return fs::is_regular_file(folder / name) && have_same_contents(original / name, folder / name);
  });
}

}  // namespace

Delivery::Delivery(fs::path folder) : folder_(std::move(folder)) {
  make_folders(folder_);
  read_template();  // a bad judge.yaml should show now
}

std::optional<NamedFile> Delivery::read_template() const {
  const fs::path file = read_workspace({}, fs::canonical(folder_)).source_template;
  if (file.empty()) return std::nullopt;
  if (!fs::is_regular_file(file))
    throw InputError("{}: template: {} is not a file", workspace_file, file.string());
  return NamedFile{"solution" + file.extension().string(), read_file(file, 1 * MiB)};
}

Place Delivery::deliver(const CompanionMessage& message) {
  const Package& package = message.package;
  Place place = place_for(
      package.ref.id, [&](const std::string& id) { return fs::exists(fs::symlink_status(folder_ / id)); },
      [&](const std::string& id) { return holds_files_of(package.root, folder_ / id); });
  if (!place.is_new) return place;
  const TemporaryFolder temporary(folder_);
  const fs::path draft = temporary / "problem";
  fs::create_directory(draft);
  fs::copy(package.root, draft);
  write_yaml(draft / workspace_file, settings_of(package));
  if (const auto source = read_template()) write_file(draft / source->name, source->bytes);
  const Bytes size = space_taken(draft);
  check_room(delivered_ + 1, size_ + size, "start judge receive again for more");
  fs::rename(draft, folder_ / place.id);
  ++delivered_;
  size_ += size;
  return place;
}

}  // namespace judge::web
