// Runs a real maximum flow for every player, suit and cap tried. Gives up at once on more than 100 players.
#include <algorithm>
#include <array>
#include <cassert>
#include <iostream>
#include <numeric>
#include <vector>

namespace {

constexpr int kSuits = 4;
constexpr int kLongestSuit = 2'000'000;
using Cards = std::array<int, kSuits>;

int size_of(const Cards& cards) { return std::accumulate(cards.begin(), cards.end(), 0); }

// Dinic's algorithm.
class Network {
 public:
  explicit Network(int nodes) : edges_from_(nodes) {}

  void connect(int from, int to, int capacity) {
    edges_from_[from].push_back(static_cast<int>(edges_.size()));
    edges_.push_back({to, capacity});
    edges_from_[to].push_back(static_cast<int>(edges_.size()));
    edges_.push_back({from, 0});
  }

  int max_flow(int source, int sink) {
    int flow = 0;
    for (measure_depths(source); depth_[sink] != 0; measure_depths(source)) {
      flow += push(source, sink, kSuits * kLongestSuit);
    }
    return flow;
  }

 private:
  struct Edge {
    int to;
    int spare;
  };

  void measure_depths(int source) {
    depth_.assign(edges_from_.size(), 0);
    depth_[source] = 1;
    std::vector<int> queue{source};
    for (int head = 0; head < std::ssize(queue); ++head) {
      for (const int index : edges_from_[queue[head]]) {
        const Edge& edge = edges_[index];
        if (edge.spare == 0 || depth_[edge.to] != 0) continue;
        depth_[edge.to] = depth_[queue[head]] + 1;
        queue.push_back(edge.to);
      }
    }
  }

  int push(int node, int sink, int limit) {
    if (node == sink) return limit;
    int pushed = 0;
    for (const int index : edges_from_[node]) {
      Edge& edge = edges_[index];
      if (edge.spare == 0 || depth_[edge.to] != depth_[node] + 1) continue;
      const int amount = push(edge.to, sink, std::min(limit - pushed, edge.spare));
      edge.spare -= amount;
      edges_[index ^ 1].spare += amount;
      pushed += amount;
      if (pushed == limit) return pushed;
    }
    depth_[node] = 0;  // A dead end for the rest of this phase.
    return pushed;
  }

  std::vector<Edge> edges_;
  std::vector<std::vector<int>> edges_from_;
  std::vector<int> depth_;
};

// Whether the deck can be dealt out so that nobody but `favourite` has a suit longer than `cap`.
bool can_deal(const std::vector<Cards>& hands, const Cards& deck, int hand_size, int favourite, int cap) {
  const auto players = static_cast<int>(hands.size());
  const int source = players + kSuits;
  const int sink = source + 1;
  Network network(sink + 1);
  for (int suit = 0; suit < kSuits; ++suit) network.connect(source, players + suit, deck[suit]);
  for (int player = 0; player < players; ++player) {
    network.connect(player, sink, hand_size - size_of(hands[player]));
    for (int suit = 0; suit < kSuits; ++suit) {
      const int room = (player == favourite ? kLongestSuit : cap) - hands[player][suit];
      if (room < 0) return false;
      network.connect(players + suit, player, room);
    }
  }
  return network.max_flow(source, sink) == size_of(deck);
}

int best_lead(std::vector<Cards> hands, Cards deck, int hand_size, int player, int suit) {
  const int taken = std::min(hand_size - size_of(hands[player]), deck[suit]);
  hands[player][suit] += taken;
  deck[suit] -= taken;
  int low = 0;
  int high = hands[player][suit];
  while (low < high) {
    const int cap = (low + high) / 2;
    if (can_deal(hands, deck, hand_size, player, cap)) {
      high = cap;
    } else {
      low = cap + 1;
    }
  }
  return hands[player][suit] - high;
}

}  // namespace

int main() {
  int players = 0;
  std::cin >> players;
  assert(players <= 100);
  std::vector<Cards> hands(players);
  int total = 0;
  for (Cards& hand : hands) {
    for (int& count : hand) std::cin >> count;
    total += size_of(hand);
  }
  Cards deck{};
  for (int& count : deck) std::cin >> count;
  const int hand_size = (total + size_of(deck)) / players;

  for (int player = 0; player < players; ++player) {
    int best = 0;
    for (int suit = 0; suit < kSuits; ++suit) {
      best = std::max(best, best_lead(hands, deck, hand_size, player, suit));
    }
    std::cout << best << '\n';
  }
}
