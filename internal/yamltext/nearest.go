package yamltext

// Nearest gives the choice that word is most likely a slip for, or "".
func Nearest(word string, choices []string) string {
	const longestKey = 40
	if len(word) > longestKey {
		return ""
	}
	nearest, fewest := "", 1+max(1, min(2, len(word)/2-1))
	for _, choice := range choices {
		if edits := editDistance(word, choice); edits < fewest {
			nearest, fewest = choice, edits
		}
	}
	return nearest
}

// editDistance counts insertions, deletions, changes and swaps of neighbours.
func editDistance(a, b string) int {
	table := make([][]int, len(a)+1)
	for i := range table {
		table[i] = make([]int, len(b)+1)
		for j := range table[i] {
			if i == 0 || j == 0 {
				table[i][j] = i + j
				continue
			}
			change := table[i-1][j-1]
			if a[i-1] != b[j-1] {
				change++
			}
			table[i][j] = min(change, table[i-1][j]+1, table[i][j-1]+1)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				table[i][j] = min(table[i][j], table[i-2][j-2]+1)
			}
		}
	}
	return table[len(a)][len(b)]
}
