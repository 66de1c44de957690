def solution(n, tops):
    tilings = [""]
    for top in tops:
        choices = "-LRU" if top else "-LR"
        tilings = [t + c for t in tilings for c in choices if t[-1:] + c != "RL"]
    return len(tilings) % 10007
