namespace 프로그래머스.레벨3;

class Program {
    static void Main() => Console.WriteLine(new Solution().solution(2, new List<int> { 0, 1 }));
}

class Solution {
    static readonly List<long> table = new() { 1, 1 };

    public long solution(int n, List<int> tops) {
        Console.WriteLine($"디버그 {n}");
        for (; tops.Count > 0; tops.RemoveAt(tops.Count - 1)) {
            solution(1 + tops[^1]);
            solution(1);
        }
        return table[^1];
    }

    void solution(int factor) => table.Add((table[^1] * factor + table[^2]) % 10007);
}
