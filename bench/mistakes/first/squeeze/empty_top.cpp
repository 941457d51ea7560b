#include <bits/stdc++.h>
using namespace std;

int main() {
    string s;
    cin >> s;
    vector<char> st;
    for (char c : s) {
        if (st.back() == c)
            st.pop_back();
        else
            st.push_back(c);
    }
    cout << st.size() << "\n";
    for (char c : st) cout << c;
}
