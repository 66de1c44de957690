func solution(n int, tops []int) int {
	before, ways := 1, 1
	for _, top := range tops {
		before = (ways*(1 + top) + before) % 10007
		ways = (before + ways) % 10007
	}
	return ways
}
