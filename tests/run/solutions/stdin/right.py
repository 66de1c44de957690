input()
last, ways = 1, 1
for top in map(int, input().split()):
    last = (ways * (1 + top) + last) % 10007
    ways = (last + ways) % 10007
print(ways, end="  \r\n\r\n")
