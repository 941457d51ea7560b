#include <bits/stdc++.h>
using namespace std;

int main() {
    int t;
    cin >> t;
    stack<char> st;
    while (t--) {
        string s;
        cin >> s;
        for (char c : s) {
            if (c == ')' && !st.empty() && st.top() == '(') st.pop();
            else st.push(c);
        }
        cout << (st.empty() ? "YES" : "NO") << endl;
    }
}
