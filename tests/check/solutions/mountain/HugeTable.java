import java.math.BigInteger;

class Solution {
    public int solution(int n, int[] tops) {
        BigInteger[] ways = new BigInteger[n + 1];
        ways[0] = BigInteger.ONE;
        ways[1] = BigInteger.valueOf(3 + tops[0]);
        for (int i = 2; i <= n; i++) {
            ways[i] = ways[i - 1].multiply(BigInteger.valueOf(3 + tops[i - 1])).subtract(ways[i - 2]);
        }
        return ways[n].mod(BigInteger.valueOf(10007)).intValue();
    }
}
