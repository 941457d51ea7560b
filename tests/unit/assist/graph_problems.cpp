#include <set>

#include "tests/unit/assist/made_up_problem.hpp"

namespace judge::made_up {
namespace {

Pairs read_edges(Checker& in, Int count, Int first, Int last) {
  Pairs edges(count);
  for (auto& edge : edges) edge = in.pair(first, last);
  return edges;
}

bool connects(const Pairs& edges, Int vertices, Int first) {
  std::set<Int> reached{first};
  for (size_t before = 0; before != reached.size();) {
    before = reached.size();
    for (const auto& [a, b] : edges) {
      if (reached.contains(a) || reached.contains(b)) reached.insert({a, b});
    }
  }
  return std::ssize(reached) == vertices;
}

bool has_degree(const Pairs& edges, Int degree) {
  Ints degrees(1001);
  return std::ranges::any_of(
      edges, [&](auto edge) { return ++degrees[edge.first] >= degree || ++degrees[edge.second] >= degree; });
}

Pairs read_tree(Checker& in, Int vertices, Int first) {
  Pairs edges = read_edges(in, vertices - 1, first, vertices - 1 + first);
  require(connects(edges, vertices, first));
  return edges;
}

void write_edges(Writer& out, const Pairs& edges) {
  for (const auto& [a, b] : edges) out.line({a, b});
}

// Each edge has its lower end first.
Pairs simple_graph(Writer& out, Int vertices, size_t size, const Pairs& start) {
  Pairs edges;
  const auto add = [&](Int a, Int b) {
    const std::pair<Int, Int> edge = std::minmax(a, b);
    if (a != b && !std::ranges::contains(edges, edge)) edges.push_back(edge);
  };
  for (const auto& [a, b] : start) add(a, b);
  while (edges.size() < size) add(out.pick(1, vertices), out.pick(1, vertices));
  return edges;
}

void require_simple(const Pairs& edges) {
  require(!has_repeat(edges) &&
          std::ranges::all_of(edges, [](auto edge) { return edge.first < edge.second; }));
}

bool is_connected_with_a_cycle(Checker& in) {
  const auto [n, m] = in.pair();
  const Pairs edges = read_edges(in, m, 1, n);
  require_simple(edges);
  require(connects(edges, n, 1));
  return m >= n;
}

}  // namespace

std::vector<Problem> graph_problems() {
  return {
      {"Tree",
       [](Writer& out) {
         out.line({150});
         write_edges(out, out.tree(150));
       },
       [](Checker& in) { return has_degree(read_tree(in, in.number(), 1), 3); }},
      {"TreesFromZeroWithValues",
       [](Writer& out) {
         const Int cases = out.pick(1, 5);
         out.line({cases});
         for (Int left = cases; left > 0; --left) {
           const Int n = out.pick(2, 30);
           out.line({n});
           out.line(out.picks(n, 1, 5000));
           write_edges(out, out.tree(n, 0));
         }
       },
       [](Checker& in) {
         bool fails = false;
         for (Int left = in.number(); left > 0; --left) {
           const Int n = in.number(2);
           fails |= has_odd_couple(in.line(n, 1, 5000));
           read_tree(in, n, 0);
         }
         return fails;
       }},
      {"TreeWithValuesAndQueriesOfOneSize",
       [](Writer& out) {
         out.line({80, 80});
         out.line(out.picks(80, -99, 99));
         write_edges(out, out.tree(80));
         for (int left = 80; left > 0; --left)
           out.line(out.pick(0, 1) ? Ints{1, out.pick(1, 80), out.pick(-99, 99)} : Ints{2, out.pick(1, 80)});
       },
       [](Checker& in) {
         const auto [n, q] = in.pair();
         const Ints values = in.line(n, -99, 99);
         read_tree(in, n, 1);
         bool fails = false;
         for (Int left = q; left > 0; --left) {
           const Ints query = in.line(-99, 99);
           require(std::ssize(query) == 4 - query.at(0));
           fails |= values.at(query.at(1) - 1) < 0 && query[0] == 2;
         }
         return fails;
       }},
      {"Parents",
       [](Writer& out) {
         Ints parents;
         for (Int child = 2; child <= 200; ++child) parents.push_back(out.pick(1, child - 1));
         out.line({200});
         out.line(parents);
       },
       [](Checker& in) {
         const Int n = in.number();
         Ints depths{0, 0};
         for (const Int parent : in.line(n - 1, 1, n)) {
           require(parent < std::ssize(depths));
           depths.push_back(depths[parent] + 1);
         }
         return std::ranges::max(depths) >= 4;
       }},
      {"ConnectedSimpleGraph",
       [](Writer& out) {
         out.line({50, 100});
         write_edges(out, simple_graph(out, 50, 100, out.tree(50)));
       },
       is_connected_with_a_cycle, 8},
      {"ConnectedGraphOfAnySize",
       [](Writer& out) {
         const Int n = out.pick(10, 60);
         const Int m = out.pick(n + 1, 3 * n);
         out.line({n, m});
         write_edges(out, simple_graph(out, n, m, out.tree(n)));
       },
       is_connected_with_a_cycle, 8},
      {"WeightedGraphOfEqualSizes",
       [](Writer& out) {
         out.line({80, 80});
         for (const auto& [a, b] : simple_graph(out, 80, 80, {})) out.line({a, b, out.pick(1, billion)});
       },
       [](Checker& in) {
         const auto [n, m] = in.pair();
         Pairs edges;
         for (Int left = m; left > 0; --left) {
           const Ints edge = in.line(3, 1, billion);
           require(edge[1] <= n);
           edges.emplace_back(edge[0], edge[1]);
         }
         require_simple(edges);
         return has_degree(edges, 2);
       }},
      {"GraphAndTwoOfItsVertices",
       [](Writer& out) {
         const Int n = out.pick(30, 60);
         const Int m = out.pick(100, 200);
         out.line({n, m});
         for (Int left = m; left >= 0; --left) out.line(out.picks(2, 0, n - 1));
       },
       [](Checker& in) {
         const auto [n, m] = in.pair();
         const Pairs edges = read_edges(in, m, 0, n - 1);
         const auto [from, to] = in.pair(0, n - 1);
         return from != to && has_degree(edges, 3);
       }},
      {"AcyclicGraph",
       [](Writer& out) {
         const Int n = out.pick(20, 40);
         const Ints labels = out.permutation(n);
         const Pairs edges = simple_graph(out, n, out.pick(40, 90), {});
         out.line({n, std::ssize(edges)});
         for (const auto& [a, b] : edges) out.line({labels[a - 1], labels[b - 1]});
       },
       [](Checker& in) {
         const auto [n, m] = in.pair();
         const Pairs edges = read_edges(in, m, 1, n);
         Ints depths(n + 1);
         for (Int round = 0; round <= n; ++round) {
           for (const auto& [a, b] : edges) depths[b] = std::max(depths[b], depths[a] + 1);
         }
         require(std::ranges::max(depths) < n && !has_repeat(edges));
         return std::ranges::max(depths) >= 3;
       }}};
}

}  // namespace judge::made_up
