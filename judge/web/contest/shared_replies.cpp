#include "judge/web/contest/shared_replies.hpp"

#include "judge/os/hash.hpp"

namespace judge::web {

std::shared_ptr<const SharedReplies::Text> SharedReplies::get(
    const std::string& name, const ContestView& view,
    const std::function<std::string(const ContestView&)>& make) {
  std::unique_lock finding(mutex_);
  Kept& kept = kept_[{name, view.visitor().is_jury()}];
  finding.unlock();
  const std::lock_guard lock(kept.making);
  if (!kept.text || kept.stamp < view.stamp() || kept.milestones != view.milestones()) {
    std::string text = make(view.visitor().is_jury() ? view : view.as_public());
    std::string digest = Hash().add(text).hex().substr(0, 16);
    kept.text = std::make_shared<const Text>(std::move(text), std::move(digest));
    kept.stamp = view.stamp();
    kept.milestones = view.milestones();
  }
  return kept.text;
}

}  // namespace judge::web
