def matches(line):
    winning, held = line.split(":")[1].split("|")
    return len(set(winning.split()) & set(held.split()))


def part_one(lines):
    return sum(2 ** matches(line[:-1]) // 2 for line in lines)


def part_two(data):
    counts = [matches(line) for line in data.split("\n")]
    totals = [0] * len(counts)
    for index in reversed(range(len(counts))):
        totals[index] = 1 + sum(totals[index + 1 : index + 1 + counts[index]])
    return sum(totals)
