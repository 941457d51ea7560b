#include "judge/assist/explain/profile/profile.hpp"

namespace judge {

std::optional<Profile> take_profile(const Inquiry& inquiry, Sampling sampling, const RunLimits& limits) {
  if (!inquiry.language.gcc.empty()) return profile_native(inquiry, sampling, limits);
  if (!inquiry.language.profiler.empty()) return profile_script(inquiry, limits);
  return std::nullopt;
}

void StackReader::start(Moment& moment) {
  moment_ = &moment;
  depths_.clear();
}

void StackReader::add_call(std::string_view file, int line, std::string_view function) {
  auto known = files_.find(file);
  if (known == files_.end())
    known = files_.emplace(file, file.empty() ? nullptr : own_file(file, source_)).first;
  if (moment_ == nullptr) return;
  if (known->second == nullptr || line == 0) {
    if (moment_->place.file == nullptr) moment_->calls.insert(0, "|" + std::string(function));
    return;
  }
  Place& place = moment_->place.file == nullptr ? moment_->place : moment_->callers.emplace_back();
  place = {known->second, line};
  if (++depths_[std::string(function)] != 3 || moment_->is_recursive) return;
  moment_->is_recursive = true;
  moment_->function = function.substr(0, function.find('('));
}

}  // namespace judge
