#include <cstdio>
#include <set>
int main() {
    int q, t, x;
    std::set<int> s;
    scanf("%d", &q);
    while (q--) {
        scanf("%d %d", &t, &x);
        if (t == 1) s.insert(x);
        else if (auto i = s.lower_bound(x); i == s.end()) puts("-1");
        else printf("%d\n", *i);
    }
}
