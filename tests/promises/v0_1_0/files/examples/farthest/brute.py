def solution(n: int, edges: list[list[int]]) -> int:
    near: list[list[int]] = [[] for _ in range(n + 1)]
    for u, v in edges:
        near[u].append(v)
        near[v].append(u)

    def reach(start: int) -> int:
        walk = [(start, 0, 0)]
        for vertex, parent, depth in walk:
            walk.extend((child, vertex, depth + 1) for child in near[vertex] if child != parent)
        return walk[-1][2]

    return max(reach(start) for start in range(1, n + 1))
