#include "judge/assist/stress/shape/edits/cut.hpp"

#include "judge/assist/stress/shape/properties/disjoint_sets.hpp"
#include "judge/assist/stress/shape/properties/edges.hpp"

namespace judge::shape {
namespace {

// Applies a cut to one size.
class Cutter {
 public:
  Cutter(const Spec& spec, Draft& draft, const Cut& cut, int size)
      : spec_(spec),
        fields_(spec.fields),
        input_(draft.input()),
        draft_(draft),
        labels_(cut.labels),
        size_(size),
        size_field_(input_.entries[size].field),
        first_label_(fields_[size_field_].first_label),
        removed_(static_cast<size_t>(input_.value(size))),
        merged_(removed_.size()) {
    for (int position = 0; position < positions(); ++position) removed_[position] = cut.removes(position);
  }

  void run() {
    for (const Brackets& pair : spec_.brackets) remove_partners(pair);
    int left = 0;
    for (int position = 0; position < positions(); ++position) {
      ranks_.push_back(left);
      left += removed_[position] ? 0 : 1;
    }
    draft_.set(size_, left);
    for_each_graph([&](const Graph& graph, const EdgeList& list) { contract(graph, list); });
    for (const Sequence& sequence : input_.sequences) {
      if (sequence.count == size_ && sequence.field != contracted_rows_) drop_positions(sequence, left);
    }
    for (const int entry : labels_within(fields_, input_, size_)) relabel(entry, left);
    for_each_graph([&](const Graph& graph, const EdgeList& list) { drop_spoilt_edges(graph, list); });
  }

 private:
  int positions() const { return static_cast<int>(removed_.size()); }

  void for_each_graph(const std::function<void(const Graph&, const EdgeList&)>& visit) const {
    for (const Graph& graph : spec_.graphs) {
      if (graph.size != size_field_) continue;
      for (const EdgeList& list : edge_lists(input_, graph, first_label_)) {
        if (list.size_entry == size_) visit(graph, list);
      }
    }
  }

  void remove_partners(const Brackets& pair) {
    for (const Indexes& entries : input_.by_sequence(pair.field)) {
      const Sequence& sequence = input_.sequence_of(entries[0]);
      if (sequence.count != size_ || std::ssize(sequence.items) != positions()) continue;
      Indexes open;
      for (const int entry : entries) {
        const int position = input_.item_of(entry).index;
        if (input_.value(entry) == pair.opening) open.push_back(position);
        if (input_.value(entry) != pair.closing || open.empty()) continue;
        removed_[position] = removed_[open.back()];
        open.pop_back();
      }
    }
  }

  // A vertex joins its parent, or else a lower neighbour, which keeps any order that the edges have.
  void contract(const Graph& graph, const EdgeList& list) {
    const int rows = fields_[graph.to].repeat;
    const bool has_an_edge_each = fields_[rows].length.field == size_field_;
    if ((!has_an_edge_each && labels_ != Cut::Labels::merged) || has_contracted_) return;
    has_contracted_ = true;
    for (const bool is_first_round : {true, false}) {
      for (const Edge& edge : list.edges) {
        const int child = graph.from == none ? edge.from : std::max(edge.from, edge.to);
        int gone = merged_.leader(child);
        int stays = merged_.leader(edge.from + edge.to - child);
        if (!removed_[gone] && !is_first_round) std::swap(gone, stays);
        if (removed_[gone] && merged_.join(gone, stays) && graph.from != none) draft_.drop(edge.item);
      }
    }
    // Intervals, one for each position, are no graph that contraction could shorten.
    const auto is_dropped = [&](const Edge& edge) { return !draft_.has_item(edge.item); };
    if (has_an_edge_each && graph.from != none && std::ranges::any_of(list.edges, is_dropped)) {
      contracted_rows_ = rows;
      auto missing = std::ranges::count(removed_, true) - std::ranges::count_if(list.edges, is_dropped);
      for (const Edge& edge : list.edges) {
        if (!is_dropped(edge) && missing-- > 0) draft_.drop(edge.item);
      }
    }
  }

  // A sequence of n - 1 items has none for the first position, and a sequence of n + 1 starts with a spare
  // one.
  void drop_positions(const Sequence& sequence, int left) {
    const Length& length = fields_[sequence.field].length;
    for (int index = 0; index < std::ssize(sequence.items); ++index) {
      const std::int64_t position = (index - length.offset) / length.factor;
      if (position >= 0 && (removed_[position] || (left > 0 && ranks_[position] < -length.offset)))
        draft_.drop(sequence.items[index]);
    }
  }

  void relabel(int entry, int left) {
    const Value label = input_.value(entry) - first_label_;
    if (label < 0) return;
    if (label >= positions()) return draft_.set(entry, left + first_label_);
    const int position = static_cast<int>(label);
    const bool is_own_row =
        input_.entries[entry].item != input_.entries[size_].item && input_.sequence_of(entry).count != size_;
    if (labels_ == Cut::Labels::dropped && removed_[position] && is_own_row)
      draft_.drop(input_.entries[entry].item);
    const int moved = labels_ == Cut::Labels::kept ? position : ranks_[merged_.leader(position)];
    draft_.set(entry, std::min(moved, left - 1) + first_label_);
  }

  void drop_spoilt_edges(const Graph& graph, const EdgeList& list) {
    if (fields_[fields_[graph.to].repeat].length.field == size_field_) return;
    std::set<std::pair<Value, Value>> seen;
    for (const int to : input_.entries_of[graph.to]) {
      if (input_.latest(size_field_, to) != list.size_entry || !draft_.has(to)) continue;
      const Value a = draft_.value(input_.latest(graph.from, to));
      const Value b = draft_.value(to);
      const bool is_repeated = !seen.insert(std::minmax(a, b)).second;
      if ((a == b && !graph.has_loops) || (is_repeated && graph.is_simple))
        draft_.drop(input_.entries[to].item);
    }
  }

  const Spec& spec_;
  const Fields& fields_;
  const ParsedInput& input_;
  Draft& draft_;
  Cut::Labels labels_;
  int size_;  // the entry
  int size_field_;
  int first_label_;
  std::vector<bool> removed_;  // by position
  Indexes ranks_;              // by position: how many stay before it
  DisjointSets merged_;
  bool has_contracted_ = false;
  int contracted_rows_ = none;  // which lost edges instead of positions
};

}  // namespace

Indexes labels_within(const Fields& fields, const ParsedInput& input, int size) {
  const int size_field = input.entries[size].field;
  const Indexes& sizes = input.entries_of[size_field];
  const auto own = std::ranges::lower_bound(sizes, size);
  Indexes labels;
  for (int id = 0; id < std::ssize(fields); ++id) {
    if (fields[id].bound != size_field) continue;
    const Indexes& entries = input.entries_of[id];
    if (id < size_field) {
      labels.push_back(input.latest(id, size));
    } else {
      const auto end = own + 1 == sizes.end() ? entries.end() : std::ranges::lower_bound(entries, own[1]);
      labels.insert(labels.end(), std::ranges::lower_bound(entries, size), end);
    }
  }
  return labels;
}

std::string after_cut(const Spec& spec, const ParsedInput& input, const Cut& cut) {
  Draft draft(input);
  for (const int size : cut.sizes) Cutter(spec, draft, cut, size).run();
  draft.recount(spec.fields);
  for (const Repair& repair : spec.repairs) repair(draft);
  return draft.text(spec.fields);
}

}  // namespace judge::shape
