import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        char[][] g = new char[n][];
        for (int i = 0; i < n; i++) g[i] = in.next().toCharArray();
        int[][] d = new int[n][m];
        int[] dx = {1, 0, -1, 0}, dy = {0, 1, 0, -1};
        Deque<int[]> q = new ArrayDeque<>();
        q.add(new int[] {0, 0});
        d[0][0] = 1;
        while (!q.isEmpty()) {
            int[] c = q.poll();
            for (int k = 0; k < 4; k++) {
                int x = c[0] + dx[k], y = c[1] + dy[k];
                if (x < 0 || y < 0 || g[x][y] == '#' || x >= n || y >= m) continue;
                if (d[x][y] > 0) continue;
                d[x][y] = d[c[0]][c[1]] + 1;
                q.add(new int[] {x, y});
            }
        }
        System.out.println(d[n - 1][m - 1] - 1);
    }
}
