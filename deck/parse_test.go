package deck_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/deck"
)

const header = "format: 1\ndeck: {id: d, name: D}\n"

// withAnswer puts an entry on line 8, between others, as an author would.
func withAnswer(entry string) string {
	return header + "subjects:\n  - id: s\n    prompt: Things\n    answers:\n      - First\n      - " + entry +
		"\n      - Guns N' Roses\n      - Last\n  - id: other\n    prompt: More\n    answers: [a, b]\n"
}

func mustParse(t *testing.T, text string) *deck.Deck {
	t.Helper()
	d, problems := deck.Parse("deck.yaml", []byte(text))
	require.Empty(t, problems)
	return d
}

func TestTextIsKeptAsTyped(t *testing.T) {
	for _, text := range []string{
		"Null", "null", "~", "No", "true", "010", "3.10", "1e3", "0x1F", "1,000", "2001-01-01", "12:30", ".inf", "C#", "<<", "=",
		"Earth, Wind & Fire", "AC/DC", "-40", "What?", "Mötley Crüe",
	} {
		assert.Equal(t, text, mustParse(t, withAnswer(text)).Subjects[0].Answers[1].Name)
	}
}

func TestRealCommentsAndQuotesAreYAML(t *testing.T) {
	long := strings.Repeat("word ", 15)
	for entry, want := range map[string]string{
		"Erie # the shallowest": "Erie", "Erie   #shallow": "Erie", "Lincoln # 16th president": "Lincoln", `"Mambo #5" #1 hit`: "Mambo #5",
		"'It''s'": "It's", "!!str 010": "010", ">-\n        Folded\n        text": "Folded text", long + "\n        end": long + "end",
	} {
		assert.Equal(t, want, mustParse(t, withAnswer(entry)).Subjects[0].Answers[1].Name)
	}
}

func TestTrapsShowHowToWriteTheText(t *testing.T) {
	for _, text := range []string{
		"Mambo #5", "#1 Crush", "Star Trek: Voyager", "2001: A Space Odyssey", "Alien: Covenant: Origins", "Fame: The Musical", "&Juliet musical", "&Juliet",
		"!!! band", "!!!", "! bang", "*NSYNC", "'Til Tuesday", `"Weird Al" Yankovic`, "[REC]", "[REC] 2", "@home", "%ile", "`tick", "? and the Mysterians", "| pipe",
	} {
		_, problems := deck.Parse("deck.yaml", []byte(withAnswer(text)))
		require.Len(t, problems, 1, text)
		assert.Equal(t, 8, problems[0].Pos.Line, text)
		assert.Equal(t, deck.Error, problems[0].Severity, text)
		fix := fmt.Sprintf("%q", text)
		assert.Contains(t, problems[0].Message, fix)
		assert.Equal(t, text, mustParse(t, withAnswer(fix)).Subjects[0].Answers[1].Name)
	}
}

