#include <bits/stdc++.h>
using namespace std;

void solve(int tc) {
    string s;
    cin >> s;
    stack<char> st;
    st.push(s[0]);
    for (size_t i = 1; i < s.size(); i++) {
        if (st.top() == s[i]) st.pop();
        else st.push(s[i]);
    }
    string r;
    for (; !st.empty(); st.pop()) r += st.top();
    reverse(r.begin(), r.end());
    cout << "Case #" << tc << ": " << (r == "" ? "EMPTY" : r) << "\n";
}

int main() {
    int t;
    cin >> t;
    for (int i = 1; i <= t; i++) solve(i);
}
