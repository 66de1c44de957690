def matches(line):
    winning, held = line.split(":")[1].split("|")
    return len(set(winning.split()) & set(held.split()))


def part1(lines):
    return sum(2 ** (count - 1) for count in map(matches, lines) if count)


def part2(lines):
    instances = [1] * len(lines)
    for index, line in enumerate(lines):
        for later in range(index + 1, index + 1 + matches(line)):
            instances[later] += instances[index]
    return sum(instances)
