#include "judge/assist/explain/profile/slow_causes.hpp"

#include <algorithm>
#include <ranges>
#include <regex>

#include "judge/assist/explain/profile/loops.hpp"
#include "judge/model/wording.hpp"

namespace judge {

namespace {

// These see the library's calls, outermost first, and then the line's text after an @.
// clang-format off
constexpr Rules library_rules = {
    {R"(istream::sentry.*(?:flush|sync|write))", "each read flushes `cout`, since `cin` is tied to it; call `cin.tie(nullptr)` first"},
    {R"(\|std::endl|ostream::flush|\|std::flush)", "`endl` flushes the output each time; print `'\\n'` instead"},
    {R"(fflush.*@)", "the output is flushed each time; leave that to the end"},
    {R"((?:istream|operator>>|getline).*(?:stdio_sync_filebuf|getc|uflow).*@)", "`cin` reads a character at a time while it is synchronised with stdio; call `ios::sync_with_stdio(false)` first"},
    {R"(std::(lower_bound|upper_bound|binary_search|equal_range)\(.*_Rb_tree_(?:in|de)crement)", "`std::$1` walks a set or a map element by element; use the container's own `$1` or `find`"},
    {R"(std::(find|count|find_if)\(.*(?:_Rb_tree|_Node_iterator|_Node_const_iterator).*@)", "`std::$1` searches a set or a map element by element; use the container's own `$1`"},
    {R"(std::multi(?:set|map)::count)", "a multiset's `count` walks through all the equal elements; keep counts in a map"},
    {R"(std::(distance|advance|next|prev)\(.*_Rb_tree_(?:in|de)crement)", "`std::$1` walks a set or a map element by element"},
    {R"(^[^|]*\|[^|]*std::(?:__cxx11::)?(\w+)::\1\(std::(?:__cxx11::)?\1 const&\))", "a whole `$1` is copied each time, as passing one by value does; pass it by reference"},
    {R"(^[^|]*\|[^|]*std::(?:__cxx11::)?(\w+)::operator=\(std::(?:__cxx11::)?\1 const&\))", "a whole `$1` is copied each time"},
    {R"(std::operator\+ ?\([^|]*string|string::(?:_M_append|append|_M_construct|_M_mutate|_M_replace|insert).*@.*\b(\w+) ?= ?(?:[^;]*\+ ?\1\b|\1 ?\+))", "`+` makes a new copy of the whole string each time; append with `+=`"},
    {R"(std::(?:__cxx11::)?(vector|string)::(?:_M_)?erase)", "`erase` moves all that comes after it in the $1, which at the front is all of it; keep an index, or use a deque"},
    {R"(std::(?:__cxx11::)?(vector|string)::(?:insert|emplace\())", "`insert` moves all that comes after it in the $1; add at the back, or use a deque"},
    {R"(string::substr)", "`substr` copies its characters each time"},
    {R"(_Hashtable::clear)", "`clear` goes through all the buckets that the hash table has ever had; make a new one for each case"},
    {R"(_M_find_before_node)", "it walks along a hash table's buckets, as it must when many keys collide; use a map, or a better hash"},
    {R"(@.*\b(memset|fill|fill_n) ?\()", "`$1` clears the whole array each time; clear only the part that is used"},
    {R"(vector::(?:_M_default_initialize|_M_fill_initialize|assign|_M_fill_assign))", "a large vector is filled anew each time; make it only as large as is needed"},
    {R"(std::(find|count|find_if|count_if|min_element|max_element|accumulate|reverse)\()", "`$1` goes through its whole range each time"},
    {R"(std::(?:stable_)?sort\()", "it goes on sorting, as when that is done again inside a loop"},
    {R"(\|_*strlen)", "`strlen` goes through the whole string each time"}};

// NAME stands for a variable that holds a long list or string.
constexpr Rules script_rules = {
    {R"(\bNAME\.pop\(0\)|del NAME\[0\])", "taking from the front of a list moves all the rest; use a `collections.deque`"},
    {R"(\bNAME\.insert\()", "`insert` moves all that comes after it in the list; use a `collections.deque`, or append"},
    {R"((?:\b(?:if|elif|while|and|or|return) |[=(])(?:(?!for ).)* in NAME\b(?![\[.]))", "`in` searches the whole of `NAME` each time; use a set"},
    {R"(\bNAME\.(index|count|remove|sort|replace)\()", "`$1` goes through the whole of `NAME` each time"},
    {R"(\b(sum|min|max|sorted|list|set)\(NAME\b(?!\[[^:\]]*\]))", "`$1` goes through `NAME` again each time"},
    {R"(\bNAME\[[^\]]*:[^\]]*\])", "a slice of `NAME` is a copy, made each time"},
    {R"(\bNAME ?= ?(?:NAME ?\+|.*\+ ?NAME\b))", "`+` makes a new copy of the whole of `NAME` each time"}};
// clang-format on

std::optional<std::string> cause_in_script(std::string_view line, const Profile& profile) {
  for (const Rule& rule : script_rules) {
    for (const auto& [name, type] : profile.large_types) {
      if (!line.contains(name) || !std::regex_match(name, std::regex(R"(\w+)"))) continue;
      const std::string pattern = replace_all(rule.pattern, "NAME", name);
      if (const auto cause = translate({{pattern.c_str(), rule.sentence}}, line))
        return replace_all(*cause, "NAME", name);
    }
  }
  return std::nullopt;
}

// A memo is no help to a chain of single calls, nor where the time goes to a loop that makes none.
bool is_spent_on_branching(const Moment& moment) {
  const auto calls_in = [&](std::string_view text) {
    size_t calls = 0;
    for (size_t at = text.find(moment.function + "("); at != text.npos;
         at = text.find(moment.function + "(", at + 1))
      calls += at == 0 || std::isalnum(static_cast<unsigned char>(text[at - 1])) == 0 ? 1 : 0;
    return calls;
  };
  const auto makes_calls = [&](const Loop& loop) { return std::ranges::any_of(loop.lines, calls_in); };
  if (const std::vector<Loop> loops = loops_around(moment.place); !loops.empty())
    return makes_calls(loops[0]);
  const auto is_repeated = [&](const Place& caller) {
    return std::ranges::count(moment.callers, caller) > 1 &&
           (!loops_around(caller).empty() || caller.text().contains("for"));
  };
  constexpr size_t heading_and_first_call = 2;
  return calls_in(moment.place.file->bytes) >= heading_and_first_call + 2 ||
         std::ranges::any_of(moment.callers | std::views::take(4), is_repeated);
}

}  // namespace

std::string usual_cause(const Moment& moment, const Profile& profile) {
  const std::string_view line = moment.place.text();
  const auto is_in = [&](const char* call) { return moment.calls.contains(call); };
  // There it must flush.
  if (profile.is_interactive && (is_in("flush") || is_in("write") || is_in("read") || is_in("endl")))
    return "it is talking to the interactor, as when it asks too much or does not stop";
  if (const auto cause = cause_in_script(line, profile)) return *cause;
  if (const auto cause = translate(library_rules, fmt::format("{}@{}", shorten(moment.calls, 2000), line)))
    return *cause;
  if (!moment.is_recursive) return "";
  const bool has_name = moment.function.find_first_of("{:<") == std::string::npos &&
                        moment.function != "operator" && moment.function != "main";
  if (has_name && !is_spent_on_branching(moment)) return "";
  return fmt::format("it is inside {}; make sure that the same call is not worked out twice, as by a memo",
                     has_name ? "the recursion of `" + moment.function + "`" : "a recursion");
}

}  // namespace judge
