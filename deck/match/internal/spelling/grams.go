package spelling

import (
	"cmp"
	"iter"
	"math/bits"
	"slices"
)

// Grams finds, among very many texts, those that share the most runs of letters with another.
type Grams struct {
	// holders[starts[h]:starts[h+1]] are the texts that have a run with the hash h.
	starts, holders []int32
	shift           int
}

// runs yields a hash of each run of three bytes, and of eight, with the text's ends counted as bytes.
// Short runs survive a slip in a short name, and long ones tell apart names of few distinct letters.
func (g *Grams) runs(text string) iter.Seq[uint64] {
	const mixer, threeBytes = 0x9e3779b97f4a7c15, 1<<24 - 1
	return func(yield func(uint64) bool) {
		window := uint64(0)
		for i := range len(text) + 1 {
			window <<= 8
			if i < len(text) {
				window |= uint64(text[i])
			}
			if !yield(window&threeBytes*mixer>>g.shift) || i >= 8 && !yield(window*mixer>>g.shift) {
				return
			}
		}
	}
}

// IndexGrams indexes texts by their places.
func IndexGrams(texts []string) *Grams {
	const fewestBits, mostBits = 10, 20
	hashBits := min(max(bits.Len(uint(32*len(texts))), fewestBits), mostBits)
	g := &Grams{starts: make([]int32, 1<<hashBits+1), shift: 64 - hashBits}
	for _, text := range texts {
		for hash := range g.runs(text) {
			g.starts[hash]++
		}
	}
	for hash := 1; hash < len(g.starts); hash++ {
		g.starts[hash] += g.starts[hash-1]
	}
	g.holders = make([]int32, g.starts[len(g.starts)-1])
	for place, text := range texts {
		for hash := range g.runs(text) {
			g.starts[hash]--
			g.holders[g.starts[hash]] = int32(place)
		}
	}
	return g
}

// AppendNearest appends the places of up to most texts, the likest first. The
// work is bounded: the text's runs vote, the rarest first, until the votes are spent.
func (g *Grams) AppendNearest(places []int, text string, most int) []int {
	const mostVotes = 1024
	lists := make([][]int32, 0, 2*len(text))
	for hash := range g.runs(text) {
		if holders := g.holders[g.starts[hash]:g.starts[hash+1]]; len(holders) > 0 {
			lists = append(lists, holders)
		}
	}
	slices.SortFunc(lists, func(a, b []int32) int { return len(a) - len(b) })
	var box ballotBox
	for i, left := 0, mostVotes; i < len(lists) && (i == 0 || len(lists[i]) <= left); i++ {
		for _, place := range lists[i][:min(len(lists[i]), left)] {
			box.vote(place)
		}
		left -= len(lists[i])
	}
	for _, t := range box.leaders(most) {
		places = append(places, int(t.place))
	}
	return places
}

type tally struct {
	place, votes int32
}

// ballotBox is a hash table with twice as many slots as there can be votes.
type ballotBox [2048]tally

func (b *ballotBox) vote(place int32) {
	slot := int(place) * 31 % len(b)
	for b[slot].votes > 0 && b[slot].place != place {
		slot = (slot + 1) % len(b)
	}
	b[slot] = tally{place, b[slot].votes + 1}
}

// leaders gives the tallies with the most votes, best first.
func (b *ballotBox) leaders(most int) []tally {
	byVotes := func(x, y tally) int { return cmp.Or(cmp.Compare(y.votes, x.votes), cmp.Compare(x.place, y.place)) }
	best := make([]tally, 0, most+1)
	for _, t := range b {
		if t.votes == 0 || len(best) == most && t.votes <= best[most-1].votes {
			continue
		}
		at, _ := slices.BinarySearchFunc(best, t, byVotes)
		best = slices.Insert(best, at, t)
		best = best[:min(len(best), most)]
	}
	return best
}
