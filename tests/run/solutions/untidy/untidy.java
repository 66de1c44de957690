package 프로그래머스.레벨3;

import java.util.*;

public class 산모양타일링 {
    static List<Long> table = new ArrayList<>(List.of(1L, 1L));

    public static void main(String[] args) {
        System.out.println(new 산모양타일링().new Solution().solution(2, new ArrayList<>(List.of(0, 1))));
    }

    class Solution {
        Solution() {}

        private long solution(int n, List<Integer> tops) {
            System.out.println("디버그 " + n);
            while (!tops.isEmpty()) {
                solution(1 + tops.remove(tops.size() - 1));
                solution(1);
            }
            return table.get(table.size() - 1);
        }

        void solution(int factor) {
            table.add((table.get(table.size() - 1) * factor + table.get(table.size() - 2)) % 10007);
        }
    }
}
