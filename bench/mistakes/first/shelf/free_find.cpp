#include <bits/stdc++.h>
using namespace std;

set<int> books;
bool has(int x) {
    return find(books.begin(), books.end(), x) != books.end();
}
int main() {
    int q, t, x;
    scanf("%d", &q);
    while (q--) {
        scanf("%d %d", &t, &x);
        if (t == 2) {
            auto it = books.lower_bound(x);
            printf("%d\n", it == books.end() ? -1 : *it);
        } else if (!has(x)) books.insert(x);
    }
}
