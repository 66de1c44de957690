def solution(n, tops):
    def ways(prefix):
        free, taken = 1, 0
        for top in prefix:
            free, taken = ((2 + top) * free + (1 + top) * taken) % 10007, (free + taken) % 10007
        return (free + taken) % 10007

    return [ways(tops[:length]) for length in range(n + 1)][n]
