#include <iostream>
#include <stack>
#include <string>
using namespace std;

int main() {
    int T;
    cin >> T;
    for (int cs = 1; cs <= T; cs++) {
        string s;
        cin >> s;
        stack<char> st;
        for (char c : s) {
            if (!st.empty() && st.top() == c) st.pop();
            else st.push(c);
        }
        cout << "Case #" << cs << ": ";
        if (st.empty()) cout << "EMPTY";
        while (!st.empty()) {
            cout << st.top();
            st.pop();
        }
        cout << endl;
    }
}
