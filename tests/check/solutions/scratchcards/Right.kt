fun matches(line: String): Int {
    val (winning, held) = line.substringAfter(':').split('|').map { it.trim().split(Regex(" +")) }
    return held.count { it in winning }
}

fun part1(input: List<String>): Int = input.sumOf { (1 shl matches(it)) / 2 }

fun part2(input: List<String>): Int {
    val instances = IntArray(input.size) { 1 }
    input.forEachIndexed { index, line ->
        for (step in 1..matches(line)) instances[index + step] += instances[index]
    }
    return instances.sum()
}