func TestProblemsAreFoundOnTheirLine(t *testing.T) {
	subject := func(lines string) string { return header + "subjects:\n  - id: s\n    prompt: P\n" + lines + "\n" }
	question := func(answer string) string {
		return header + "questions:\n  - id: q\n    prompt: P\n    answer: " + answer
	}
	for _, c := range []struct{ text, at, rule, says string }{
		{withAnswer("x\n        - y"), "9:9", "syntax", "joins this line to `x`"},
		{withAnswer("x\n        y"), "9:9", "syntax", "start it with `- `"},
		{withAnswer("x\n     - y"), "9:6", "syntax", "indent it 6 spaces"},
		{withAnswer("x\n      -y"), "9:8", "syntax", "`- y`"},
		{withAnswer("x\n\t- y"), "9:1", "syntax", "tab"},
		{withAnswer("x\n<<<<<<< HEAD"), "9:1", "syntax", "merge conflict"},
		{withAnswer("'Til Tuesday\n      - Truckin'"), "8:9", "needs-quotes", "runs on"},
		{withAnswer(`"Open`), "8:14", "syntax", "never closed"},
		{withAnswer("{name: a, aliases: [b]"), "8:31", "syntax", "add `}`"},
		{withAnswer("{name: Earth, Wind & Fire}"), "8:16", "needs-quotes", `"Earth, Wind & Fire"`},
		{withAnswer("{name: a, aliases: [*NSYNC]}"), "8:29", "syntax", `["*NSYNC"]`},
		{withAnswer(`{name: a, aliases: [""]}`), "8:29", "empty", "an alias is empty"},
		{withAnswer("{name: a, why is it, so}"), "8:16", "needs-quotes", `"a, why is it, so"`},
		{withAnswer("{name Packers, exact: true}"), "8:10", "syntax", "`name: Packers`"},
		{withAnswer("name: a, aliases: [b]}"), "8:9", "syntax", "`- {name: a, aliases: [b]}`"},
		{withAnswer("x\n      • y"), "9:7", "syntax", "`- y`"},
		{subject("    answers: [a]\n    tags: x]"), "7:11", "syntax", "`[x]`"},
		{subject("  - answers: [a]"), "6:5", "structure", "starts a new card"},
		{subject("    \u200banswers: [a]"), "6:5", "syntax", "invisible"},
		{subject("    answers: [a]\n    category: #1 Hits"), "7:14", "needs-quotes", `"#1 Hits"`},
		{subject("    answers: [" + strings.Repeat("a,", 4<<20) + "b]"), "6:1", "limit", "commas and lines"},
		{subject("    answers: [" + strings.Repeat("a,", 2000) + "b]"), "6:2015", "limit", "1000"},
		{withAnswer("x\n        aliases: [y]"), "8:9", "syntax", "`- name: x`"},
		{withAnswer("name: x\n      aliases: [y]"), "9:7", "syntax", "indent it 8 spaces"},
		{withAnswer("{name: 1,000 Years}"), "8:16", "needs-quotes", `"1,000 Years"`},
		{subject("    answer: 3"), "6:5", "unknown-key", "under `questions`"},
		{withAnswer("nmae: a"), "8:9", "unknown-key", "did you mean `name`?"},
		{withAnswer("Mambo # 5"), "8:9", "split-text", `"Mambo # 5"`},
		{withAnswer("a\x1b[31m"), "8:10", "encoding", `\x1b`},
		{withAnswer(""), "8:8", "empty", "an answer is empty"},
		{withAnswer(strings.Repeat("é", 501)), "8:9", "limit", "500"},
		{subject("    answers: [1,000, b]"), "6:15", "needs-quotes", `"1,000"`},
		{subject("    answers: [Earth, Wind & Fire]"), "6:15", "split-text", `"Earth, Wind & Fire"`},
		{subject("    answers: [Washington, D.C.]"), "6:15", "split-text", `"Washington, D.C."`},
		{subject("    answers: [a, Star Trek: Voyager]"), "6:18", "needs-quotes", `"Star Trek: Voyager"`},
		{subject("    answers: [a, b\n    tags: [x]"), "6:19", "syntax", "add `]`"},
		{subject("    answers: a, b"), "6:14", "structure", "is a list"},
		{subject("    answers\n      - a\n    tags: [x]"), "6:12", "syntax", "`answers:`"},
		{subject("      answers: [a]"), "6:7", "syntax", "indent it 4 spaces"},
		{subject("    answres: [a]"), "6:5", "unknown-key", "unknown key `answres`; did you mean `answers`?"},
		{subject("    answers: [a]\n    ANSWERS: [b]"), "7:5", "duplicate-key", "line 6"},
		{subject("    answers: [a]\n    aliases: [b]"), "7:5", "unknown-key", "belongs to an answer"},
		{subject("    answers: [a]\n    expect: 3.14"), "7:13", "number", "whole number"},
		{subject("    answers: [a]\n    kind: year"), "7:11", "structure", "`things` or `people`"},
		{subject("    answers: [a]\n    note: What is the # of keys?"), "7:11", "needs-quotes", `"What is the # of keys?"`},
		{subject("    answers: [a]\n    note: Seen in Alien: Covenant"), "7:11", "syntax", `note: "Seen in Alien: Covenant"`},
		{subject("    answers: [a]\n---\nformat: 1"), "8:1", "structure", "second YAML document"},
		{subject("    answers: &loop [*loop]"), "6:21", "limit", "alias"},
		{subject("    answers: " + strings.Repeat("[", 20) + strings.Repeat("]", 20)), "6:21", "limit", "nested"},
		{subject("    answers: " + strings.Repeat("[", 1<<20)), "6:1", "limit", "nested"},
		{subject("    answers:\n" + strings.Repeat("      - a\n", 1001)), "1007:9", "limit", "1000"},
		{subject(""), "4:5", "missing-key", "needs `answers`"},
		{question("8848m"), "6:13", "number", "`unit`"},
		{question("88 keys"), "6:13", "number", "`unit`"},
		{question("10-20"), "6:13", "number", "no clear number"},
		{header + "subjects:\n  - id s\n    prompt: P\n    answers: [a]", "4:7", "syntax", "`- id: s`"},
		{"format: 1\ndeck: {id: Pub Night}", "2:12", "id", "`pub-night`"},
		{"format: 2\nnew: thing", "1:9", "format", "newer antedeck"},
		{"format:\u00a01\ndeck: {id: d}", "1:8", "syntax", "no-break space"},
		{"```yaml\n" + header, "1:1", "syntax", "Markdown"},
		{"deck: {id: d}", "1:1", "format", "`format: 1`"},
		{"# nothing\n", "1:1", "structure", "empty"},
		{strings.Repeat("#", deck.MaxFileBytes+1), "1:1", "limit", "16 MB"},
	} {
		_, problems := deck.Parse("deck.yaml", []byte(c.text))
		if assert.Len(t, problems, 1, c.says) {
			assert.Equal(t, "deck.yaml:"+c.at+" "+c.rule, problems[0].Pos.String()+" "+problems[0].Rule, c.says)
			assert.Contains(t, problems[0].Message, c.says)
		}
	}
}

