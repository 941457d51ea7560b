#include "judge/assist/stress/shape/edges.hpp"

namespace judge::shape {

std::vector<EdgeList> edge_lists(const Reading& reading, const Graph& graph, int first_label) {
  std::vector<EdgeList> lists;
  for (const int size : reading.cells_of[graph.size])
    lists.push_back({size, static_cast<int>(reading.value(size))});
  size_t current = 0;
  for (const int cell : reading.cells_of[graph.to]) {
    while (current + 1 < lists.size() && lists[current + 1].size_cell < cell) ++current;
    EdgeList& list = lists[current];
    const Value position =
        reading.item_of(cell).index + list.vertices - std::ssize(reading.run_of(cell).items);
    const Value from =
        graph.from == none ? position : reading.value(reading.latest(graph.from, cell)) - first_label;
    const Value to = reading.value(cell) - first_label;
    if (std::min(from, to) >= 0 && std::max(from, to) < list.vertices)
      list.edges.push_back({static_cast<int>(from), static_cast<int>(to), reading.cells[cell].item});
  }
  return lists;
}

}  // namespace judge::shape
