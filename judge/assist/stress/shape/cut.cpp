#include "judge/assist/stress/shape/cut.hpp"

#include "judge/assist/stress/shape/edges.hpp"
#include "judge/assist/stress/shape/partition.hpp"

namespace judge::shape {
namespace {

// Applies a cut to one size.
class Cutter {
 public:
  Cutter(const Knowledge& knowledge, Draft& draft, const Cut& cut, int size)
      : knowledge_(knowledge),
        fields_(knowledge.fields),
        reading_(draft.reading()),
        draft_(draft),
        labels_(cut.labels),
        size_(size),
        size_field_(reading_.cells[size].field),
        first_label_(fields_[size_field_].first_label),
        removed_(static_cast<size_t>(reading_.value(size))),
        merged_(removed_.size()) {
    for (int position = 0; position < positions(); ++position) removed_[position] = cut.removes(position);
  }

  void run() {
    for (const Brackets& pair : knowledge_.brackets) remove_partners(pair);
    int left = 0;
    for (int position = 0; position < positions(); ++position) {
      ranks_.push_back(left);
      left += removed_[position] ? 0 : 1;
    }
    draft_.set(size_, left);
    for_each_graph([&](const Graph& graph, const EdgeList& list) { contract(graph, list); });
    for (const Run& run : reading_.runs) {
      if (run.count == size_ && run.field != contracted_rows_) drop_positions(run, left);
    }
    for (const int cell : labels_within(fields_, reading_, size_)) relabel(cell, left);
    for_each_graph([&](const Graph& graph, const EdgeList& list) { drop_spoilt_edges(graph, list); });
  }

 private:
  int positions() const { return static_cast<int>(removed_.size()); }

  void for_each_graph(const std::function<void(const Graph&, const EdgeList&)>& visit) const {
    for (const Graph& graph : knowledge_.graphs) {
      if (graph.size != size_field_) continue;
      for (const EdgeList& list : edge_lists(reading_, graph, first_label_)) {
        if (list.size_cell == size_) visit(graph, list);
      }
    }
  }

  void remove_partners(const Brackets& pair) {
    for (const Indexes& cells : reading_.series(pair.field)) {
      const Run& run = reading_.run_of(cells[0]);
      if (run.count != size_ || std::ssize(run.items) != positions()) continue;
      Indexes open;
      for (const int cell : cells) {
        const int position = reading_.item_of(cell).index;
        if (reading_.value(cell) == pair.opening) open.push_back(position);
        if (reading_.value(cell) != pair.closing || open.empty()) continue;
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

  // A run of n - 1 items has none for the first position, and a run of n + 1 starts with a spare one.
  void drop_positions(const Run& run, int left) {
    const Length& length = fields_[run.field].length;
    for (int index = 0; index < std::ssize(run.items); ++index) {
      const std::int64_t position = (index - length.offset) / length.factor;
      if (position >= 0 && (removed_[position] || (left > 0 && ranks_[position] < -length.offset)))
        draft_.drop(run.items[index]);
    }
  }

  void relabel(int cell, int left) {
    const Value label = reading_.value(cell) - first_label_;
    if (label < 0) return;
    if (label >= positions()) return draft_.set(cell, left + first_label_);
    const int position = static_cast<int>(label);
    const bool is_own_row =
        reading_.cells[cell].item != reading_.cells[size_].item && reading_.run_of(cell).count != size_;
    if (labels_ == Cut::Labels::dropped && removed_[position] && is_own_row)
      draft_.drop(reading_.cells[cell].item);
    const int moved = labels_ == Cut::Labels::kept ? position : ranks_[merged_.leader(position)];
    draft_.set(cell, std::min(moved, left - 1) + first_label_);
  }

  void drop_spoilt_edges(const Graph& graph, const EdgeList& list) {
    if (fields_[fields_[graph.to].repeat].length.field == size_field_) return;
    std::set<std::pair<Value, Value>> seen;
    for (const int to : reading_.cells_of[graph.to]) {
      if (reading_.latest(size_field_, to) != list.size_cell || !draft_.has(to)) continue;
      const Value a = draft_.value(reading_.latest(graph.from, to));
      const Value b = draft_.value(to);
      const bool is_repeated = !seen.insert(std::minmax(a, b)).second;
      if ((a == b && !graph.has_loops) || (is_repeated && graph.is_simple))
        draft_.drop(reading_.cells[to].item);
    }
  }

  const Knowledge& knowledge_;
  const Fields& fields_;
  const Reading& reading_;
  Draft& draft_;
  Cut::Labels labels_;
  int size_;  // the cell
  int size_field_;
  int first_label_;
  std::vector<bool> removed_;  // by position
  Indexes ranks_;              // by position: how many stay before it
  Partition merged_;
  bool has_contracted_ = false;
  int contracted_rows_ = none;  // which lost edges instead of positions
};

}  // namespace

Indexes labels_within(const Fields& fields, const Reading& reading, int size) {
  const int size_field = reading.cells[size].field;
  const Indexes& sizes = reading.cells_of[size_field];
  const auto own = std::ranges::lower_bound(sizes, size);
  Indexes labels;
  for (int id = 0; id < std::ssize(fields); ++id) {
    if (fields[id].bound != size_field) continue;
    const Indexes& cells = reading.cells_of[id];
    if (id < size_field) {
      labels.push_back(reading.latest(id, size));
    } else {
      const auto end = own + 1 == sizes.end() ? cells.end() : std::ranges::lower_bound(cells, own[1]);
      labels.insert(labels.end(), std::ranges::lower_bound(cells, size), end);
    }
  }
  return labels;
}

std::string after_cut(const Knowledge& knowledge, const Reading& reading, const Cut& cut) {
  Draft draft(reading);
  for (const int size : cut.sizes) Cutter(knowledge, draft, cut, size).run();
  draft.recount(knowledge.fields);
  for (const Repair& repair : knowledge.repairs) repair(draft);
  return draft.text(knowledge.fields);
}

}  // namespace judge::shape
