import re
from pathlib import Path

heavy = lifted = 0
for line in Path("input.txt").read_text().splitlines():
    _, *crates = map(int, re.findall(r"\d+", line))
    heavy += len([weight for weight in crates if weight > 20])
    lifted += sum(sorted(crates)[-2:])

print(f"{heavy} heavy crates, and the crane lifts {lifted}")
