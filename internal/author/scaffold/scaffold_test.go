package scaffold_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gopkg.in/yaml.v3"

	"github.com/antedeck/antedeck/content"
	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/author/scaffold"
	"github.com/antedeck/antedeck/validate"
)

func schemaErrorOf(t *testing.T, text string) error {
	t.Helper()
	schema, err := jsonschema.UnmarshalJSON(strings.NewReader(scaffold.Schema))
	require.NoError(t, err)
	compiler := jsonschema.NewCompiler()
	require.NoError(t, compiler.AddResource("deck.schema.json", schema))
	var document any
	require.NoError(t, yaml.Unmarshal([]byte(text), &document))
	asJSON, err := json.Marshal(document)
	require.NoError(t, err)
	document, err = jsonschema.UnmarshalJSON(bytes.NewReader(asJSON))
	require.NoError(t, err)
	return compiler.MustCompile("deck.schema.json").Validate(document)
}

func TestInitWritesADeckWithNoProblem(t *testing.T) {
	ids := map[string]string{"Pub Night": "pub-night", "café_#1: x": "cafe-1-x", "starter": "my-deck", "!!!": "my-deck", "Викторина": "викторина"}
	for name, id := range ids {
		folder := filepath.Join(t.TempDir(), name)
		path, err := scaffold.Init(folder)
		require.NoError(t, err)
		decks, problems := deck.Load(folder)
		assert.Empty(t, append(problems, validate.Check(decks, validate.Options{})...), name)
		assert.Equal(t, id, decks[0].ID)
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.NoError(t, schemaErrorOf(t, string(text)), name)
	}
}

func TestSchemaTakesTheStarterDeckAndItsExport(t *testing.T) {
	starter, err := content.Starter()
	require.NoError(t, err)
	for _, file := range starter.Files {
		assert.NoError(t, schemaErrorOf(t, file.Text), file.Name)
	}
	var exported strings.Builder
	require.NoError(t, deck.WriteJSON(&exported, starter))
	assert.NoError(t, schemaErrorOf(t, exported.String()))
}

const header = "format: 1\ndeck: {id: d}\n"

// The reader lists a mapping's keys when it meets a strange one.
func TestSchemaHasTheReadersKeys(t *testing.T) {
	type object struct {
		Properties  map[string]json.RawMessage
		Definitions map[string]object
	}
	var schema object
	require.NoError(t, json.Unmarshal([]byte(scaffold.Schema), &schema))
	schema.Definitions["file"] = object{Properties: schema.Properties}
	for name, text := range map[string]string{
		"file":     header + "zzzzzz: 1",
		"deck":     "format: 1\ndeck: {id: d, zzzzzz: 1}",
		"subject":  header + "subjects: [{id: s, prompt: P, answers: [a], zzzzzz: 1}]",
		"question": header + "questions: [{id: q, prompt: P, answer: 1, zzzzzz: 1}]",
		"answer":   header + "subjects: [{id: s, prompt: P, answers: [{name: a, zzzzzz: 1}]}]",
		"reject":   header + "subjects: [{id: s, prompt: P, answers: [a], reject: [{name: b, zzzzzz: 1}]}]",
	} {
		_, problems := deck.Parse("deck.yaml", []byte(text))
		require.Len(t, problems, 1, name)
		keys := strings.Split(regexp.MustCompile(`takes (.*)`).FindStringSubmatch(problems[0].Message)[1], ", ")
		assert.ElementsMatch(t, keys, slices.Collect(maps.Keys(schema.Definitions[name].Properties)), name)
	}
}

func TestSchemaAndReaderAgreeOnValues(t *testing.T) {
	subject := func(keys string) string { return header + "subjects: [{id: s, prompt: P, " + keys + "}]" }
	question := func(keys string) string { return header + "questions: [{" + keys + "}]" }
	many := func(n int) string { return fmt.Sprintf("answers: [%s]", strings.Repeat("a, ", n)) }
	for text, valid := range map[string]bool{
		subject("answers: [1984, true, {name: a, aliases: b, exact: true}], kind: people, expect: 3, tags: x"): true,
		subject(many(deck.MaxAnswers)):                                            true,
		subject(many(deck.MaxAnswers + 1)):                                        false,
		subject("answers: [" + strings.Repeat("é", deck.MaxAnswerRunes) + "]"):    true,
		subject("answers: [" + strings.Repeat("é", deck.MaxAnswerRunes+1) + "]"):  false,
		subject("answers: []"):                                                    false,
		subject("answers: a"):                                                     false,
		subject("answers: [{aliases: [a]}]"):                                      false,
		subject(`answers: [{name: a, aliases: [""]}]`):                            false,
		subject("answers: [{name: a, exact: maybe}]"):                             false,
		subject("answers: [a], kind: year"):                                       false,
		subject("answers: [a], expect: 1.5"):                                      false,
		subject("tags: [a]"):                                                      false,
		question("id: q, prompt: P, answer: 2.5 million, kind: year, unit: null"): true,
		question("id: q, prompt: P, answer: many"):                                false,
		question("id: q, prompt: P"):                                              false,
		question("id: q, answer: 1"):                                              false,
		question("prompt: P, answer: 1"):                                          false,
		question("id: a/b, prompt: P, answer: 1"):                                 false,
		"format: 2\ndeck: {id: d}":                                                false,
		"format: 1\ndeck: {name: D}":                                              false,
		"deck: {id: d}":                                                           false,
	} {
		_, problems := deck.Parse("deck.yaml", []byte(text))
		assert.Equal(t, valid, len(problems) == 0, "reader: %.120s", text)
		assert.Equal(t, valid, schemaErrorOf(t, text) == nil, "schema: %.120s", text)
	}
}
