def solution(n, tops):
    print("here")
    raise ValueError("no count")
