fun matches(card: String): Int {
    val (winning, held) = card.substringAfter(':').split('|').map { it.trim().split(Regex(" +")) }
    return held.count { it in winning }
}

fun part1(input: List<String>): Int = input.sumOf { (1 shl matches(it)) / 2 }

fun part2(input: String): Long {
    val cards = input.lines()
    val instances = LongArray(cards.size) { 1 }
    for ((index, card) in cards.withIndex()) {
        for (step in 1..matches(card)) instances[index + step] += instances[index]
    }
    return instances.sum()
}
