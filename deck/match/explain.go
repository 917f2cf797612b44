package match

import (
	"fmt"
	"slices"
)

// point is the verdict on an entry that scored the answer of scored.
func (f finding) point(scored *form) Verdict {
	verdict := Verdict{Kind: Exact, Answer: scored.name, Counts: true, Close: f.close}
	if scored.alias {
		verdict.Kind = Alias
	}
	switch {
	case f.how == byTypo:
		verdict.Kind, verdict.Why = Typo, "a misspelling of "+scored.written
	case f.how == bySound:
		verdict.Kind, verdict.Why = Typo, "sounds like "+scored.written
	case f.how == bySmallWords:
		verdict.Kind, verdict.Why = Typo, scored.written+", but for its small words"
	case f.how == byCorrection:
		verdict.Kind, verdict.Why = Typo, "the usual spelling of what the card has as "+scored.written
	case f.how == byPlural:
		verdict.Why = "the singular or plural of " + scored.written
	case scored.firstName:
		verdict.Why = "the first name of " + scored.written
	case scored.level == personal:
		verdict.Why = "the surname of " + scored.written
	case scored.alias:
		verdict.Why = "another name for " + scored.name
	case scored.level == shortened:
		verdict.Why = "short for " + scored.name
	default:
		verdict.Why = "on the list"
	}
	if len(f.forms) > 1 {
		verdict.Why += fmt.Sprintf(", one of %d answers that it fits", len(f.forms))
	}
	return verdict
}

// noPoint is the verdict on an entry that scored nothing.
func (f finding) noPoint(limit int) Verdict {
	if !f.names() {
		verdict := Verdict{Kind: Unknown, Close: f.close, Why: f.whyUnknown(limit)}
		if f.close {
			verdict.Near = f.forms[0].name
		}
		return verdict
	}
	first := f.forms[0]
	switch {
	case first.rejected && first.why == "":
		return Verdict{Kind: Rejected, Close: f.close, Why: "the card rules out " + first.name}
	case first.rejected:
		return Verdict{Kind: Rejected, Close: f.close, Why: first.why}
	case len(f.forms) > 1:
		return Verdict{Kind: Duplicate, Answer: first.name, Why: "fits several answers, but adds none to this board"}
	}
	return Verdict{Kind: Duplicate, Answer: first.name, Why: first.name + " is already on this board"}
}

// sumUp is the verdict on an entry, given those on its parts.
func sumUp(entry string, calls []Verdict) Verdict {
	if len(calls) == 1 {
		return calls[0]
	}
	verdict := Verdict{Input: entry, Kind: Unknown, Parts: &calls}
	points := 0
	for _, call := range slices.Backward(calls) {
		verdict.Close = verdict.Close || call.Close
		if call.Counts {
			verdict.Kind, verdict.Answer, verdict.Counts = call.Kind, call.Answer, true
			points++
		}
	}
	verdict.Why = fmt.Sprintf("read as %d answers, with a point for %d", len(calls), points)
	return verdict
}

// whyUnknown names an answer only when the call is close.
func (f finding) whyUnknown(limit int) string {
	switch f.how {
	case byEmpty:
		return "nothing was written"
	case byTooLong:
		return fmt.Sprintf("an entry may have at most %d characters", MaxEntryRunes)
	case byTooMany:
		return fmt.Sprintf("a board may have at most %d entries, each part of a line included", limit)
	case byFragment:
		if f.close {
			return "only part of " + f.forms[0].written
		}
		return "only part of an answer"
	case byExtraWords:
		return "like " + f.forms[0].written + ", but the part in brackets is not on the card"
	case byOtherFirstName:
		return "the surname of " + f.forms[0].written + ", with other first names"
	case byWrongNumber:
		return "not on the list with that number"
	case byOtherWord:
		return "spelt like " + f.forms[0].written + ", but another word or name"
	case byExactOnly:
		return f.forms[0].written + " must be spelt exactly"
	case byTooFar:
		return "like " + f.forms[0].written + ", but too different for a slip"
	}
	return "not on the list"
}
