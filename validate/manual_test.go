package validate_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/validate"
)

var (
	yamlBlock    = regexp.MustCompile("(?s)```yaml\n(.*?)```")
	ruleConstant = regexp.MustCompile(`\brule[A-Z]\w* += "([a-z-]+)"`)
)

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.FromSlash(path))
	require.NoError(t, err)
	return string(text)
}

// spellOut expands what the manual's examples only hint at.
var spellOut = func() *strings.Replacer {
	routes := make([]string, 300)
	for i := range routes {
		routes[i] = fmt.Sprint("Route ", i+1)
	}
	return strings.NewReplacer(
		"␛", "\x1b",
		"£ódŸ", "\xa3\xf3d\x9f",
		"Route ×300", strings.Join(routes, "\n      - "),
		"WOWEE ×300", strings.Repeat("WOWEE ", 300),
	)
}()

// problemsOfExamples checks a passage's YAML blocks as the files of one folder.
func problemsOfExamples(passage string) []deck.Diagnostic {
	var tiny bytes.Buffer
	_ = png.Encode(&tiny, image.NewGray(image.Rect(0, 0, 40, 30)))
	folder := fstest.MapFS{"thumbnail.png": {Data: tiny.Bytes()}, "half-copied.png": {Data: tiny.Bytes()[:40]}}
	for i, block := range yamlBlock.FindAllStringSubmatch(passage, -1) {
		text := spellOut.Replace(block[1])
		if !strings.HasPrefix(text, "format:") {
			text = "format: 1\ndeck: {id: example}\n" + text
		}
		folder[fmt.Sprint(i, ".yaml")] = &fstest.MapFile{Data: []byte(text)}
	}
	decks, problems := deck.LoadFS(folder, "example")
	return append(problems, validate.Check(decks, validate.Options{Now: today})...)
}

func TestEveryRuleIsInTheManualWithAnExampleThatFailsIt(t *testing.T) {
	var documented []string
	errors, warnings, _ := strings.Cut(read(t, "../docs/reference/checks.md"), "## Warnings")
	for severity, part := range map[deck.Severity]string{deck.Error: errors, deck.Warning: warnings} {
		for _, entry := range strings.Split(part, "\n### ")[1:] {
			name, passage, _ := strings.Cut(entry, "\n")
			documented = append(documented, name)
			problems := problemsOfExamples(passage)
			if assert.Len(t, problems, 1, name) {
				assert.Equal(t, name, problems[0].Rule)
				assert.Equal(t, severity, problems[0].Severity, name)
			}
		}
	}
	sources, err := filepath.Glob("rule_*.go")
	require.NoError(t, err)
	var defined []string
	for _, source := range append(sources, "../deck/reader.go") {
		for _, constant := range ruleConstant.FindAllStringSubmatch(read(t, source), -1) {
			defined = append(defined, constant[1])
		}
	}
	// A rule may be both an error and a warning.
	slices.Sort(documented)
	assert.ElementsMatch(t, defined, slices.Compact(documented))
}

func TestTheManualsDeckPasses(t *testing.T) {
	firstExample := yamlBlock.FindString(read(t, "../docs/decks.md"))
	require.Contains(t, firstExample, "subjects:")
	assert.Empty(t, problemsOfExamples(firstExample))
}
