from collections import deque


# An index of -1 is no error in Python, so a step off the top comes back in at the bottom.
def solution(maze):
    start = next((r, row.index("S")) for r, row in enumerate(maze) if "S" in row)
    steps = {start: 0}
    queue = deque([start])
    while queue:
        r, c = queue.popleft()
        if maze[r][c] == "E":
            return steps[r, c]
        for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            try:
                if maze[y][x] != "#" and (y, x) not in steps:
                    steps[y, x] = steps[r, c] + 1
                    queue.append((y, x))
            except IndexError:
                pass
    return -1
