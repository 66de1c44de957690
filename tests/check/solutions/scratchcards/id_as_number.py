import re


def matches(line):
    winning, held = (set(re.findall(r"\d+", side)) for side in line.split("|"))
    return len(winning & held)


def part1(lines):
    return sum(2 ** (count - 1) for count in map(matches, lines) if count)