func TestOneRunFindsProblemsPastSyntaxErrors(t *testing.T) {
	_, problems := deck.Parse("deck.yaml", []byte(withAnswer("*NSYNC\n      - Mambo #5\n      - @home")+"    tgas: [x]\n"))
	var lines []int
	for _, problem := range problems {
		lines = append(lines, problem.Pos.Line)
	}
	assert.Equal(t, []int{8, 9, 10, 16}, lines)
}

func TestAPastedListGetsOneErrorALine(t *testing.T) {
	_, problems := deck.Parse("deck.yaml", []byte(header+"subjects:\n  - id: s\n    prompt: P\n    answers:\n      * a\n      * b\n      * c\n"))
	require.Len(t, problems, 3)
	for _, problem := range problems {
		assert.Contains(t, problem.Message, "a plain dash")
	}
}

func TestSyntaxErrorsLateInABigFile(t *testing.T) {
	const card = "  - id: q\n    prompt: P\n    answer: 1\n"
	cards := strings.Repeat(card, 3000)
	_, problems := deck.Parse("deck.yaml", []byte(header+"questions:\n"+cards+"   unit: m\n"+cards+"    note: a: b\n"))
	require.Len(t, problems, 2)
	assert.Equal(t, []int{9004, 18005}, []int{problems[0].Pos.Line, problems[1].Pos.Line})
}

func TestDefaultsAndNumbers(t *testing.T) {
	d := mustParse(t, header+`Questions:
  - {ID: 007, Prompt: P, Answer: 010, Kind: YEAR, note: null}
  - {id: b, prompt: P, answer: 12.50%, tags: family}
  - id: c
    prompt: P
    answer: 1,000 #roughly
---
`)
	first, second := d.Questions[0], d.Questions[1]
	assert.Equal(t, []string{"d/007", "D", "10", "year", ""}, []string{first.Ref(), first.Category, first.Answer.String(), string(first.Kind), first.Note})
	assert.Equal(t, []string{"12.50", "%", "family"}, []string{second.Answer.String(), second.Unit, second.Tags[0]})
	assert.Equal(t, "1000", d.Questions[2].Answer.String())
}

func TestDoubtsAreSettledByExpectOrAllow(t *testing.T) {
	for _, key := range []string{"expect: 2", "allow: [split-text]"} {
		d := mustParse(t, header+"subjects:\n  - {id: s, prompt: P, answers: [Queen, Simon & Garfunkel], "+key+"}")
		assert.Len(t, d.Subjects[0].Answers, 2)
	}
}

func FuzzParse(f *testing.F) {
	for _, entry := range []string{"Mambo #5", "'Til", "{name: a, aliases: [b]}", "&a *a", "x\n        - y"} {
		f.Add([]byte(withAnswer(entry)))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		d, problems := deck.Parse("deck.yaml", data)
		for _, problem := range problems {
			require.Positive(t, problem.Pos.Line, problem.Message)
		}
		if !deck.HasErrors(problems) {
			requireRoundTrip(t, d)
		}
	})
}
