#pragma once

#include "judge/assist/stress/shape/properties/spec.hpp"

namespace judge::shape {

// Its ends are numbered from 0.
struct Edge {
  int from = 0;
  int to = 0;
  int item = none;
};

// One occurrence of a graph.
struct EdgeList {
  int size_entry = none;
  int vertices = 0;
  std::vector<Edge> edges = {};
};

// Leaves out an edge with an end that is no vertex, such as the one from a root to -1.
std::vector<EdgeList> edge_lists(const ParsedInput& input, const Graph& graph, int first_label);

}  // namespace judge::shape
