package match

import "slices"

// claim is the entries of a board that say the same thing. It scores at most once.
type claim struct {
	finding
	// part is the one that gets the point.
	part int
	// scored is the form whose answer the claim was given, if any.
	scored *form
}

// Judge gives a verdict on each entry of a board. Each answer scores once, and
// the score does not depend on the order. An entry that fits several answers
// scores one that the board does not otherwise name, so a verdict can change
// when entries are added.
//
// An entry that is no answer as a whole is split at commas and semicolons, and
// also at "and" or & where every part then names an answer.
func (l *List) Judge(entries []string) Result {
	return l.JudgeWithin(entries, MaxEntries)
}

// JudgeWithin is Judge for a board that has only limit places. Each entry has
// one. The further parts of split entries take those that are left, in order,
// and a part that gets none is Unknown. So a game need not count parts as they
// are written, which would tell a player what is on the card.
func (l *List) JudgeWithin(entries []string, limit int) Result {
	limit = max(0, min(limit, MaxEntries))
	splitter := splitter{list: l, spare: limit - len(entries)}
	parts := make([]part, 0, 4) // most boards of a batch are one entry, and then this needs no allocation
	for i, entry := range entries {
		if i < limit {
			parts = splitter.appendParts(parts, i, entry)
		} else {
			parts = append(parts, part{entry: i, text: entry, finding: finding{how: byTooMany}})
		}
	}
	calls, score := callParts(parts, limit)
	if len(parts) == len(entries) {
		return Result{Score: score, Verdicts: calls}
	}
	verdicts := make([]Verdict, len(entries))
	for start, end := 0, 0; start < len(parts); start = end {
		entry := parts[start].entry
		for end < len(parts) && parts[end].entry == entry {
			end++
		}
		verdicts[entry] = sumUp(entries[entry], calls[start:end:end])
	}
	return Result{Score: score, Verdicts: verdicts}
}

// callParts gives a verdict on each part, and counts the points.
func callParts(parts []part, limit int) (calls []Verdict, score int) {
	claims := claimsOf(parts)
	award(claims)
	calls = make([]Verdict, len(parts))
	for _, c := range claims {
		if c.scored != nil {
			calls[c.part] = c.point(c.scored)
			score++
		}
	}
	for i, p := range parts {
		if !calls[i].Counts {
			calls[i] = p.noPoint(limit)
		}
		calls[i].Input = p.text
	}
	return calls, score
}

// claimsOf groups the entries that name answers. The first of a group speaks
// for it, unless it is a close call and a later one is not: a host who
// overrules the close one must not take the point from the sure one.
func claimsOf(parts []part) []claim {
	var claims []claim
	for i := range parts {
		found := parts[i].finding
		if !found.namesAnswer() {
			continue
		}
		at := 0
		for at < len(claims) && (claims[at].forms[0].target != found.forms[0].target || !claims[at].sameAs(found)) {
			at++
		}
		switch {
		case at == len(claims):
			claims = append(claims, claim{finding: found, part: i})
		case claims[at].close && !found.close:
			claims[at] = claim{finding: found, part: i}
		}
	}
	return claims
}

// sameAs holds for Roosevelt and Rosevelt, but not for Bush and George Bush.
func (f finding) sameAs(other finding) bool {
	return slices.EqualFunc(f.forms, other.forms, func(a, b *form) bool {
		return a.target == b.target && (len(f.forms) == 1 || a.stem == b.stem)
	})
}

// award gives answers to as many claims as can have one (a maximum matching).
// Claims that fit one answer go first, and are never moved.
func award(claims []claim) {
	var shared []*claim
	for i := range claims {
		if c := &claims[i]; len(c.forms) == 1 {
			c.scored = c.forms[0]
		} else {
			shared = append(shared, c)
		}
	}
	if len(shared) == 0 {
		return
	}
	holders := map[*target]*claim{}
	for i := range claims {
		if c := &claims[i]; c.scored != nil {
			holders[c.scored.target] = c
		}
	}
	for _, c := range shared {
		c.take(holders, map[*target]bool{})
	}
}

// take finds the claim a free answer, or one whose holder can move to another.
func (c *claim) take(holders map[*target]*claim, tried map[*target]bool) bool {
	at := slices.IndexFunc(c.forms, func(f *form) bool { return holders[f.target] == nil })
	for i := 0; at < 0 && i < len(c.forms); i++ {
		if t := c.forms[i].target; !tried[t] {
			tried[t] = true
			if holders[t].take(holders, tried) {
				at = i
			}
		}
	}
	if at < 0 {
		return false
	}
	c.scored = c.forms[at]
	holders[c.scored.target] = c
	return true
}
