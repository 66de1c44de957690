def matches(line):
    winning, held = line.split(":")[1].split("|")
    return len(set(winning.split()) & set(held.split()))


def part1(text):
    lines = text.strip().split("\r\n")
    return sum(2 ** (count - 1) for count in map(matches, lines) if count)
