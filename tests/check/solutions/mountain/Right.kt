class Solution {
    fun solution(n: Int, tops: IntArray): Int {
        var free = 1L
        var taken = 0L
        for (i in 0..<n) {
            val next = (2 + tops[i]) * free + (1 + tops[i]) * taken
            taken = (free + taken) % 10007
            free = next % 10007
        }
        return ((free + taken) % 10007).toInt()
    }
}
