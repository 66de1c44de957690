import sys
from pathlib import Path

given, actual, expected = (Path(name).read_text().split() for name in sys.argv[1:])
n, target, *items = map(int, given)
if expected == ["-1"]:
    assert actual == expected
else:
    i, j = map(int, actual)
    assert i != j and 1 <= i <= n and 1 <= j <= n
    assert items[i - 1] + items[j - 1] == target
