# Counts the longest run of opening brackets, and forgets those that were open before it.
def solution(brackets):
    return max(len(run) for run in brackets.split(")"))
