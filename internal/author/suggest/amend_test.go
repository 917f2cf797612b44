package suggest

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/antedeck/antedeck/content"
	"github.com/antedeck/antedeck/deck"
)

const cardStart = "# Café quiz\nformat: 1\n\ndeck: {id: pub}   # ours\nsubjects:\n  - id: lakes\n    prompt: Lakes\n"

var additions = regexp.MustCompile(`(?s)«(.*?)»`)

func amended(t *testing.T, before []byte, suggestions ...Suggestion) []byte {
	t.Helper()
	path := filepath.Join(t.TempDir(), "deck.yaml")
	require.NoError(t, os.WriteFile(path, before, 0o600))
	decks, problems := deck.Load(path)
	require.False(t, deck.HasErrors(problems), "%v", problems)
	amendments, err := Amend(decks[0], suggestions)
	require.NoError(t, err)
	require.NoError(t, amendments[0].Write())
	after, err := os.ReadFile(path)
	require.NoError(t, err)
	return after
}

func alias(answer, entry string) Suggestion {
	return Suggestion{Card: "lakes", Add: addAlias, Answer: answer, Entry: entry}
}

func reject(entry string) Suggestion {
	return Suggestion{Card: "lakes", Add: addReject, Entry: entry}
}

// What stands between « and » is what the suggestion adds.
var styles = []struct {
	Suggestion
	text string
}{
	{alias("Erie", "Eerie"), "    answers:\n      - «{name: »Erie«, aliases: [Eerie]}»  # shallow\n\n      - Huron\n"},
	{alias("Erie", "Eerie"), "    answers: [Léman, «{name: »Erie«, aliases: [Eerie]}», Huron]"},
	{alias("It's", "1,000"), "    answers:\n    - «{name: »'It''s'«, aliases: [\"1,000\"]}»\n"},
	{alias(`A "B"`, "null"), "    answers:\n    - «{name: »\"A \\\"B\\\"\"«, aliases: [\"null\"]}»\n"},
	{alias("1984", "Orwell"), "    answers:\n    - «{name: »!!str 1984«, aliases: [Orwell]}»\n"},
	{alias("Earth, Wind", "EW"), "    answers:\n      - «name: »Earth, Wind  # band«\n        aliases: [EW]»\n      - Huron\n"},
	{alias("Erie", "Eerie"), "    answers:\n      - {name: Erie«, aliases: [Eerie]», exact: true}\n"},
	{alias("Erie", "Eerie"), "    answers:\n      - Name: Erie  # c«\n        aliases: [Eerie]»\n        exact: true\n"},
	{alias("Erie", "Eerie"), "    answers:\n      - name: >-\n          Erie«\n        aliases: [Eerie]»\n\n    note: Wet\n"},
	{alias("Erie", "Eerie"), "    answers:\n      - {name: Erie, Aliases: [ Shallow«, Eerie», ]}\n"},
	{alias("Erie", "Eerie"), "    answers:\n      - {name: Erie, aliases: [«Eerie»]}\n"},
	{alias("Erie", "Eerie"), "    answers:\n      - {name: Erie, aliases: «[»Shallow«, Eerie]»}\n"},
	{alias("Erie", "Eerie"), "    answers:\n      - name: Erie\n        aliases:« [Eerie]»  # none yet\n"},
	{alias("Erie", "Eerie"), "    answers:\n      - name: Erie\n        aliases:\n        - Shallow  # c«\n        - Eerie»\n\n      - Huron\n"},
	{reject("Tahoe"), "    answers:\n      - Erie\n      - {name: Huron, aliases: [H]}  # c«\n    reject: [Tahoe]»\n\n  # next\n  - {id: b, prompt: B, answers: [C]}\n"},
	{reject("Tahoe"), "    answers: [\n      Erie,  # a ] here\n    ]«\n    reject: [Tahoe]»"},
	{reject("Tahoe"), "    answers:\n      - name: Erie\n        aliases:«\n    reject: [Tahoe]»\n    note: Wet\n"},
	{reject("Mambo #5"), "    answers: [Erie]\n    reject:\n      - name: Geneva\n        why: |\n          In Europe,\n          # far off«\n      - \"Mambo #5\"»\n"},
	{reject("Tahoe"), "    reject: [{name: Geneva, why: \"No ]\"}«, Tahoe»]\n    answers: [Erie]\n"},
}

