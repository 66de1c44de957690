import sys
from itertools import accumulate

depths = list(accumulate(1 if bracket == "(" else -1 for bracket in input()))
if min(depths) < 0 or depths[-1] != 0:
    sys.exit("the brackets are not balanced")
