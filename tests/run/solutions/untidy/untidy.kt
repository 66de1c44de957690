package 프로그래머스.`3단계`

private val table = mutableListOf(1L, 1L)

class Tiling {
    object Solution {
        fun solution(n: Long, tops: Array<Int>): Long {
            println("디버그 $n")
            for (factor in tops.flatMap { listOf(1 + it, 1) }) {
                table += (table.last() * factor + table[table.size - 2]) % 10007
            }
            tops.fill(7)
            return table.last()
        }
    }
}

fun main() = println(Tiling.Solution.solution(2, arrayOf(0, 1)))
