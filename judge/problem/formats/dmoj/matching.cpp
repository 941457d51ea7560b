#include <boost/regex.hpp>
#include <nlohmann/json.hpp>
#include "judge/model/error.hpp"
#include "judge/problem/formats/dmoj/dmoj.hpp"

namespace judge {
namespace {

using Json = nlohmann::json;

struct NaturalOrder {
  bool operator()(const std::string& a, const std::string& b) const { return natural_less(a, b); }
};
using Cases = std::map<std::string, Json, NaturalOrder>;

// The case's number is the last in the name, and the batch's is the one before it.
std::string usual_pattern(const std::string& word) {
  return fmt::format(R"(^(?=.*?\.{0}|{0}).*?(?:(?:^|\W)(?<batch>\d+)[^\d\s]+)?(?<case>\d+)[^\d\s]*$)", word);
}

std::string without_zeros(const std::string& number) {
  return number.substr(std::min(number.find_first_not_of('0'), number.size() - 1));
}

}  // namespace

Yaml match_dmoj_cases(const Yaml& settings, const Folder& archive, const fs::path& file) {
  const Yaml& formats = settings["test_cases"];
  if (!settings["archive"]) settings.fail("expected a list of test_cases, or an archive to find them in");
  std::map<std::string, Cases, NaturalOrder> batches;
  std::set<std::string> are_batches;
  for (const std::string side : {"in", "out"}) {
    try {
      const boost::regex pattern(
          replace_all(formats[side + "put_format"].text(usual_pattern(side)), "(?P<", "(?<"),
          boost::regex::icase);
      for (const auto& [name, path] : archive.all_files()) {
        boost::smatch match;
        if (!boost::regex_search(name, match, pattern, boost::match_continuous) ||
            match["case"].length() == 0)
          continue;
        const bool is_batched = match["batch"].length() > 0;
        const std::string batch = without_zeros(match[is_batched ? "batch" : "case"]);
        if (is_batched) are_batches.insert(batch);
        batches[batch][without_zeros(match["case"])][side] = name;
      }
    } catch (const std::runtime_error& error) {
      throw InputError("{}: {}put_format: {}", file.string(), side, error.what());
    }
  }

  const std::vector<Yaml>& points = formats["case_points"].items();
  if (!points.empty() && points.size() < batches.size())
    formats["case_points"].fail(fmt::format("expected {} numbers", batches.size()));
  Json list = Json::array();
  for (const auto& [batch, cases] : batches) {
    Json entry = cases.begin()->second;
    if (are_batches.contains(batch)) {
      entry = {{"batched", Json::array()}};
      for (const auto& [number, files] : cases) entry["batched"].push_back(files);
    }
    if (!points.empty()) entry["points"] = points[list.size()].number();
    list.push_back(entry);
  }
  return {list.dump(1, ' ', false, Json::error_handler_t::replace), file};
}

}  // namespace judge
