def matches(line):
    winning, held = line.split(":")[1].split("|")
    return sum(number in held for number in winning.split())


def part1(lines):
    return sum(2 ** (count - 1) for count in map(matches, lines) if count)