func TestOnlyTheAdditionChangesInAnyStyleEncodingOrLineEnd(t *testing.T) {
	for _, style := range styles {
		for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
			for _, saved := range []encoding.Encoding{
				unicode.UTF8, unicode.UTF8BOM, charmap.Windows1252,
				unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
			} {
				text := strings.ReplaceAll(cardStart+style.text, "\n", lineEnd)
				before, err := saved.NewEncoder().String(additions.ReplaceAllString(text, ""))
				require.NoError(t, err)
				want, err := saved.NewEncoder().String(additions.ReplaceAllString(text, "$1"))
				require.NoError(t, err)
				require.Equal(t, want, string(amended(t, []byte(before), style.Suggestion)))
			}
		}
	}
}

func TestADeckWrittenAsJSONStaysJSON(t *testing.T) {
	const text = `{"format": 1, "deck": {"id": "pub"}, "subjects": [{"id": "lakes", "prompt": "Lakes", ` +
		`"answers": [«{"name": »"Erie"«, "aliases": ["Eerie", "Airy"]}»]«, "reject": ["Tahoe"]»}]}`
	after := amended(t, []byte(additions.ReplaceAllString(text, "")), alias("Erie", "Eerie"), reject("Tahoe"), alias("Erie", "Airy"))
	assert.Equal(t, additions.ReplaceAllString(text, "$1"), string(after))
}

func TestValuesThatCannotStayAsTheyAre(t *testing.T) {
	after := amended(t, []byte(cardStart+"    answers:\n      - >-\n        Lake\n        Erie\n    reject: null\n"), alias("Lake Erie", "Eerie"), reject("Tahoe"))
	assert.Equal(t, cardStart+"    answers:\n      - {name: Lake Erie, aliases: [Eerie]}\n    reject: [Tahoe]\n", string(after))

	western, err := charmap.Windows1252.NewEncoder().String(cardStart + "    answers: [Erie]\n")
	require.NoError(t, err)
	assert.Equal(t, western+`    reject: ["\u7435\u7436"]`+"\n", string(amended(t, []byte(western), reject("琵琶"))))
}

func TestEveryStarterSubjectCanBeAmended(t *testing.T) {
	starter, err := content.Starter()
	require.NoError(t, err)
	for _, subject := range starter.Subjects {
		var text strings.Builder
		require.NoError(t, deck.Write(&text, &deck.Deck{ID: "one", Subjects: []deck.Subject{subject}}))
		_, err := withSuggestions("one.yaml", []byte(text.String()), suggestionsFor(subject))
		require.NoError(t, err)
	}
}

func suggestionsFor(subject deck.Subject) []Suggestion {
	return []Suggestion{
		{Card: subject.ID, Add: addAlias, Answer: subject.Answers[len(subject.Answers)-1].Name, Entry: "Zzyzx: a, b"},
		{Card: subject.ID, Add: addReject, Entry: "Qwghlm"},
	}
}

// The file and its suggestions grow together, so an even ns/suggestion shows linear growth.
func BenchmarkAmend(b *testing.B) {
	starter, err := content.Starter()
	require.NoError(b, err)
	for _, cards := range []int{50, 500, 5000} {
		b.Run(fmt.Sprintf("cards=%d", cards), func(b *testing.B) {
			d := &deck.Deck{ID: "big"}
			var suggestions []Suggestion
			for i := range cards {
				subject := starter.Subjects[i%50]
				subject.ID = fmt.Sprintf("card-%d", i)
				d.Subjects = append(d.Subjects, subject)
				suggestions = append(suggestions, suggestionsFor(subject)...)
			}
			var text strings.Builder
			require.NoError(b, deck.Write(&text, d))
			path := filepath.Join(b.TempDir(), "big.yaml")
			require.NoError(b, os.WriteFile(path, []byte(text.String()), 0o600))
			decks, _ := deck.Load(path)
			for b.Loop() {
				_, err := Amend(decks[0], suggestions)
				require.NoError(b, err)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*len(suggestions)), "ns/suggestion")
		})
	}
}

func TestAFileIsLeftAloneIfTheResultIsUnsoundOrItHasChanged(t *testing.T) {
	path := filepath.Join(t.TempDir(), "deck.yaml")
	require.NoError(t, os.WriteFile(path, []byte(cardStart+"    answers: [Erie, Huron]\n"), 0o600))
	decks, _ := deck.Load(path)
	_, err := Amend(decks[0], []Suggestion{alias("Erie", "Huron")})
	require.ErrorContains(t, err, "no file was changed")

	amendments, err := Amend(decks[0], []Suggestion{reject("Tahoe")})
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(path, []byte("# rewritten"), 0o600))
	require.ErrorContains(t, amendments[0].Write(), "left alone")
}
