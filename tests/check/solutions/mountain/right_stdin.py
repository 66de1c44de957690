n = int(input())
free, taken = 1, 0
for top in map(int, input().split()):
    free, taken = ((2 + top) * free + (1 + top) * taken) % 10007, (free + taken) % 10007
print((free + taken) % 10007, end=" \r\n\r\n")
