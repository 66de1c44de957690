class Solution {
    int[] counts(int[] tops, int i) {
        if (i == 0) return new int[] {1, 0};
        int[] last = counts(tops, i - 1);
        int both = last[0] + last[1];
        return new int[] {((1 + tops[i - 1]) * both + last[0]) % 10007, both % 10007};
    }

    public int solution(int n, int[] tops) {
        int[] last = counts(tops, n);
        return (last[0] + last[1]) % 10007;
    }
}
