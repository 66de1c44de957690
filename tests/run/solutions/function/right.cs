using System;

public class Solution {
    public int solution(int n, int[] tops) {
        int before = 1, ways = 1;
        for (int i = 0; i < n; i++) {
            before = (ways * (1 + tops[i]) + before) % 10007;
            ways = (before + ways) % 10007;
        }
        return ways;
    }
}
