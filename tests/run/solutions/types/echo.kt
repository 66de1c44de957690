class Solution {
    fun echo_int32(value: Int) = value
    fun echo_int64(value: Long) = value
    fun echo_real(value: Double) = value
    fun echo_flag(value: Boolean) = value
    fun echo_text(value: String) = value
    fun echo_ints(value: IntArray) = value
    fun echo_longs(value: LongArray) = value
    fun echo_reals(value: List<Double>) = value
    fun echo_flags(value: BooleanArray) = value
    fun echo_texts(value: Array<String>) = value
    fun echo_table(value: Array<IntArray>) = value
    fun echo_words(value: List<List<String>>) = value
}
