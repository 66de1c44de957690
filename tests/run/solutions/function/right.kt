class Solution {
    fun solution(n: Int, tops: IntArray): Int {
        var before = 1
        var ways = 1
        for (i in 0..<n) {
            before = (ways * (1 + tops[i]) + before) % 10007
            ways = (before + ways) % 10007
        }
        return ways
    }
}
