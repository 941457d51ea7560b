// Prints each pupil's weighted sum as it is read. A rating is at most 3e8, so int is enough.
#include <iostream>

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  int per_pull_up = 0;
  int per_push_up = 0;
  int per_squat = 0;
  int pupils = 0;
  std::cin >> per_pull_up >> per_push_up >> per_squat >> pupils;
  for (int pupil = 0; pupil < pupils; ++pupil) {
    int pull_ups = 0;
    int push_ups = 0;
    int squats = 0;
    std::cin >> pull_ups >> push_ups >> squats;
    std::cout << pull_ups * per_pull_up + push_ups * per_push_up + squats * per_squat << '\n';
  }
}
