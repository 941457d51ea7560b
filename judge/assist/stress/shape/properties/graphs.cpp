// Properties of lists of edges, and of arrays of parents.
#include "judge/assist/stress/shape/properties/disjoint_sets.hpp"
#include "judge/assist/stress/shape/properties/edges.hpp"

namespace judge::shape {
namespace {

int joins_in(const EdgeList& graph) {
  DisjointSets parts(graph.vertices);
  int joins = 0;
  for (const Edge& edge : graph.edges) joins += parts.join(edge.from, edge.to) ? 1 : 0;
  return joins;
}

bool is_connected(const EdgeList& graph) { return joins_in(graph) >= graph.vertices - 1; }

bool is_forest(const EdgeList& graph) { return joins_in(graph) == std::ssize(graph.edges); }

bool has_no_loops(const EdgeList& graph) {
  return std::ranges::none_of(graph.edges, [](const Edge& edge) { return edge.from == edge.to; });
}

bool goes_down(const EdgeList& graph) {
  return std::ranges::all_of(graph.edges, [](const Edge& edge) { return edge.to <= edge.from; });
}

bool goes_up(const EdgeList& graph) {
  return std::ranges::all_of(graph.edges, [](const Edge& edge) { return edge.to >= edge.from; });
}

bool is_simple(const EdgeList& graph) {
  std::vector<std::int64_t> keys;
  keys.reserve(graph.edges.size());
  for (const Edge& edge : graph.edges)
    keys.push_back(std::int64_t{std::min(edge.from, edge.to)} * graph.vertices +
                   std::max(edge.from, edge.to));
  return are_distinct(std::move(keys));
}

std::vector<Indexes> successors_in(const EdgeList& graph) {
  std::vector<Indexes> successors(graph.vertices);
  for (const Edge& edge : graph.edges) successors[edge.from].push_back(edge.to);
  return successors;
}

// Visits each vertex once it has been reached as often as it must be, and tells whether that was all of them.
bool visits_all(const EdgeList& graph, Indexes arrivals_needed) {
  const std::vector<Indexes> successors = successors_in(graph);
  Indexes visited;
  for (int vertex = 0; vertex < graph.vertices; ++vertex) {
    if (arrivals_needed[vertex] == 0) visited.push_back(vertex);
  }
  for (size_t next = 0; next < visited.size(); ++next) {
    for (const int successor : successors[visited[next]]) {
      if (--arrivals_needed[successor] == 0) visited.push_back(successor);
    }
  }
  return std::ssize(visited) == graph.vertices;
}

bool is_acyclic(const EdgeList& graph) {
  Indexes arrivals(graph.vertices);
  for (const Edge& edge : graph.edges) ++arrivals[edge.to];
  return visits_all(graph, std::move(arrivals));
}

bool is_reached_from_first(const EdgeList& graph) {
  Indexes arrivals(graph.vertices, 1);
  if (graph.vertices > 0) arrivals[0] = 0;
  return visits_all(graph, std::move(arrivals));
}

bool is_bipartite(const EdgeList& graph) {
  DisjointSets sides(2 * graph.vertices);
  return std::ranges::all_of(graph.edges, [&](const Edge& edge) {
    sides.join(2 * edge.from, 2 * edge.to + 1);
    sides.join(2 * edge.from + 1, 2 * edge.to);
    return sides.leader(2 * edge.from) != sides.leader(2 * edge.to);
  });
}

// Counts the edges that start at a vertex, those that end there, or both.
auto has_degrees_up_to(int most, int per_start, int per_end) {
  return [=](const EdgeList& graph) {
    Indexes degrees(graph.vertices);
    return std::ranges::all_of(graph.edges, [&](const Edge& edge) {
      return (degrees[edge.from] += per_start) <= most && (degrees[edge.to] += per_end) <= most;
    });
  };
}

void learn_graph(Spec& spec, const Samples& samples, Graph graph) {
  const int first_label = spec.fields[graph.size].first_label;
  std::vector<EdgeList> seen;
  for (const ParsedInput& sample : samples)
    std::ranges::move(edge_lists(sample, graph, first_label), std::back_inserter(seen));
  std::vector<std::function<bool(const EdgeList&)>> kept;
  const auto keep = [&](const auto& holds) {
    const bool always = std::ranges::all_of(seen, holds);
    if (always) kept.emplace_back(holds);
    return always;
  };
  const bool connected = keep(is_connected);
  const bool forest = keep(is_forest);
  const bool is_ordered = keep(goes_down) || keep(goes_up);
  graph.has_loops = !keep(has_no_loops);
  if (graph.from != none || forest || is_ordered) {
    graph.is_simple = keep(is_simple);
    const bool acyclic = keep(is_acyclic);
    keep(is_reached_from_first);
    keep(is_bipartite);
    for (const int most : {2, 3}) keep(has_degrees_up_to(most, 1, 1));
    keep(has_degrees_up_to(2, 1, 0));
    keep(has_degrees_up_to(2, 0, 1));
    spec.graphs.push_back(graph);
    if (connected) spec.note(forest ? "a tree" : "a connected graph");
    if (acyclic && !forest && !is_ordered) spec.note("an acyclic graph");
  }
  spec.properties.emplace_back([=](const ParsedInput& input) {
    return std::ranges::all_of(edge_lists(input, graph, first_label), [&](const EdgeList& list) {
      return std::ranges::all_of(kept, [&](const auto& holds) { return holds(list); });
    });
  });
}

}  // namespace

void learn_graphs(Spec& spec, const Samples& samples) {
  const Fields& fields = spec.fields;
  for (int to = 1; to < spec.field_count(); ++to) {
    const int size = fields[to].bound;
    const int repeat = fields[to].repeat;
    if (size == none || size > to || repeat == fields[size].repeat) continue;
    const Length& length = fields[repeat].length;
    if (fields[to - 1].bound == size && fields[to - 1].scope == fields[to].scope) {
      learn_graph(spec, samples, {to - 1, to, size});
    } else if (length.field == size && length.factor == 1 && length.offset <= 0 &&
               (to + 1 == spec.field_count() || fields[to + 1].bound != size)) {
      learn_graph(spec, samples, {none, to, size});
    }
  }
}

}  // namespace judge::shape
