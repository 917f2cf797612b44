package match

import (
	"github.com/antedeck/antedeck/deck/match/internal/phrase"
)

// part is an entry, or one of the answers that it was split into.
type part struct {
	finding
	entry int
	text  string
}

// splitter finds the parts of a board's entries.
type splitter struct {
	list *List
	// spare is how many more parts the board has places for.
	spare int
	// trials counts the pieces tried for a split at "and". A failed split takes no place, so this bounds the work.
	trials int
}

func (s *splitter) appendParts(parts []part, entry int, text string) []part {
	found := s.list.find(text)
	if found.names() || found.how == byTooLong {
		return append(parts, part{found, entry, text})
	}
	pieces := s.list.rejoin(text, phrase.AtCommas(text))
	if len(pieces) < 2 {
		return s.appendJoined(parts, part{found, entry, text})
	}
	for i, piece := range pieces {
		if i > 0 && s.spare <= 0 {
			rest := text[piece.Start:pieces[len(pieces)-1].End]
			return append(parts, part{finding{how: byTooMany}, entry, rest})
		}
		if i > 0 {
			s.spare--
		}
		parts = s.appendJoined(parts, part{s.list.find(piece.Of(text)), entry, piece.Of(text)})
	}
	return parts
}

// appendJoined adds the answers that "and" joins in whole, or else whole itself.
func (s *splitter) appendJoined(parts []part, whole part) []part {
	if whole.names() {
		return append(parts, whole)
	}
	pieces := s.list.rejoin(whole.text, s.list.lang.AtAnd(whole.text))
	if len(pieces) < 2 {
		return append(parts, whole)
	}
	before := len(parts)
	for _, piece := range pieces {
		var found finding
		if s.trials++; s.trials <= MaxEntries {
			found = s.list.find(piece.Of(whole.text))
		}
		if !found.namesAnswer() {
			return append(parts[:before], whole)
		}
		parts = append(parts, part{found, whole.entry, piece.Of(whole.text)})
	}
	for i := before + 1; i < len(parts); i++ {
		if s.spare--; s.spare < 0 {
			parts[i].finding = finding{how: byTooMany}
		}
	}
	return parts
}

// rejoin puts back together the pieces that spell one of the card's own texts,
// such as Trinidad and Tobago in a longer line.
func (l *List) rejoin(text string, pieces []phrase.Span) []phrase.Span {
	const maxPieces = 4
	joined := pieces[:0]
	for len(pieces) > 0 {
		n := min(len(pieces), maxPieces)
		for n > 1 && !l.hasText(text[pieces[0].Start:pieces[n-1].End]) {
			n--
		}
		joined = append(joined, phrase.Span{Start: pieces[0].Start, End: pieces[n-1].End})
		pieces = pieces[n:]
	}
	return joined
}

func (l *List) hasText(text string) bool {
	_, ok := l.findWords(l.lang.Split(text), whole)
	return ok
}
