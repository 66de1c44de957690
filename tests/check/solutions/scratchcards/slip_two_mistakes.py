def matches(line):
    winning, held = line.split(":")[1].split("|")
    return len(set(winning.split()) & set(held.split()))


def part2(lines):
    instances = [1] * len(lines)
    for index, line in enumerate(lines):
        for later in range(index + 1, index + 1 + matches(line)):
            instances[later] += 1
    return sum(instances) - len(lines)
