import random
import sys

seed, size = map(int, sys.argv[1:])
random.seed(seed)
unopened, depth = size // 2, 0
while unopened or depth:
    opens = unopened > 0 and (depth == 0 or random.random() < 0.5)
    print("(" if opens else ")", end="")
    unopened -= opens
    depth += 1 if opens else -1
print()
