#include "judge/service/grade/class_work.hpp"

#include <algorithm>

#include "judge/model/error.hpp"
#include "judge/model/task_type.hpp"
#include "judge/problem/catalog.hpp"
#include "judge/problem/reading/folder.hpp"
#include "judge/problem/reading/package_programs.hpp"
#include "judge/service/grade/export_names.hpp"
#include "judge/service/grade/projects.hpp"
#include "judge/service/grade/roster.hpp"
#include "judge/service/intake.hpp"

namespace judge {
namespace {

// What an editor or a build leaves beside a source.
bool is_by_product(const fs::path& name) {
  static const Strings kinds = split_words(R"(
      .o .obj .exe .out .in .class .pyc .cbp .layout .depend .dev .sln .vcxproj .filters .user .iml)");
  return std::ranges::contains(kinds, extension_of(name)) || is_header(name) || name == "CMakeLists.txt" ||
         name == "Makefile";
}

bool is_other_archive(const fs::path& name) {
  static const Strings kinds = split_words(".rar .7z .tar .gz .tgz .xz .bz2");
  return std::ranges::contains(kinds, extension_of(name));
}

// Two of one name are told apart by their numbers, or else by their order.
void make_names_distinct(std::vector<Person>& people) {
  std::map<std::string, std::vector<Person*>> namesakes;
  for (Person& person : people) namesakes[person.name].push_back(&person);
  for (const auto& [name, all] : namesakes) {
    for (size_t i = 0; all.size() > 1 && i < all.size(); ++i)
      all[i]->name += " (" + (all[i]->number.empty() ? std::to_string(i + 1) : all[i]->number) + ")";
  }
}

// People take the roster's names, all that is one person's comes together, and the absent are added.
void match_roster(const Roster& roster, const RosterIndex& index, HandIns& hand_ins) {
  std::vector<HandIn> people;
  people.reserve(roster.rows.size());
  for (size_t row = 0; row < roster.rows.size(); ++row)
    people.push_back({{.name = roster.rows[row].name,
                       .number = roster.rows[row].number,
                       .roster_row = row,
                       .is_absent = true}});
  for (HandIn& hand_in : hand_ins.people) {
    const std::optional<size_t> row = index.row_of(hand_in.person);
    if (!row) {
      people.push_back(std::move(hand_in));
      continue;
    }
    auto& [person, files] = people[*row];
    person.is_absent = false;
    person.has_unplaced_work |= hand_in.person.has_unplaced_work;
    if (hand_in.person.school != School::none)
      std::tie(person.school, person.number) = std::tie(hand_in.person.school, hand_in.person.number);
    std::ranges::move(hand_in.files, std::back_inserter(files));
  }
  hand_ins.people = std::move(people);
}

class PersonReader {
 public:
  PersonReader(ClassWork& work, const Strings& ids, const Strings& unchosen, size_t person)
      : work_(work), ids_(ids), unchosen_(unchosen), person_(person) {}

  void read(const std::vector<HandedFile>& files) {
    Projects found = find_projects(files, ids_);
    for (const LeftOut& file : found.unreadable) leave_out(file, true);
    for (Project& project : found.programs) add_program(project, found.programs);
    std::erase_if(found.others, [&](const HandedFile& file) { return take_output(file); });
    for (const auto& [place, outputs] : outputs_) add_outputs(place.first, outputs);
    const bool has_work = !found.programs.empty() || !outputs_.empty();
    for (const HandedFile& file : found.others) {
      if (has_work && is_by_product(file.name.filename())) continue;
      const bool may_be_a_solution =
          !has_work || is_other_archive(file.name) || problem_mentioned(title_of(file.name), ids_);
      if (!may_be_a_solution && lies_in_a_project(file, found.programs)) continue;
      const char* reason = extension_of(file.name) == ".html" ? "its text is no program"
                           : is_other_archive(file.name)
                               ? "only a zip can be unpacked"
                               : "it is neither a source nor an output that a test asks for";
      leave_out({file.shown, reason}, may_be_a_solution);
    }
  }

 private:
  static bool holds(const fs::path& folder, const fs::path& name) {
    return name.native().starts_with((folder / "").native());
  }

  static bool lies_in_a_project(const HandedFile& file, const std::vector<Project>& programs) {
    return file.name.has_parent_path() && std::ranges::any_of(programs, [&](const Project& project) {
             return holds(*file.name.begin(), project.main.name);
           });
  }

  void leave_out(const LeftOut& file, bool may_be_a_solution) {
    work_.unplaced.push_back(file);
    work_.people[person_].has_unplaced_work |= may_be_a_solution;
  }

  // The innermost folder that is named after a problem, with that problem.
  std::pair<fs::path, std::string> problem_folder_of(const fs::path& name) const {
    for (fs::path folder = name.parent_path(); !folder.empty(); folder = folder.parent_path()) {
      if (const auto id = problem_named(without_copy_marks(folder.filename()), ids_)) return {folder, *id};
    }
    return {};
  }

