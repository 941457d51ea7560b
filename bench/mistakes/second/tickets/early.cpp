#include <iostream>
using namespace std;

int main()
{
    int t;
    cin >> t;
    for (int i = 0; i < t; i++)
    {
        long long a, b, k;
        cin >> a >> b >> k;
        long long first = (a + k - 1) / k * k;
        if (first > b)
        {
            cout << 0 << endl;
            return 0;
        }
        cout << (b - first) / k + 1 << endl;
    }
    return 0;
}
