def points(lines):
    sides = (line.split(":")[1].split("|") for line in lines)
    return sum(2 ** len(set(a.split()) & set(b.split())) // 2 for a, b in sides)
