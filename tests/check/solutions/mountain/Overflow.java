class Solution {
    public int solution(int n, int[] tops) {
        int free = 1, taken = 0;
        for (int i = 0; i < n; i++) {
            int next = (2 + tops[i]) * free + (1 + tops[i]) * taken;
            taken = free + taken;
            free = next;
        }
        return (free + taken) % 10007;
    }
}
