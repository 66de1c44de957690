input()
while True:
    print("still counting " * 1000)
