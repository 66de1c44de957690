def matches(line):
    winning = {int(line[at : at + 2]) for at in range(10, 40, 3)}
    return sum(int(line[at : at + 2]) in winning for at in range(42, 117, 3))


def part1(lines):
    return sum(2 ** (count - 1) for count in map(matches, lines) if count)


def part2(lines):
    instances = [1] * len(lines)
    for index, line in enumerate(lines):
        for later in range(index + 1, index + 1 + matches(line)):
            instances[later] += instances[index]
    return sum(instances)
