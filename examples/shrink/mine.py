# The ferry's log lists its trips: `Trip 7: tern -> kelp, crates 12 30 4`.
# Part 1: how many crates weigh more than 20?
# Part 2: the crane lifts the two heaviest crates of each trip. What weight does it lift in all?

trips = []
for line in open("input.txt"):
    trips.append([int(word) for word in line.split("crates")[1].split()])

print("Part 1:", sum(weight > 20 for crates in trips for weight in crates))

lifted = 0
for crates in trips:
    heaviest = max(crates)
    second = max((weight for weight in crates if weight < heaviest), default=0)
    lifted += heaviest + second
print("Part 2:", lifted)
