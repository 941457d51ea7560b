#include "judge/service/grade/class_folder.hpp"

#include <algorithm>
#include <functional>

#include "judge/compile/language.hpp"
#include "judge/model/error.hpp"
#include "judge/model/task_type.hpp"
#include "judge/os/archive.hpp"
#include "judge/os/files.hpp"
#include "judge/problem/catalog.hpp"
#include "judge/service/intake.hpp"

namespace judge {
namespace {

std::vector<fs::path> entries_of(const fs::path& folder) {
  std::vector<fs::path> entries;
  std::error_code error;
  for (const auto& entry : fs::directory_iterator(folder, error)) {
    if (!is_clutter(entry.path().filename())) entries.push_back(entry.path());
  }
  if (error) throw InputError("{}: {}", folder.string(), error.message());
  std::ranges::sort(entries, natural_less, &fs::path::native);
  return entries;
}

std::string name_of(const fs::path& entry) {
  return fs::is_directory(entry) ? entry.filename() : entry.stem();
}

// "Four_Suits" names four-suits.
std::string loose_form(const std::string& name) {
  std::string form = lowercase(name);
  std::erase_if(form, [](char c) { return c == '-' || c == '_' || c == ' '; });
  return form;
}

std::vector<fs::path> sources_in(const fs::path& entry) {
  std::vector<fs::path> sources;
  if (!fs::is_directory(entry)) return sources;
  for (const fs::path& name : list_files(entry)) {
    if (language_of_file(name) != nullptr && !fs::is_symlink(entry / name)) sources.push_back(entry / name);
  }
  return sources;
}

class ClassReader {
 public:
  ClassWork work;

  void read_flat(const fs::path& folder, const ProblemRef& ref) {
    const Package& problem = work.problems.emplace(ref.id, load_package(ref)).first->second;
    for (const fs::path& entry : entries_of(folder)) {
      if (fs::is_directory(entry) || language_of_file(entry) != nullptr)
        work.people.push_back(name_of(entry));
      placing(entry, [&] { add(name_of(entry), problem, {entry}); });
    }
  }

  void read_by_person(const fs::path& folder) {
    for (const fs::path& entry : entries_of(folder)) {
      placing(entry, [&] {
        if (!fs::is_directory(entry))
          throw InputError("it is not in a person's folder; for a flat folder, pass --problem");
        work.people.push_back(entry.filename());
        read_work(entry.filename(), entry);
      });
    }
  }

 private:
  void placing(const fs::path& entry, const std::function<void()>& place) {
    try {
      // A link could hand in someone else's work, or the jury's; a pipe would never end.
      const fs::file_status status = fs::symlink_status(entry);
      if (!fs::is_regular_file(status) && !fs::is_directory(status))
        throw InputError("it is a link or a special file");
      place();
    } catch (const std::runtime_error& error) {
      work.unplaced.push_back({entry, replace_all(error.what(), entry.native() + " ", "it ")});
    }
  }

  const Package& problem_by_id(const std::string& id) {
    if (!work.problems.contains(id)) work.problems.emplace(id, load_package({id}));
    return work.problems.at(id);
  }

  // Each source in a folder is a try of its own, and so are the outputs beside them.
  void add(const std::string& person, const Package& problem, const std::vector<fs::path>& paths) {
    const std::vector<fs::path> sources = sources_in(paths[0]);
    for (const fs::path& source : sources) placing(source, [&] { add_one(person, problem, {source}); });
    if (sources.empty()) return add_one(person, problem, paths);
    std::vector<fs::path> others;
    for (const fs::path& name : list_files(paths[0])) {
      if (language_of_file(name) == nullptr && !fs::is_symlink(paths[0] / name))
        others.push_back(paths[0] / name);
    }
    if (problem.task->takes_outputs && !others.empty()) add_one(person, problem, others);
  }

  void add_one(const std::string& person, const Package& problem, const std::vector<fs::path>& paths) {
    Intake intake = read_submission(problem, paths, "");
    work.submissions.push_back({problem.ref, person, std::move(intake.source)});
    work.unplaced.insert(work.unplaced.end(), intake.ignored.begin(), intake.ignored.end());
  }

  // Outputs say by their own names which problem they are for.
  const Package* problem_of_outputs(const fs::path& entry) {
    if (language_of_file(entry) != nullptr) return nullptr;
    for (const std::string& id : ids_) {
      try {
        const Package& problem = problem_by_id(id);
        if (!problem.task->takes_outputs) continue;
        const auto is_its_output = [&](const TestCase& test) { return is_output_for(test, entry); };
        if (std::ranges::none_of(problem.tests, is_its_output)) read_submission(problem, {entry}, "");
        return &problem;
      } catch (const InputError&) {
        continue;
      }
    }
    return nullptr;
  }

  void read_work(const std::string& person, const fs::path& folder) {
    std::map<const Package*, std::vector<fs::path>> loose_outputs;
    for (const fs::path& entry : entries_of(folder)) {
      placing(entry, [&] {
        auto id = std::ranges::find(ids_, lowercase(name_of(entry)), lowercase);
        if (id == ids_.end()) id = std::ranges::find(ids_, loose_form(name_of(entry)), loose_form);
        if (id != ids_.end()) return add(person, problem_by_id(*id), {entry});
        if (fs::is_directory(entry)) return read_work(person, entry);
        if (const Package* problem = problem_of_outputs(entry)) {
          return is_zip(entry) ? add(person, *problem, {entry}) : loose_outputs[problem].push_back(entry);
        }
        const auto meant = nearest(name_of(entry), ids_);
        throw InputError("it is not named after a problem{}", meant ? "; is it for " + *meant + "?" : "");
      });
    }
    for (const auto& outputs : loose_outputs) {
      placing(outputs.second[0], [&] { add(person, *outputs.first, outputs.second); });
    }
  }

  Strings ids_ = problem_ids();
};

}  // namespace

ClassWork read_class_folder(const fs::path& folder, const std::optional<ProblemRef>& only_problem) {
  ClassReader reader;
  only_problem ? reader.read_flat(folder, *only_problem) : reader.read_by_person(folder);
  ClassWork& work = reader.work;
  std::erase_if(work.problems, [&](const auto& problem) {
    return std::ranges::none_of(work.submissions,
                                [&](const Submission& s) { return s.problem.id == problem.first; });
  });
  return std::move(work);
}

}  // namespace judge
