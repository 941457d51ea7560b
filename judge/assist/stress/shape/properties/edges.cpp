#include "judge/assist/stress/shape/properties/edges.hpp"

namespace judge::shape {

std::vector<EdgeList> edge_lists(const ParsedInput& input, const Graph& graph, int first_label) {
  std::vector<EdgeList> lists;
  for (const int size : input.entries_of[graph.size])
    lists.push_back({size, static_cast<int>(input.value(size))});
  size_t current = 0;
  for (const int entry : input.entries_of[graph.to]) {
    while (current + 1 < lists.size() && lists[current + 1].size_entry < entry) ++current;
    EdgeList& list = lists[current];
    const Value position =
        input.item_of(entry).index + list.vertices - std::ssize(input.sequence_of(entry).items);
    const Value from =
        graph.from == none ? position : input.value(input.latest(graph.from, entry)) - first_label;
    const Value to = input.value(entry) - first_label;
    if (std::min(from, to) >= 0 && std::max(from, to) < list.vertices)
      list.edges.push_back({static_cast<int>(from), static_cast<int>(to), input.entries[entry].item});
  }
  return lists;
}

}  // namespace judge::shape
