package convert

import (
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
	fillerWords = strings.Fields(`a an the of in on at to for by is are was were did does do has have had
		how many much what which when who name something there that it its s and as`)
)

// identify gives each card its id. Cards that share a prompt are all kept, for
// the author to choose between, and told apart by their answers.
func (im *importer) identify() {
	cards := filter(im.entries, (*entry).isForeign)
	firstWith, varies, uses := map[string]*entry{}, map[string]bool{}, map[string]int{}
	var repeats []string
	for _, e := range cards {
		e.ID = slug(e.ID)
		uses["id\n"+e.ID]++
		key := promptKey(e.Prompt)
		if first := firstWith[key]; first != nil {
			varies[key] = varies[key] || !slices.Equal(first.answerKeys(), e.answerKeys())
			repeats = append(repeats, fmt.Sprintf("%s (as at %s)", e.at, first.at))
		} else {
			firstWith[key] = e
		}
	}
	for _, e := range cards {
		key := promptKey(e.Prompt)
		if varies[key] {
			key += "\n" + strings.Join(e.answerKeys(), "\n")
		}
		// Cards that still share a key are alike, so their order does not matter.
		uses[key]++
		if uses[key] > 1 {
			key += fmt.Sprintf("\n%d", uses[key])
		}
		// A file's own ids are kept, unless they just number its rows or are shared.
		if uses["id\n"+e.ID] > 1 || strings.Trim(e.ID, "0123456789-") == "" {
			e.ID = idFor(key)
		}
	}
	if len(repeats) > 0 {
		im.note("Kept %s with the prompt of an earlier one, for you to choose between: %s.",
			printable.Count(len(repeats), "card"), cut(strings.Join(repeats, "; "), 300))
	}
}

// answerKeys are the same for two cards with the same answers, in any order.
func (e *entry) answerKeys() []string {
	if !e.isList() {
		return []string{fmt.Sprint(e.number.Float64())}
	}
	keys := each(e.names(), promptKey)
	slices.Sort(keys)
	return keys
}

// promptKey is the same for prompts that differ only in how they were typed.
// Unlike match.Fold it keeps the signs that tell 2+2 from 2-2.
func promptKey(prompt string) string {
	return strings.TrimRight(strings.ToLower(lookAlikes.Replace(norm.NFKC.String(prompt))), "?.!: ")
}

// idFor depends on nothing but the key, so no other row can change it.
// A short prompt is its own id. Any other gives a few words and a hash.
func idFor(key string) string {
	if len(key) <= slugBytes && plainWords.In(key) {
		return strings.ReplaceAll(key, " ", "-")
	}
	prompt, _, _ := strings.Cut(key, "\n")
	words := slices.DeleteFunc(strings.Fields(fold(prompt)), func(word string) bool {
		return slices.Contains(fillerWords, word) || !plainWords.In(word)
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
