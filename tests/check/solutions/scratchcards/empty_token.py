def matches(line):
    winning, held = line.split(":")[1].split("|")
    return len(set(winning.strip().split(" ")) & set(held.strip().split(" ")))


def part1(lines):
    return sum(2 ** (count - 1) for count in map(matches, lines) if count)
