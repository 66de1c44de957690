from functools import reduce


def matches(line):
    winning, held = line.split(":")[1].split("|")
    return len(set(winning.split()) & set(held.split()))


def part1(lines):
    return reduce(int.__add__, (2 ** (count - 1) for count in map(matches, lines) if count))
