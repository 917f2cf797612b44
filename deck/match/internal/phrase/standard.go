package phrase

import "strings"

// IsFiller reports a word that says nothing by itself.
func (g *Grammar) IsFiller(word string) bool {
	return g.fillerShapes.MayHave(word) && (g.Fillers[word] || g.Articles[word])
}

// WithoutArticle drops a leading article, unless it is the name itself.
func (g *Grammar) WithoutArticle(w Words) Words {
	if len(w) < 2 || !g.fillerShapes.MayHave(w[0]) || !g.Articles[w[0]] {
		return w
	}
	if g.startsWithLetter(w) || len(w) == 2 && g.Articles[w[1]] {
		return w
	}
	return w[1:]
}

// startsWithLetter tells A minor and A B C from a mouse.
func (g *Grammar) startsWithLetter(w Words) bool {
	if len(w[0]) > 1 || g.Elided[w[0]] {
		return false
	}
	return g.AfterLetter[w[1]] || len(w[1]) <= 2 && !IsDigits(w[1])
}

// Standard writes the words in one standard way: no leading article,
// abbreviations in full, numbers as digits. It may return w itself.
//
// written is the card's text that the words came from, whose capitals tell
// the XI of Pius XI from the Xi of Xi Jinping. It is empty for a player's entry.
func (g *Grammar) Standard(w Words, written string) Words {
	w = g.WithoutArticle(w)
	var out Words // nil until a word changes
	for i := 0; i < len(w); {
		word, used := g.standardAt(w, i, written)
		if out == nil && (used > 1 || word != w[i] || IsDigits(word)) {
			out = append(make(Words, 0, len(w)), w[:i]...)
		}
		if out != nil {
			if last := len(out) - 1; last > 0 && IsDigits(word) && g.Definite[out[last]] {
				out = out[:last] // Henry the Eighth
			}
			out = append(out, word)
		}
		i += used
	}
	if out == nil {
		return w
	}
	return out
}

// standardAt is the standard word for those that start at w[i], and how many it stands for.
func (g *Grammar) standardAt(w Words, i int, written string) (word string, used int) {
	const longestAbbreviation = 6
	if !g.mayChange(w[i]) {
		return w[i], 1
	}
	if len(w) > 1 && len(w[i]) <= longestAbbreviation {
		if full := g.unabbreviated(w, i); full != "" {
			return full, 1
		}
	}
	if digits, used := g.numberAt(w, i, written); used > 0 {
		return digits, used
	}
	return w[i], 1
}

func (g *Grammar) unabbreviated(w Words, i int) string {
	const shortestAfterInitial = 4 // S Korea, but not E T
	word, known, full := w[i], &g.Abbreviations, ""
	switch {
	case i == len(w)-1:
		full = known.Last[word]
	case IsDigits(w[i+1]) && known.BeforeNumber[word] != "":
		full = known.BeforeNumber[word]
	case i == 0 && len(w[1]) >= shortestAfterInitial:
		full = known.First[word]
	case i > 0 && !g.isNumberOfInstalment(w, i):
		full = known.Inside[word]
	}
	if full != "" {
		return full
	}
	return known.Anywhere[word]
}

// isNumberOfInstalment tells the V of Episode V and Rocky V: The End from that of Roe v Wade.
func (g *Grammar) isNumberOfInstalment(w Words, i int) bool {
	return romanValue(w[i]) > 0 && (g.Instalments[w[i-1]] || g.Instalments[w[i+1]] || g.Fillers[w[i+1]])
}

// Essential drops the words that a player may leave out or add: the card's
// optional ones, "and", "of", "the", and "part" before a number. It gives nil
// when there are none, or when nothing else would be left.
func (g *Grammar) Essential(w Words, optional Set) Words {
	var kept Words
	dropped := false
	for i, word := range w {
		filler := g.fillerShapes.MayHave(word) && g.Fillers[word]
		drop := filler || optional[word] || i+1 < len(w) && IsDigits(w[i+1]) && g.Instalments[word]
		switch {
		case drop && !dropped:
			kept = append(make(Words, 0, len(w)), w[:i]...)
			dropped = true
		case !drop && dropped:
			kept = append(kept, word)
		}
	}
	if len(kept) == 0 {
		return nil
	}
	return kept
}

var umlauts = strings.NewReplacer(
	"ä", "ae", "ö", "oe", "ü", "ue", "å", "aa", "ø", "oe", "Ä", "Ae", "Ö", "Oe", "Ü", "Ue", "Å", "Aa", "Ø", "Oe")

// SpellUmlauts writes Müller as Mueller and Århus as Aarhus.
func SpellUmlauts(text string) string {
	if isASCII(text) {
		return text
	}
	return umlauts.Replace(text)
}
