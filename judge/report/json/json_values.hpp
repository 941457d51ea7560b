#pragma once

#include <nlohmann/json.hpp>

#include "judge/model/grade_book.hpp"
#include "judge/problem/statement.hpp"

// The pieces of the JSON views, for code that puts them together. This header is slow to compile.
namespace judge {

using Json = nlohmann::ordered_json;

Json json_score(std::optional<double> score);  // a whole number without its ".0"; null if unbounded
Json json_summary(const Record& record);       // without the tests
Json json_value(const Record& record);
Json json_value(const TestResult& test);
Json json_value(const Turn& turn);
Json json_value(const Diagnosis& diagnosis);
Json json_value(const ProblemEntry& entry);
Json json_value(const TestCase& test);
Json json_value(const TestBest& best);
Json json_value(const LeftOut& file);
Json json_value(const GradeBook& book);
Json json_value(const Package& package, const Statement& statement);

template <class Item>
Json json_value(const std::vector<Item>& items) {
  Json array = Json::array();
  for (const Item& item : items) array.push_back(json_value(item));
  return array;
}

// Bytes that are not UTF-8 become U+FFFD.
std::string dump(const Json& value);

}  // namespace judge
