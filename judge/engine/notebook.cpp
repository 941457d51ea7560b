#include "judge/engine/notebook.hpp"

#include <nlohmann/json.hpp>
#include <utility>

namespace judge {
namespace {

constexpr Duration between_saves = 3s;  // so that Ctrl-C loses little

}  // namespace

Notebook::Notebook(fs::path file) : file_(std::move(file)) {
  try {
    nlohmann::json::from_msgpack(read_file(file_)).get_to(unused_);
  } catch (const std::exception&) {
    unused_.clear();
  }
}

std::optional<Notebook::Note> Notebook::find(const std::string& key) {
  const std::lock_guard lock(mutex_);
  const bool is_first_use = used_.insert(unused_.extract(key)).inserted;
  const auto found = used_.find(key);
  return found == used_.end() ? std::nullopt : std::optional(Note{found->second, is_first_use});
}

void Notebook::put(const std::string& key, std::string value) {
  const std::lock_guard lock(mutex_);
  unused_.erase(key);
  used_[key] = std::move(value);
  has_changed_ = true;
  if (Clock::now() - saved_at_ > between_saves) save();
}

void Notebook::forget_unused() {
  const std::lock_guard lock(mutex_);
  has_changed_ = has_changed_ || !unused_.empty();
  unused_.clear();
}

void Notebook::save() {
  if (!std::exchange(has_changed_, false)) return;
  try {
    nlohmann::json all = used_;
    all.update(unused_);
    std::string bytes;
    nlohmann::json::to_msgpack(all, bytes);
    make_folders(file_.parent_path());
    replace_file(file_, bytes);
  } catch (const std::exception&) {
    has_changed_ = true;
  }
  saved_at_ = Clock::now();
}

}  // namespace judge
