#include "judge/service/contest/contest_setup.hpp"

#include <sodium.h>

#include "judge/model/error.hpp"
#include "judge/os/files.hpp"
#include "judge/os/folding.hpp"
#include "judge/problem/catalog.hpp"
#include "judge/problem/writing/exchange.hpp"
#include "judge/service/contest/contest_folder.hpp"

namespace judge {
namespace {

// About 59 bits, with no two characters that look alike.
std::string new_password() {
  constexpr std::string_view letters = "abcdefghjkmnpqrstuvwxyz23456789";
  if (sodium_init() < 0) throw JudgeError("libsodium cannot start");
  std::string password;
  for (int index = 0; index < 12; ++index) {
    if (index > 0 && index % 4 == 0) password += '-';
    password += letters[randombytes_uniform(letters.size())];
  }
  return password;
}

// The name's Latin letters and digits, if it has some, with a number if that is taken.
std::string id_from(const std::string& name, const std::string& fallback, std::set<std::string>& taken) {
  std::string text = folded(name);
  std::ranges::replace_if(text, [](unsigned char c) { return std::isalnum(c) == 0 && c != '_'; }, ' ');
  const std::string stem =
      trim(text).empty() ? fallback : join(split_words(text.substr(text.find_first_not_of(' '), 30)), "-");
  std::string id = stem;
  for (int number = 2; !taken.insert(id).second; ++number) id = stem + std::to_string(number);
  return id;
}

std::string in_quotes(std::string_view text) {
  return '"' + replace_all(replace_all(join(split_words(printable(text)), " "), "\\", "\\\\"), "\"", "\\\"") +
         '"';
}

std::string contest_file(const std::string& id, const std::string& name, const ContestDraft& draft) {
  const Timetable& times = draft.timetable;
  std::string text =
      fmt::format("# The server follows changes to this file while it runs.\nid: {}\nname: {}\n",
                  in_quotes(id), in_quotes(name));
  if (times.start) text += fmt::format("start_time: {}\n", in_quotes(format_instant(*times.start)));
  if (times.length) text += fmt::format("duration: {}\n", in_quotes(format_span(*times.length)));
  if (times.freeze > Duration{})
    text += fmt::format("scoreboard_freeze_duration: {}\n", in_quotes(format_span(times.freeze)));
  text += draft.rules == Contest::Rules::icpc ? "scoreboard_type: pass-fail\npenalty_time: \"0:20:00\"\n"
                                              : "scoreboard_type: score\n";
  return text +
         fmt::format(
             "late_submissions: practice  # or count, or refuse\nfeedback: {}  # verdict, tests or full\n",
             draft.is_lesson ? "full" : "verdict");
}

// A package that is known by its path is copied, so that the folder holds all that it needs.
std::string add_problems(const ContestDraft& draft, const fs::path& folder) {
  std::string text;
  std::set<std::string> ids;
  for (const ProblemRef& ref : draft.problems) {
    const bool stays = ref.location.empty() && is_contest_id(ref.id);
    if (stays && !ids.insert(ref.id).second) throw InputError("{} is given twice", ref.id);
    const std::string id = stays ? ref.id : id_from(own_name(ref), "problem", ids);
    if (!stays) copy_problem(load_package(ref), folder / "problems" / id);
    text += fmt::format("- id: {}\n  label: {}\n", in_quotes(id), in_quotes(usual_label(ids.size() - 1)));
  }
  return text;
}

std::string accounts_file(const std::vector<NewAccount>& accounts) {
  std::string text;
  for (const NewAccount& account : accounts) {
    const bool is_jury = &account == accounts.data();
    text += fmt::format("- id: {0}\n  username: {0}\n  password: {1}\n  name: {2}\n  type: {3}\n",
                        in_quotes(account.username), in_quotes(account.password), in_quotes(account.name),
                        is_jury ? "admin" : "team");
    if (!is_jury) text += fmt::format("  team_id: {}\n", in_quotes(account.username));
  }
  return text;
}

}  // namespace

std::vector<NewAccount> create_contest(
    const fs::path& folder, const ContestDraft& draft,
    const std::function<std::string(const std::string&, const std::vector<NewAccount>&)>& slips) {
  std::set<std::string> usernames{"jury"};
  std::vector<NewAccount> accounts{{"Jury", "jury", new_password()}};
  for (const std::string& person : draft.people)
    accounts.push_back(
        {person, id_from(person, fmt::format("team{}", accounts.size()), usernames), new_password()});

  create_whole(folder, [&](const fs::path& place, const std::string& folder_name) {
    make_folders(place);
    fs::permissions(place, fs::perms::owner_all);  // it holds passwords and secret tests
    const std::string name = draft.name.empty() ? folder_name : draft.name;
    std::set<std::string> none;
    write_file(place / "contest.yaml", contest_file(id_from(folder_name, "contest", none), name, draft));
    write_file(place / "problems.yaml", add_problems(draft, place));
    write_file(place / "accounts.yaml", accounts_file(accounts));
    write_file(place / slips_file, slips(name, accounts));
    read_contest_folder(place);
  });
  return accounts;
}

}  // namespace judge
