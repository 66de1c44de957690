def solution(n, tops):
    def ways(i, left_is_free):
        if i == n:
            return 1
        return ((1 + left_is_free + tops[i]) * ways(i + 1, 1) + ways(i + 1, 0)) % 10007

    return ways(0, 1)
