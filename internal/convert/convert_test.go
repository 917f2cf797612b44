package convert

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gopkg.in/yaml.v3"

	"github.com/antedeck/antedeck/deck"
)

// outline shows a result a line to a card or a skipped entry.
func outline(result *Result) string {
	var out strings.Builder
	start := func(c deck.Card) {
		if c.Category != result.Deck.Name {
			out.WriteString(c.Category + " / ")
		}
		out.WriteString(c.Prompt + " => ")
	}
	for _, s := range result.Deck.Subjects {
		start(s.Card)
		var names []string
		for _, a := range s.Answers {
			names = append(names, strings.Join(append([]string{a.Name}, a.Aliases...), " aka "))
		}
		fmt.Fprintln(&out, strings.Join(names, " | "))
	}
	for _, q := range result.Deck.Questions {
		start(q.Card)
		out.WriteString(strings.TrimSpace(q.Answer.String() + " " + q.Unit))
		if q.Kind == deck.Year {
			out.WriteString(" (year)")
		}
		if q.Note != "" {
			out.WriteString(" # " + q.Note)
		}
		out.WriteString("\n")
	}
	for _, skip := range result.Skipped {
		fmt.Fprintf(&out, "! %s: %s\n", skip.At, skip.Reason)
	}
	return out.String()
}

// example is a file of testdata/*.txtar: an input, then "==>" with any options,
// then its outline, or "error: " and part of the message.
type example struct {
	name, input, want string
	options           Options
}

func examples(t testing.TB) (all []example) {
	paths, err := filepath.Glob("testdata/*.txtar")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		require.NoError(t, err)
		for _, file := range archive.Files {
			parts := strings.Split(string(file.Data), "==>")
			require.Greater(t, len(parts), 1, file.Name)
			for _, part := range parts[1:] {
				e := example{name: file.Name, input: parts[0]}
				options, want, _ := strings.Cut(part, "\n")
				require.NoError(t, yaml.Unmarshal([]byte(options), &e.options))
				e.want = want
				all = append(all, e)
			}
		}
	}
	return all
}

func TestExamples(t *testing.T) {
	for _, e := range examples(t) {
		t.Run(e.name, func(t *testing.T) {
			for _, text := range []string{e.input, "\ufeff" + strings.ReplaceAll(e.input, "\n", "\r\n")} {
				result, err := Import(e.name, []byte(text), e.options)
				if message, fails := strings.CutPrefix(e.want, "error: "); fails {
					if err == nil {
						t.Fatalf("no error, and:\n%s", outline(result))
					}
					require.ErrorContains(t, err, strings.TrimSpace(message))
					continue
				}
				require.NoError(t, err)
				require.Equal(t, e.want, outline(result))
			}
		})
	}
}

func TestSharedSamples(t *testing.T) {
	folder := filepath.Join("..", "..", "..", "shared", "import-files")
	if _, err := os.Stat(folder); err != nil {
		t.Skip("the real samples are not at", folder)
	}
	for _, c := range []struct {
		name                         string
		options                      Options
		subjects, questions, skipped int
	}{
		{"sheet-calibration.csv", Options{}, 0, 27, 0},
		{"anki-countries.csv", Options{AnswerColumns: []string{"1"}, GroupColumn: "7"}, 9, 0, 0},
		{"feud-game.csv", Options{}, 13, 0, 0},
		{"opentdb-history.json", Options{}, 0, 65, 340},
		{"red-sports.yaml", Options{}, 0, 25, 203},
		{"gift-numerical.gift", Options{}, 0, 6, 4},
		{"kahoot-template.xlsx", Options{}, 0, 0, 1},
		{"quizlet-government.txt", Options{Separator: "---"}, 1, 0, 0},
	} {
		result, err := ImportFile(filepath.Join(folder, c.name), nil, c.options)
		require.NoError(t, err)
		assert.Equal(t, []int{c.subjects, c.questions, c.skipped}, []int{len(result.Deck.Subjects), len(result.Deck.Questions), len(result.Skipped)}, c.name)
	}
	_, err := ImportFile(filepath.Join(folder, "anki-countries.csv"), nil, Options{})
	assert.ErrorContains(t, err, "--group-column")
}
