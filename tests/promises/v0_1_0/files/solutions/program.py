import sys

tops = map(int, open(sys.argv[1] if sys.argv[1:] else 0).read().split()[1:])
a, b = 1, 0
for top in tops:
    a, b = ((2 + top) * a + (1 + top) * b) % 10007, (a + b) % 10007
print((a + b) % 10007)
