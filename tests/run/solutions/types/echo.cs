public class Solution {
    public int echo_int32(int value) => value;
    public long echo_int64(long value) => value;
    public double echo_real(double value) => value;
    public bool echo_flag(bool value) => value;
    public string echo_text(string value) => value;
    public int[] echo_ints(int[] value) => value;
    public IList<long> echo_longs(IList<long> value) => value;
    public double[] echo_reals(double[] value) => value;
    public bool[] echo_flags(bool[] value) => value;
    public string[] echo_texts(string[] value) => value;
    public int[][] echo_table(int[][] value) => value;
    public List<List<string>> echo_words(List<List<string>> value) => value;
}
