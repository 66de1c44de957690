package main

import (
	"bufio"
	"fmt"
	"os"
)

func main() {
	in := bufio.NewReader(os.Stdin)
	n, top, last, ways := 0, 0, 1, 1
	for fmt.Fscan(in, &n); n > 0; n-- {
		fmt.Fscan(in, &top)
		last = (ways*(1 + top) + last) % 10007
		ways = (last + ways) % 10007
	}
	fmt.Println(ways)
}
