#include "judge/service/grade/hand_ins.hpp"

#include <algorithm>

#include "judge/compile/language.hpp"
#include "judge/model/error.hpp"
#include "judge/os/archive.hpp"
#include "judge/problem/reading/folder.hpp"

namespace judge {
namespace {

constexpr int deepest_zip = 4;
constexpr Bytes room_for_a_file = 4 * KiB;

Strings names_in(const fs::path& folder) {
  Strings names;
  std::error_code error;
  for (const auto& entry : fs::directory_iterator(folder, error)) {
    if (!is_clutter(entry.path().filename())) names.push_back(entry.path().filename());
  }
  if (error) throw InputError("{}: {}", folder.string(), error.message());
  std::ranges::sort(names, natural_less);
  return names;
}

// These hold sources that the pupil did not write.
bool is_made_by_a_tool(const std::string& folder) {
  return folder.starts_with("cmake-build-") || folder == "CMakeFiles" || folder == "node_modules" ||
         folder == "__pycache__" || folder == "site-packages" || folder == "venv" || folder == "obj";
}

bool is_folder(const fs::path& path) { return fs::is_directory(fs::symlink_status(path)); }

// A document or a .jar is a zip too.
bool is_archive(const HandedFile& file) { return extension_of(file.shown) == ".zip"; }

// Packing a class's folder, or unpacking its export, puts one more folder around it.
bool has_wrapper(const fs::path& top, const NameHints& hints, bool was_packed) {
  const auto count_exported = [&](const Strings& names) {
    return std::ranges::count_if(read_export_names(names, hints), &std::optional<ExportName>::has_value);
  };
  const Strings names = names_in(top);
  if (names.size() != 1 || !is_folder(top / names[0]) || count_exported(names) > 0) return false;
  const Strings within = names_in(top / names[0]);
  if (2 * count_exported(within) > std::ssize(within)) return true;
  const bool holds_folders = within.size() > 1 && std::ranges::all_of(within, [&](const std::string& name) {
                               return is_folder(top / names[0] / name);
                             });
  const auto is_one_persons = [&](const std::string& name) {
    return hints.is_no_person(title_of(name)) || name == "src" || name == "include";
  };
  return (was_packed || holds_folders) && std::ranges::none_of(within, is_one_persons);
}

}  // namespace

LeftOut HandedFile::left_out_for(const std::exception& error) const {
  const std::string cause = replace_all(error.what(), path.native() + ": ", "it cannot be read: ");
  return {shown, replace_all(cause, path.native(), "it")};
}

HandIns::HandIns(const fs::path& folder_or_zip, const NameHints& hints, bool by_file) {
  HandedFile top{folder_or_zip, "", folder_or_zip};
  const bool was_packed = fs::is_regular_file(folder_or_zip);
  if (was_packed && !is_zip(folder_or_zip)) throw InputError("{} is neither a folder nor a zip", top.shown);
  if (was_packed) top.path = unpacked(top);
  while (has_wrapper(top.path, hints, was_packed)) {
    const std::string wrapper = names_in(top.path)[0];
    top = {top.path / wrapper, "", fs::path(top.shown) / wrapper};
  }
  const Strings names = names_in(top.path);
  const std::vector<std::optional<ExportName>> exported = read_export_names(names, hints);
  for (size_t i = 0; i < names.size(); ++i) {
    HandedFile entry{top.path / names[i], "", fs::path(top.shown) / names[i]};
    if (exported[i] && (exported[i]->person.school == School::moodle || !is_folder(entry.path))) {
      entry.name = exported[i]->file;
      add(hand_in_of(exported[i]->person), entry, 0);
    } else if (is_folder(entry.path)) {
      add(hand_in_of({names[i]}), entry, 0);
    } else if (hints.is_no_person(title_of(names[i]))) {
      left_out.push_back({entry.shown, "its name does not say whose it is"});
    } else if (is_archive(entry)) {
      add(hand_in_of({title_of(names[i])}), entry, 0);
    } else if (const fs::path name = without_text_suffix(names[i]);
               by_file && language_of_file(name) != nullptr) {
      entry.name = name;
      add(hand_in_of({name.stem()}), entry, 0);
    } else {
      left_out.push_back(
          {entry.shown, by_file ? "it is no source"
                                : "it is not in a person's folder; for a flat folder, pass --problem"});
    }
  }
}

HandIn& HandIns::hand_in_of(const Person& person) {
  const auto known = std::ranges::find_if(people, [&](const HandIn& other) {
    return other.person.name == person.name && other.person.number == person.number;
  });
  return known == people.end() ? people.emplace_back(HandIn{person}) : *known;
}

void HandIns::add(HandIn& owner, const HandedFile& entry, int zips_deep) {
  try {
    // A link could hand in someone else's work, or the jury's; a pipe would never end.
    if (!is_folder(entry.path) && !fs::is_regular_file(fs::symlink_status(entry.path)))
      throw InputError("it is a link or a special file");
    if (is_folder(entry.path)) {
      for (const std::string& name : names_in(entry.path)) {
        if (!is_made_by_a_tool(name))
          add(owner, {entry.path / name, entry.name / name, fs::path(entry.shown) / name}, zips_deep);
      }
    } else if (is_archive(entry)) {
      if (zips_deep == deepest_zip) throw InputError("it lies within {} other zips", deepest_zip);
      add(owner, {unpacked(entry), fs::path(entry.name).replace_extension(), entry.shown}, zips_deep + 1);
    } else {
      owner.files.push_back(entry);
    }
  } catch (const InputError& error) {
    left_out.push_back(entry.left_out_for(error));
    owner.person.has_unplaced_work = true;
  }
}

// All the zips together have only so much room, however they are nested.
fs::path HandIns::unpacked(const HandedFile& zip) {
  fs::path folder = scratch_ / std::to_string(++unpacked_zips_);
  try {
    unzip(zip.path, folder, {.total = room_});
  } catch (const InputError&) {
    remove_quietly(folder);
    throw;
  }
  for (const fs::path& name : list_files(folder))
    room_ -= std::max(room_for_a_file, static_cast<Bytes>(fs::file_size(folder / name)));
  room_ = std::max<Bytes>(room_, 0);
  return folder;
}

}  // namespace judge
