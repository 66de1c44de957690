import java.util.List;

class Solution {
    public int echo_int32(int value) { return value; }
    public long echo_int64(long value) { return value; }
    public double echo_real(double value) { return value; }
    public boolean echo_flag(boolean value) { return value; }
    public String echo_text(String value) { return value; }
    public int[] echo_ints(int[] value) { return value; }
    public List<Long> echo_longs(List<Long> value) { return value; }
    public double[] echo_reals(double[] value) { return value; }
    public boolean[] echo_flags(boolean[] value) { return value; }
    public String[] echo_texts(String[] value) { return value; }
    public int[][] echo_table(int[][] value) { return value; }
    public List<List<String>> echo_words(List<List<String>> value) { return value; }
}
