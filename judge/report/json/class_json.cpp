#include "judge/report/json/class_json.hpp"

#include <cmath>

#include "judge/report/json/json_values.hpp"

namespace judge {

Json json_value(const GradeBook& book) {
  Json json;
  json["problems"] = book.problems;
  json["max_total"] = json_score(book.max_total);
  json["people"] = json["mistakes"] = Json::array();
  for (const GradeBook::Row& row : book.rows) {
    Json& person = json["people"].emplace_back();
    person["name"] = row.person.name;
    person["total"] = row.has_total() ? json_score(row.total) : Json();
    person["absent"] = row.person.is_absent;
    person["has_unplaced_work"] = row.person.has_unplaced_work;
    person["results"] = Json::object();
    for (const auto& [problem, record] : row.results) person["results"][problem] = json_summary(record);
  }
  for (const Mistake& mistake : book.mistakes()) {
    json["mistakes"].push_back({{"problem", mistake.problem},
                                {"text", mistake.sentence()},
                                {"test", mistake.test},
                                {"people", mistake.people},
                                {"submissions", mistake.submissions}});
  }
  json["notes"] = book.notes();
  json["unplaced"] = json_value(book.unplaced);
  return json;
}

std::string json_text(const GradeBook& book) { return dump(json_value(book)); }

std::string json_text(const std::vector<Likeness>& pairs) {
  Json json = Json::array();
  for (const Likeness& pair : pairs) {
    json.push_back({{"a", pair.a->person},
                    {"b", pair.b->person},
                    {"problem", pair.problem.empty() ? Json() : Json(pair.problem)},
                    {"similarity", std::round(pair.similarity * 1000) / 1000},
                    {"a_file", pair.a->file},
                    {"b_file", pair.b->file}});
  }
  return dump(json);
}

}  // namespace judge
