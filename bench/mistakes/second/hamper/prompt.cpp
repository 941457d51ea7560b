#include <iostream>
using namespace std;
int t[100001];

int main()
{
    int n, c, w, v;
    cout << "Enter n and capacity: ";
    cin >> n >> c;
    for (int i = 0; i < n; i++)
    {
        cin >> w >> v;
        for (int j = c; j >= w; j--)
            if (t[j - w] + v > t[j])
                t[j] = t[j - w] + v;
    }
    cout << "Best value = " << t[c] << endl;
    return 0;
}