  void add_program(Project& project, const std::vector<Project>& all) {
    const fs::path& name = project.main.name;
    Work piece{person_, std::move(project.source), project.main.shown, title_of(name)};
    const auto [folder, folders_problem] = problem_folder_of(name);
    const auto is_in_folder = [&, &folder = folder](const Project& other) {
      return holds(folder, other.main.name);
    };
    piece.likely = problem_mentioned(piece.title, ids_).value_or(folders_problem);
    piece.has_likely_folder = !folders_problem.empty() && piece.likely == folders_problem;
    if (const auto id = problem_named(piece.title, ids_)) {
      piece.problem = *id;
    } else if (const auto other = problem_named(piece.title, unchosen_); other && piece.title.size() > 1) {
      return leave_out({piece.shown, "it is named after " + *other + ", which is not being graded"}, false);
    } else if (work_.problems_are_chosen && ids_.size() == 1) {
      piece.problem = ids_[0];
    } else if (std::ranges::count_if(all, is_in_folder) == 1) {
      piece.problem = folders_problem;
    }
    work_.pieces.push_back(std::move(piece));
  }

  // Outputs say by their own names which problem they are for. Each folder of them is a try of its own.
  bool take_output(const HandedFile& file) {
    if (!lowercase(file.name.filename().native()).contains(".out")) return false;
    const std::string named = problem_folder_of(file.name).second;
    for (const std::string& id : named.empty() ? ids_ : Strings{named}) {
      try {
        const Package& package = work_.package(id);
        if (!package.task->takes_outputs) continue;
        for (const TestCase& test : package.tests) {
          if (test.sample || !is_output_for(test, "/" / file.name)) continue;
          fs::path folder = file.shown;
          for ([[maybe_unused]] const fs::path& part : fs::path(test.output_name()))
            folder = folder.parent_path();
          outputs_[{id, folder}][test.output_name()] = file;
          return true;
        }
      } catch (const InputError&) {
        continue;  // a problem that cannot be read takes no outputs
      }
    }
    return false;
  }

  void add_outputs(const std::string& id, const std::map<std::string, HandedFile>& outputs) {
    Work piece{person_, {.files = {}, .is_outputs = true}, outputs.begin()->second.shown, "", id};
    Bytes room = max_outputs_size;
    for (const auto& [name, file] : outputs) {
      try {
        std::string bytes = read_file(file.path, room);
        refuse_utf16(bytes, file.path);
        room -= std::ssize(bytes);
        piece.source.files.push_back({name, std::move(bytes)});
      } catch (const InputError& error) {
        leave_out(file.left_out_for(error), true);
      }
    }
    std::ranges::sort(piece.source.files, natural_less, &NamedFile::name);
    if (!piece.source.files.empty()) work_.pieces.push_back(std::move(piece));
  }

  ClassWork& work_;
  const Strings& ids_;
  const Strings& unchosen_;
  size_t person_;
  std::map<std::pair<std::string, fs::path>, std::map<std::string, HandedFile>>
      outputs_;  // by problem and folder
};

}  // namespace

const Package& ClassWork::package(const std::string& id) {
  if (!packages_.contains(id)) packages_.emplace(id, load_package(candidates.at(id)));
  return packages_.at(id);
}

void ClassWork::leave_out(const Work& piece, const std::string& reason) {
  unplaced.push_back({piece.shown, reason});
  people[piece.person].has_unplaced_work = true;
}

ClassWork read_class(const fs::path& folder_or_zip, ClassOptions options) {
  ClassWork work;
  work.problems_are_chosen = !options.problems.empty();
  for (const std::string& id : work.problems_are_chosen ? Strings() : problem_ids())
    options.problems.push_back({id});
  Strings ids;
  for (const ProblemRef& problem : options.problems) {
    if (work.candidates.emplace(problem.id, problem).second) ids.push_back(problem.id);
    if (work.problems_are_chosen) work.package(problem.id);
  }
  const Strings unchosen = work.problems_are_chosen ? problem_ids() : Strings();
  work.roster = std::move(options.roster);
  const auto index = work.roster ? std::optional(RosterIndex(*work.roster)) : std::nullopt;
  const NameHints hints{ids, [&](const std::string& name) { return index && index->row_of({name}); }};
  HandIns hand_ins(folder_or_zip, hints, options.by_file || work.problems_are_chosen);
  if (index) match_roster(*work.roster, *index, hand_ins);
  work.unplaced = std::move(hand_ins.left_out);
  for (const HandIn& hand_in : hand_ins.people) work.people.push_back(hand_in.person);
  make_names_distinct(work.people);
  for (size_t person = 0; person < work.people.size(); ++person)
    PersonReader(work, ids, unchosen, person).read(hand_ins.people[person].files);
  return work;
}

}  // namespace judge
