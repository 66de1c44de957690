from lib.score import points

print("cards", 7, "worth", points(open("data/today.txt")), "in all")
