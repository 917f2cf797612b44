package spelling

const (
	// MaxLetters is the length of the longest word that Distance weighs.
	MaxLetters = 100
	// TooFar is the distance of words that differ by more than the limit.
	TooFar = costForbidden

	// band is how far the two words may ever drift out of step, and slack how far beyond their difference in length.
	band, slack = 5, 2
)

// Meter measures distances. It keeps its working rows between calls, so one
// goroutine should reuse it. The zero value is ready.
type Meter struct {
	rows    [4][MaxLetters + 2]Cost
	drift   int
	letters []letter
}

// Distance is the cost of the cheapest edits that turn meant into typed, or
// TooFar if that is over limit.
func (m *Meter) Distance(typed, meant Word, limit Cost) Cost {
	a, b := typed.letters, meant.letters
	if max(len(a), len(b)) > MaxLetters || len(a) > len(b)+band || len(b) > len(a)+band {
		return TooFar
	}
	a, b = trimShared(a, b)
	m.drift = min(band, max(len(a)-len(b), len(b)-len(a))+slack)
	top := &m.rows[0]
	top[0] = 0
	for j := range min(len(b), m.drift) {
		top[j+1] = top[j] + Cost(b[j].lost)
	}
	top[m.drift+1] = TooFar
	var oneAbove, twoAbove Cost
	for i := 1; i <= len(a); i++ {
		best := m.fillRow(typed.speller, a, b, i)
		// An edit may pass over a row or two, but it then costs no less than these.
		if min(best, oneAbove+costPairSound, twoAbove+costFarSwap) > limit {
			return TooFar
		}
		oneAbove, twoAbove = best, oneAbove
	}
	if cost := m.rows[len(a)&3][len(b)]; cost <= limit {
		return cost
	}
	return TooFar
}

// trimShared drops a start and an end that the words share, but for the few letters that an edit may reach into.
func trimShared(a, b []letter) (restOfA, restOfB []letter) {
	const reach = 3
	shortest, start, end := min(len(a), len(b)), 0, 0
	for start < shortest && a[start].r == b[start].r {
		start++
	}
	for end < shortest-start && a[len(a)-1-end].r == b[len(b)-1-end].r {
		end++
	}
	start, end = max(0, start-reach), max(0, end-reach)
	return a[start : len(a)-end], b[start : len(b)-end]
}

// fillRow works out the costs for the first i letters of a, and gives the least.
func (m *Meter) fillRow(s *Speller, a, b []letter, i int) Cost {
	row, above := &m.rows[i&3], &m.rows[(i-1)&3]
	x := &a[i-1]
	from, to := max(1, i-m.drift), min(len(b), i+m.drift)
	row[from-1], row[to+1] = TooFar, TooFar
	if i <= m.drift {
		row[0] = above[0] + Cost(x.extra)
	}
	best, cost := row[from-1], row[from-1]
	for j := from; j <= to; j++ {
		y := &b[j-1]
		cost = min(above[j]+Cost(x.extra), cost+Cost(y.lost))
		if x.r == y.r {
			cost = min(cost, above[j-1])
		} else if !x.fixed && !y.fixed {
			cost = min(cost, above[j-1]+s.replaceCost(x, y))
			if x.recent&y.own != 0 && y.recent&x.own != 0 {
				cost = min(cost, m.swapCost(a, b, i, j))
			}
		}
		if (x.pair|x.alone)&y.pair|x.pair&y.alone != 0 {
			cost = min(cost, m.soundCost(x, y, i, j))
		}
		row[j], best = cost, min(best, cost)
	}
	return best
}

func (s *Speller) replaceCost(x, y *letter) Cost {
	cost := Cost(s.replace[x.code&127][y.code&127])
	if x.alone&y.alone != 0 || cost == costSameSound {
		return costSameSound
	}
	return cost + Cost(min(x.edge, y.edge))
}

// swapCost weighs two letters that changed places, or three in another order.
func (m *Meter) swapCost(a, b []letter, i, j int) Cost {
	if i < 2 || j < 2 {
		return TooFar
	}
	if a[i-1].r == b[j-2].r && b[j-1].r == a[i-2].r {
		return m.rows[(i-2)&3][j-2] + costSwap
	}
	if i < 3 || j < 3 {
		return TooFar
	}
	typed := [3]rune{a[i-3].r, a[i-2].r, a[i-1].r}
	x, y, z := b[j-3].r, b[j-2].r, b[j-1].r
	if typed == [3]rune{z, y, x} || typed == [3]rune{y, z, x} || typed == [3]rune{z, x, y} {
		return m.rows[(i-3)&3][j-3] + costFarSwap + Cost(b[j-3].edge)
	}
	return TooFar
}

// soundCost weighs one sound spelt with two letters on either side or both.
func (m *Meter) soundCost(x, y *letter, i, j int) Cost {
	cost := TooFar
	if i > 1 && j > 1 && x.pair&y.pair != 0 {
		cost = m.rows[(i-2)&3][j-2]
	}
	if i > 1 && x.pair&y.alone != 0 {
		cost = min(cost, m.rows[(i-2)&3][j-1])
	}
	if j > 1 && x.alone&y.pair != 0 {
		cost = min(cost, m.rows[(i-1)&3][j-2])
	}
	return cost + costPairSound
}

// Replaced gives the two letters of words that differ in just one place.
func Replaced(x, y Word) (a, b rune, ok bool) {
	if len(x.letters) != len(y.letters) {
		return 0, 0, false
	}
	differing := 0
	for i := range x.letters {
		if x.letters[i].r != y.letters[i].r {
			a, b, differing = x.letters[i].r, y.letters[i].r, differing+1
		}
	}
	return a, b, differing == 1
}

// OneEditApart reports words that differ by no more than one letter added, lost
// or changed, or by one swap.
func OneEditApart(x, y Word) bool {
	a, b := x.letters, y.letters
	for len(a) > 0 && len(b) > 0 && a[0].r == b[0].r {
		a, b = a[1:], b[1:]
	}
	for len(a) > 0 && len(b) > 0 && a[len(a)-1].r == b[len(b)-1].r {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return len(a) <= 1 && len(b) <= 1 || len(a) == 2 && len(b) == 2 && a[0].r == b[1].r && a[1].r == b[0].r
}
