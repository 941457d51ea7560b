#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

#include <filesystem>
#include <functional>
#include <mutex>
#include <optional>

#include "judge/model/error.hpp"
#include "judge/model/units.hpp"

namespace judge {

// A prepared statement that takes and gives the project's own types.
class Query {
 public:
  Query(SQLite::Database& database, const std::string& sql) : statement_(database, sql) {}

  template <class... Values>
  Query& with(const Values&... values) {
    statement_.reset();
    bound_ = 0;
    (add(values), ...);
    return *this;
  }
  void add(std::integral auto value) { statement_.bind(++bound_, static_cast<std::int64_t>(value)); }
  void add(double value) { statement_.bind(++bound_, value); }
  void add(std::string_view text) { statement_.bind(++bound_, std::string(text)); }
  void add(Duration time) { add(time.count()); }
  template <class Value>
  void add(const std::optional<Value>& value) {
    value ? add(*value) : statement_.bind(++bound_);
  }

  int run() { return statement_.exec(); }  // how many rows it changed
  bool next_row() {
    column_ = 0;
    return statement_.executeStep();
  }

  // Reads the row's next columns.
  template <class... Values>
  void read(Values&... values) {
    (take(values), ...);
  }

 private:
  template <std::integral Number>
  void take(Number& value) {
    value = static_cast<Number>(statement_.getColumn(column_++).getInt64());
  }
  void take(double& value) { value = statement_.getColumn(column_++).getDouble(); }
  void take(std::string& text) { text = statement_.getColumn(column_++).getString(); }
  void take(Duration& time) { time = Duration(statement_.getColumn(column_++).getInt64()); }
  template <class Value>
  void take(std::optional<Value>& value) {
    const bool is_null = statement_.isColumnNull(column_);
    take(value.emplace());
    if (is_null) value.reset();
  }

  SQLite::Statement statement_;
  int bound_ = 0;
  int column_ = 0;
};

// The open database, migrated to this version's schema.
class Database {
 public:
  explicit Database(std::filesystem::path file);

  // Each runs `work` as one transaction, and turns SQLite's errors into ones that name the file.
  void read(const std::function<void()>& work) { transact("BEGIN", work); }
  void write(const std::function<void()>& work) { transact("BEGIN IMMEDIATE", work); }

  Query query(const std::string& sql) { return {*connection_, sql}; }
  std::filesystem::path folder() const { return file_.parent_path(); }
  std::int64_t last_id() const { return connection_->getLastInsertRowid(); }

 private:
  void transact(const char* begin, const std::function<void()>& work);
  void migrate();
  int version();
  [[noreturn]] void fail(const SQLite::Exception& error) const;

  std::filesystem::path file_;
  std::mutex mutex_;
  std::optional<SQLite::Database> connection_;
};

}  // namespace judge
