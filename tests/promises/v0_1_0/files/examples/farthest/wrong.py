# Takes for granted that the longest path goes through vertex 1.
def solution(n, edges):
    near = [[] for _ in range(n + 1)]
    for u, v in edges:
        near[u].append(v)
        near[v].append(u)

    def height(vertex, parent):
        return 1 + max((height(child, vertex) for child in near[vertex] if child != parent), default=0)

    return sum(sorted(height(child, 1) for child in near[1])[-2:])
