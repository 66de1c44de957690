def solution(maze: list[str]) -> int:
    cells = {
        (r, c): cell for r, row in enumerate(maze) for c, cell in enumerate(row) if cell != "#"
    }
    front = {place for place, cell in cells.items() if cell == "S"}
    steps = 0
    while front:
        if "E" in [cells.pop(place) for place in front]:
            return steps
        near = {p for r, c in front for p in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))}
        front = {place for place in near if place in cells}
        steps += 1
    return -1
