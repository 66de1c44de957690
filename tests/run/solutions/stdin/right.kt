fun main() {
    readln()
    val (_, ways) = readln().split(" ").map { it.toInt() }.fold(1 to 1) { (last, ways), top ->
        val middle = (ways * (1 + top) + last) % 10007
        middle to (middle + ways) % 10007
    }
    println(ways)
}
