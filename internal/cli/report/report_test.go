package report_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/cli/report"
)

func written(t *testing.T, format, line string, column int, message string) string {
	t.Helper()
	const file = "a,b.yaml"
	var out strings.Builder
	problem := deck.Diagnostic{Pos: deck.Position{File: file, Line: 1, Column: column}, Severity: deck.Error, Rule: "rule", Message: message}
	require.NoError(t, report.Formats[format](&out, []deck.Diagnostic{problem}, []*deck.Deck{{Files: []deck.File{{Name: file, Text: line}}}}))
	return out.String()
}

func TestCaretAllowsForWideCharacters(t *testing.T) {
	assert.Equal(t, "a,b.yaml:1:6: error: bad [rule]\n  1 | [東京, x]\n    |        ^\n", written(t, "text", "[東京, x]", 6, "bad"))
}

func TestALongLineIsCutAroundTheCaret(t *testing.T) {
	lines := strings.Split(written(t, "text", strings.Repeat("a", 5000)+"X"+strings.Repeat("b", 5000), 5001, "bad"), "\n")
	assert.Less(t, len(lines[1]), 140)
	assert.Equal(t, 'X', []rune(lines[1])[strings.Index(lines[2], "^")])
}

func TestAuthorsTextCannotActOnTheReader(t *testing.T) {
	const hostile = "50%\n::warning::\x1b[2J"
	assert.NotContains(t, written(t, "text", "\x1b]0;title\a", 1, hostile), "\x1b")
	assert.Equal(t, "::error file=a%2Cb.yaml,line=1,col=1,title=rule::50%25%0A::warning::\ufffd[2J\n", written(t, "github", "", 1, hostile))
}
