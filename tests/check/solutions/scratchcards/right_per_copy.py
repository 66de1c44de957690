def matches(line):
    winning, held = line.split(":")[1].split("|")
    return len(set(winning.split()) & set(held.split()))


def part1(lines):
    return sum(2 ** (count - 1) for count in map(matches, lines) if count)


def part2(lines):
    counts = [matches(line) for line in lines]
    pile, total = list(range(len(lines))), 0
    while pile:
        index = pile.pop()
        total += 1
        pile.extend(range(index + 1, index + 1 + counts[index]))
    return total
