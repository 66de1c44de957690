# The right recurrence, with a memo, but one stack frame for each top.
def solution(n, tops):
    memo = {}

    def ways(i, left_is_free):
        if i == n:
            return 1
        if (i, left_is_free) not in memo:
            stays = (1 + left_is_free + tops[i]) * ways(i + 1, 1)
            memo[i, left_is_free] = (stays + ways(i + 1, 0)) % 10007
        return memo[i, left_is_free]

    return ways(0, 1)
