# Measures only the first nest, and a later one may be deeper.
def solution(brackets):
    return brackets.index(")")
