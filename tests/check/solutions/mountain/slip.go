func solution(n int, tops []int) int {
	free, taken := 1, 0
	for _, top := range tops {
		free, taken = ((2+top)*free+taken)%10007, (free+taken)%10007
	}
	return (free + taken) % 10007
}
