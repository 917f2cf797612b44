package convert

import (
	"cmp"
	"crypto/sha256"
	"encoding/base32"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/antedeck/antedeck/internal/convert/pattern"
	"github.com/antedeck/antedeck/internal/printable"
)

// An id is printed on its card and typed to find it, so it is kept short.
const slugBytes = 28

var (
	lookAlikes  = strings.NewReplacer("’", "'", "‘", "'", "“", `"`, "”", `"`, "–", "-", "—", "-", "−", "-")
	plainWords  = pattern.New(`^[a-z0-9]+(?: [a-z0-9]+)*$`)
	fillerWords = strings.Fields("a an the of in on at to for by is are was were did does do has have had how many much what which when who name something there that it its s and as")
)

// identify gives each card its id. Cards that share a prompt are all kept, for
// the author to choose between, and told apart by their answers.
func (r *reader) identify(cards []card) {
	own, varies := ownIDs(cards), withSeveralAnswers(cards)
	firstWith, uses := map[string]card{}, map[string]int{}
	var repeats []string
	for _, c := range cards {
		if c.from.verbatim {
			continue
		}
		key := promptKey(c.common().Prompt)
		if first, repeated := firstWith[key]; repeated {
			repeats = append(repeats, c.from.at.String()+" (as at "+first.from.at.String()+")")
		} else {
			firstWith[key] = c
		}
		if varies[key] {
			key += "\n" + c.answerKey()
		}
		// Cards that still share a key are alike, so their order does not matter.
		if uses[key]++; uses[key] > 1 {
			key += fmt.Sprintf("\n%d", uses[key])
		}
		c.common().ID = cmp.Or(own[c.common().ID], idFor(key))
	}
	if len(repeats) > 0 {
		r.note("Kept %s with the prompt of an earlier one, for you to choose between: %s.", printable.Count(len(repeats), "card"), shorten(strings.Join(repeats, "; "), 300))
	}
}

// ownIDs keeps the ids that a file gives, unless they just number its rows or are shared.
func ownIDs(cards []card) map[string]string {
	uses := map[string]int{}
	for _, c := range cards {
		uses[slug(c.common().ID)]++
	}
	own := map[string]string{}
	for _, c := range cards {
		if id := slug(c.common().ID); uses[id] == 1 && strings.Trim(id, "0123456789-") != "" {
			own[c.common().ID] = id
		}
	}
	return own
}

// withSeveralAnswers finds the prompts that have another answer on another card.
func withSeveralAnswers(cards []card) map[string]bool {
	firstWith, varies := map[string]card{}, map[string]bool{}
	for _, c := range cards {
		key := promptKey(c.common().Prompt)
		if first, repeated := firstWith[key]; !repeated {
			firstWith[key] = c
		} else if first.answerKey() != c.answerKey() {
			varies[key] = true
		}
	}
	return varies
}

// promptKey is the same for prompts that differ only in how they were typed.
// Unlike match.Fold it keeps the signs that tell 2+2 from 2-2.
func promptKey(prompt string) string {
	return strings.TrimRight(strings.ToLower(lookAlikes.Replace(norm.NFKC.String(prompt))), "?.!: ")
}

// idFor depends on nothing but the key, so no other row can change it.
// A short prompt is its own id. Any other gives a few words and a hash.
func idFor(key string) string {
	if len(key) <= slugBytes && plainWords.MatchString(key) {
		return strings.ReplaceAll(key, " ", "-")
	}
	prompt, _, _ := strings.Cut(key, "\n")
	words := slices.DeleteFunc(strings.Fields(fold(prompt)), func(word string) bool {
		return slices.Contains(fillerWords, word) || !plainWords.MatchString(word)
	})
	if slug := joinUpTo(words, slugBytes-6); slug != "" {
		return slug + "-" + hash(key)[:5]
	}
	return "card-" + hash(key)[:9]
}

// fold is apart from the judge's, because ids must outlast changes to that.
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Mn, r):
			return -1
		case unicode.IsLetter(r), unicode.IsDigit(r):
			return unicode.ToLower(r)
		}
		return ' '
	}, norm.NFD.String(text))
}

func hash(text string) string {
	sum := sha256.Sum256([]byte(text))
	return strings.ToLower(base32.StdEncoding.EncodeToString(sum[:]))
}

func joinUpTo(words []string, limit int) string {
	var joined string
	for _, word := range words {
		if len(joined)+len(word) >= limit {
			break
		}
		joined = strings.TrimPrefix(joined+"-"+word, "-")
	}
	return joined
}

// slug makes an id of a name that a person chose.
func slug(name string) string {
	return norm.NFC.String(joinUpTo(strings.Fields(fold(name)), 60))
}
