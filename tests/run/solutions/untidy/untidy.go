// 산 모양 타일링
package 프로그래머스

import (
	"fmt"
	"strings"
)

var table = []int64{1, 1}

func reflect(factor int64) {
	table = append(table, (table[len(table)-1]*factor+table[len(table)-2])%10007)
}

func solution(n int, tops []int64) int64 {
	fmt.Println("디버그", n)
	for i := range tops {
		reflect(1 + tops[i])
		reflect(1)
		tops[i] = 7
	}
	return table[len(table)-1]
}

func main() {
	fmt.Println(strings.ToUpper("answer"), solution(2, []int64{0, 1}))
}
