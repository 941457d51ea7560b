#include "judge/problem/writing/exchange.hpp"

#include <fcntl.h>

#include <algorithm>
#include <cstdio>
#include <functional>

#include "judge/model/error.hpp"
#include "judge/os/archive.hpp"
#include "judge/os/folders.hpp"
#include "judge/os/temporary.hpp"
#include "judge/os/yaml.hpp"
#include "judge/problem/catalog.hpp"
#include "judge/problem/formats/format.hpp"
#include "judge/problem/generated_files.hpp"
#include "judge/problem/writing/writer.hpp"

namespace judge {
namespace {

bool is_id_character(unsigned char c) {
  return std::isalnum(c) != 0 || c >= 0x80 || c == '-' || c == '_' || c == '.';
}

void check_new_id(const std::string& id) {
  if (id.empty() || id.size() > 100 || id[0] == '-' || id[0] == '.' || is_clutter(id) ||
      !std::ranges::all_of(id, is_id_character)) {
    throw InputError("\"{}\" cannot be an id: use letters, digits, - and _, and start with a letter or digit",
                     id);
  }
  if (fs::exists(bundled_problems() / id)) throw InputError("{} is a bundled problem; choose another id", id);
}

// Polygon names its archives like "sum-3$linux".
std::string id_from_name(const std::string& name) {
  std::string id = name.substr(0, name.find('$'));
  std::ranges::replace_if(id, std::not_fn(is_id_character), '-');
  return id;
}

void refuse_existing(const fs::path& path) {
  if (fs::exists(fs::symlink_status(path))) throw InputError("{} already exists", path.string());
}

// A hidden folder of our own, because making a temporary folder sweeps the one above it.
struct Staging {
  fs::path path;

  ~Staging() {
    std::error_code still_in_use;
    fs::remove(path, still_in_use);
  }
};

// Fills a hidden folder beside the target, and renames it only if that succeeds.
void put_in_place(const fs::path& target, const std::function<void(const fs::path&)>& fill) {
  const Staging staging{target.parent_path() / ("." + target.filename().string() + ".draft")};
  const TemporaryFolder temporary(staging.path);
  const fs::path draft = temporary / "package";
  try {
    fill(draft);
  } catch (const InputError& error) {
    throw InputError("{}", replace_all(error.what(), draft.native(), target.filename().native()));
  }
  if (!fs::exists(target)) {
    fs::rename(draft, target);
  } else if (renameat2(AT_FDCWD, draft.c_str(), AT_FDCWD, target.c_str(), RENAME_EXCHANGE) != 0) {
    throw_system_error("replace " + target.string());
  }
}

void install(const fs::path& target, const std::function<void(const fs::path&)>& fill) {
  put_in_place(target, [&](const fs::path& draft) {
    fill(draft);
    read_package(draft);
  });
}

// An empty folder may be there already.
fs::path free_place(const fs::path& place) {
  fs::path path = fs::absolute(place).lexically_normal();
  if (!path.has_filename()) path = path.parent_path();
  if (!fs::is_directory(path) || !fs::is_empty(path)) refuse_existing(path);
  if (!fs::is_directory(path.parent_path()))
    throw InputError("{}: there is no such folder", path.parent_path().string());
  return path;
}

}  // namespace

std::string import_problem(const Package& package, std::string id, bool replace) {
  const Overrides& set = package.ref.overrides;
  const bool sets_only_limits =
      set == Overrides{.time = set.time, .memory = set.memory, .output = {}, .tolerance = {}, .checker = {}};
  if (set.any() && !package.format->is_bare && !(package.format->lacks_limits && sets_only_limits)) {
    throw InputError("{} states its own limits and checker; such flags are kept only for a plain folder",
                     package.ref.id);
  }
  if (id.empty()) id = id_from_name(own_name(package.ref));
  check_new_id(id);
  const fs::path target = imported_problems() / id;
  make_folders(imported_problems());
  const FileLock only_importer(imported_problems());
  if (!replace && fs::exists(target)) {
    throw InputError("there is already a problem {}; pass --replace, or another --id", id);
  }
  install(target, [&](const fs::path& draft) { copy_problem(package, draft); });
  return id;
}

void copy_problem(const Package& package, const fs::path& place) {
  if (package.format->is_bare) return convert(package, {Dialect::own}, place);
  const Overrides& set = package.ref.overrides;
  copy_files(package.format->scan(package.root), place);
  if (set.time) set_yaml_field(place / local_settings_file, {"time_limit", to_seconds(*set.time)});
  if (set.memory)
    set_yaml_field(place / local_settings_file, {"memory_limit", static_cast<double>(*set.memory) / MiB});
  if (const GeneratedFiles made = read_generated_files(package.root); !made.empty())
    write_generated_files(place, made);
}

void create_whole(const fs::path& place,
                  const std::function<void(const fs::path&, const std::string&)>& fill) {
  const fs::path path = free_place(place);
  put_in_place(path, [&](const fs::path& draft) { fill(draft, path.filename()); });
}

void export_problem(const Package& package, const Target& target, const fs::path& place) {
  const fs::path path = free_place(place);
  const auto fill = [&](const fs::path& draft) {
    if (!is_in_dialect(package, target.dialect)) {
      convert(package, target, draft);
    } else {
      copy_files(package.format->scan(package.root), draft);
      write_generated_tests(package, draft);
      write_added_tests(package, draft);
    }
  };
  if (extension_of(path) != ".zip" && extension_of(path) != ".kpp") return install(path, fill);
  const TemporaryFolder contents;
  install(contents / path.stem(), fill);
  // DOMjudge looks for the files at the top of the archive, and the format itself wants one folder there.
  zip_folder(target.dialect == Dialect::domjudge ? contents / path.stem() : contents.path(), path);
}

fs::path create_problem(const std::string& id, const std::string& type, const fs::path& parent) {
  check_new_id(id);
  const Folder starts = scan_folder(share_folder() / "new_problem", OutsideLinks::refuse);
  if (starts[type].empty()) {
    Strings types;
    for (const Folder& start : starts.folders) types.push_back(start.name);
    throw InputError("there is no type \"{}\"; choose one of {}", type, join(types, ", "));
  }
  fs::path target = (parent.empty() ? imported_problems() : fs::absolute(parent).lexically_normal()) / id;
  refuse_existing(target);
  install(target, [&](const fs::path& draft) {
    copy_files(starts[type], draft);
    const std::string own =
        yaml_text({{"name", id}, {"uuid", make_uuid(target.native() + file_stamp(draft))}});
    write_file(draft / "problem.yaml", read_file(draft / "problem.yaml") + own);
  });
  return target;
}

void remove_problem(const std::string& id) {
  const Strings ids = problem_ids();
  if (!std::ranges::contains(ids, id)) {
    find_problem(id);  // throws, with a suggestion, unless it is a path
    throw InputError("{} is a path; only an imported problem can be removed, by its id", id);
  }
  if (!fs::exists(imported_problems() / id)) throw InputError("{} is bundled and cannot be removed", id);
  const TemporaryFolder bin(imported_problems());
  fs::rename(imported_problems() / id, bin / id);
}

}  // namespace judge
