package match

import (
	"hash/maphash"
	"slices"

	"github.com/antedeck/antedeck/deck/match/internal/phrase"
)

// mostAliasBytes is shared evenly among a card's answers: a dozen long aliases each, on the longest list.
// Aliases past it are spare, and match only as they are written, so that no card is slow to prepare.
const mostAliasBytes = 1_500_000

// spareAliases finds spare aliases by a hash of their keys. There may be a million, so it holds no pointers.
type spareAliases struct {
	seed   maphash.Seed
	places map[uint64]aliasPlace
}

type aliasPlace struct {
	target, alias int32
}

// addAliases adds as many of an answer's aliases as fit its allowance of bytes, and keeps the rest as spare.
func (l *List) addAliases(t *target, aliases []string, allowance int) {
	const overhead = 50
	for len(aliases) > 0 && allowance > 0 {
		l.addName(form{target: t, written: aliases[0], alias: true})
		allowance -= overhead + len(aliases[0])
		aliases = aliases[1:]
	}
	t.spare = slices.Clone(aliases)
}

func (l *List) indexSpareAliases() {
	count := 0
	for _, t := range l.targets {
		count += len(t.spare)
	}
	if count == 0 {
		return
	}
	l.spare = &spareAliases{maphash.MakeSeed(), make(map[uint64]aliasPlace, count)}
	var words phrase.Words
	var key []byte
	for i, t := range l.targets {
		for j, alias := range t.spare {
			words = l.lang.AppendSplit(words[:0], alias)
			key = words.AppendKey(key[:0])
			l.spare.places[maphash.Bytes(l.spare.seed, key)] = aliasPlace{int32(i), int32(j)}
		}
	}
}

// spareUnder gives the form of the spare alias that words spell, if any.
func (l *List) spareUnder(words phrase.Words) []keyedForm {
	if l.spare == nil {
		return nil
	}
	key := words.Key()
	place, ok := l.spare.places[maphash.String(l.spare.seed, key)]
	if !ok {
		return nil
	}
	t := &l.targets[place.target]
	return []keyedForm{{&form{target: t, written: t.spare[place.alias], alias: true, stem: key}, true}}
}
