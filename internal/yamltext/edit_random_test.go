package yamltext

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"gopkg.in/yaml.v3"
)

// A comment that starts "# stays" belongs to no entry, so no edit of an item or key may lose it.
var layouts = []string{
	`# stays 1
format: 1
deck: {id: pub, name: 'It''s ours', tags: [], none: }   # beside

cards:
  # above
  - id: one   # beside
    prompt: >-
      Over two
      lines
    answers:
      - Erie  # beside
      -   {name: "A \" ]", aliases: [b, c,]}
      # - Pluto
    reject:

  # stays 2

# above, at the margin
  - id: two
    answers: [ Léman ,
      Earth Wind, # beside
      # above
      Huron
    ]
    note: |
      text
      # no comment

  -
    id: three
    source: Earth, Wind
      and Fire

# stays 3
`,
	"---\na:\n- - 1\n  - 2\n-\n- k: !!str 3\n  l:\n  - m\n  n: ~\nb:   # beside\n    c:\n        d: {}",
	"  a: [ # stays 1\n    b # beside\n    , c,\n\n    # stays 2\n\n    {d: e,\n     f: [g]} # beside\n  ]\n  h: i\n",
	`{"a":[1,{"b":null,"c":[]},"d"],"e":{},"f":true}`,
	"{\n  \"a\": [\n    {\n      \"b\": \"c\",\n      \"d\": [1, 2]\n    },\n    \"e\"\n  ],\n  \"f\": []\n}\n",
}

var (
	awkwardTexts = []string{
		"word", "two words", "", " ", "null", "No", "12", "a, b", "a: b", "a #b", "- a", "[a]", `"'\`, "one\ntwo\n",
		"\t\x01\u0085\u2028\ufeff", "Łódź 🎲", "*a",
	}
	stayingComment = regexp.MustCompile(`# stays \d`)
)

func randomValue(r *rand.Rand, depth int) any {
	switch kind := r.IntN(6); {
	case kind == 0:
		return r.IntN(100)
	case kind == 1 && depth < 2:
		list := []any{}
		for range r.IntN(3) {
			list = append(list, randomValue(r, depth+1))
		}
		return list
	case kind == 2 && depth < 2:
		return map[string]any{"k": randomValue(r, depth+1), "l": randomValue(r, depth+1)}
	}
	return awkwardTexts[r.IntN(len(awkwardTexts))]
}

func randomlyStyled(r *rand.Rand, value any) *yaml.Node {
	style := []yaml.Style{0, yaml.FlowStyle}[r.IntN(2)]
	switch value := value.(type) {
	case string:
		return NewText(value)
	case int:
		return Bare(fmt.Sprint(value))
	case map[string]any:
		mapping := NewMapping(style)
		mapping.Add("k", randomlyStyled(r, value["k"]))
		mapping.Add("l", randomlyStyled(r, value["l"]))
		return mapping.Node
	}
	list := NewList()
	list.Style = style
	for _, item := range value.([]any) {
		list.Content = append(list.Content, randomlyStyled(r, item))
	}
	return list
}

func plainValue(t *testing.T, node *yaml.Node) (value any) {
	require.NoError(t, node.Decode(&value))
	return value
}

// editAtRandom makes one edit to the file, and the same to model, its plain Go value.
func editAtRandom(t *testing.T, r *rand.Rand, f *File, node *yaml.Node, model any) any {
	switch model := model.(type) {
	case map[string]any:
		return editMappingAtRandom(t, r, f, node, model)
	case []any:
		return editListAtRandom(t, r, f, node, model)
	}
	value := randomValue(r, 0)
	if r.IntN(4) > 0 {
		f.Replace(node, randomlyStyled(r, value))
		return value
	}
	f.Append(node, randomlyStyled(r, value))
	if model == nil {
		return []any{value}
	}
	return []any{model, value}
}

func editMappingAtRandom(t *testing.T, r *rand.Rand, f *File, node *yaml.Node, model map[string]any) any {
	action := r.IntN(10)
	if len(model) == 0 || action < 2 {
		key := []string{"k", "id", "new key", "12"}[r.IntN(4)]
		model[key] = randomValue(r, 0)
		f.Set(node, key, randomlyStyled(r, model[key]), "id")
		return model
	}
	key := node.Content[2*r.IntN(len(model))].Value
	if action == 2 {
		delete(model, key)
		f.Delete(node, key)
	} else {
		model[key] = editAtRandom(t, r, f, ValueOf(node, key), model[key])
	}
	return model
}

func editListAtRandom(t *testing.T, r *rand.Rand, f *File, node *yaml.Node, model []any) any {
	action, to := r.IntN(12), r.IntN(len(model)+1)
	if len(model) == 0 || action == 0 {
		value := randomValue(r, 0)
		f.Insert(node, to, randomlyStyled(r, value))
		return slices.Insert(model, to, value)
	}
	i := r.IntN(len(model))
	item := plainValue(t, node.Content[i])
	switch action {
	case 1:
		f.Remove(node, i)
		return slices.Delete(model, i, i+1)
	case 2:
		to %= len(model)
		f.Move(node, i, to)
		return slices.Insert(slices.Delete(model, i, i+1), to, item)
	case 3:
		f.Copy(node, i, to)
		return slices.Insert(model, to, item)
	}
	model[i] = editAtRandom(t, r, f, node.Content[i], model[i])
	return model
}

func TestRandomEditsGiveTheIntendedTree(t *testing.T) {
	for seed := range uint64(600) {
		r := rand.New(rand.NewPCG(seed, 1))
		text := strings.ReplaceAll(layouts[r.IntN(len(layouts))], "\n", []string{"\n", "\r\n", "\r"}[r.IntN(3)])
		wasJSON := json.Valid([]byte(text))
		model := plainValue(t, nodeOf(text))
		for range 2 {
			text = edited(t, []byte(text), func(f *File) {
				for range 1 + r.IntN(5) {
					model = editAtRandom(t, r, f, f.Root(), model)
				}
			})
			require.Equal(t, model, plainValue(t, nodeOf(text)), "seed %d", seed)
			require.True(t, !wasJSON || json.Valid([]byte(text)), text)
		}
	}
}

func TestCommentsThatBelongToNoItemOutliveTheItems(t *testing.T) {
	for seed := range uint64(200) {
		r := rand.New(rand.NewPCG(seed, 2))
		for layout, key := range map[int]string{0: "cards", 2: "a"} {
			after := edited(t, []byte(layouts[layout]), func(f *File) {
				list := f.At(key)
				f.Move(list, r.IntN(3), r.IntN(3))
				for range r.IntN(4) {
					f.Remove(list, r.IntN(len(list.Content)))
				}
			})
			want := stayingComment.FindAllString(layouts[layout], -1)
			require.Equal(t, want, stayingComment.FindAllString(after, -1), after)
		}
	}
}

func starterFiles(t *testing.T) (texts []string) {
	paths, _ := filepath.Glob("../../content/*.yaml")
	require.NotEmpty(t, paths)
	for _, path := range paths {
		data, err := os.ReadFile(path)
		require.NoError(t, err)
		texts = append(texts, string(data))
	}
	return texts
}

func TestAFileWithNoEditsKeepsEveryByte(t *testing.T) {
	odd := []string{
		"%YAML 1.1\n---\n? a\n: [b: c, d]\n? e\n...\n", "a: [! 'b', c]\nc: &d\ne: !!map\n  f: *d\n", "# c\n- a\n",
	}
	for _, text := range slices.Concat(layouts, odd, starterFiles(t)) {
		require.Equal(t, text, edited(t, []byte(text), func(*File) {}))
	}
}

func TestARandomEditOfAStarterCardLeavesTheOtherCardsBytes(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 3))
	for _, text := range starterFiles(t) {
		lines := slices.Collect(strings.Lines(text))
		for range 5 {
			var head, tail string
			var model any
			i := 0
			after := edited(t, []byte(text), func(f *File) {
				i = r.IntN(len(f.At("subjects").Content) - 1)
				card := f.At("subjects", i)
				head = strings.Join(lines[:card.Line-1], "")
				tail = strings.Join(lines[f.At("subjects", i+1).Line-1:], "")
				model = plainValue(t, card)
				for range 10 {
					model = editAtRandom(t, r, f, card, model)
				}
			})
			require.True(t, strings.HasPrefix(after, head) && strings.HasSuffix(after, tail))
			require.Equal(t, model, plainValue(t, ValueOf(nodeOf(after), "subjects").Content[i]))
		}
	}
}

func TestAddingAnywhereOnlyAddsBytes(t *testing.T) {
	for seed := range uint64(300) {
		r := rand.New(rand.NewPCG(seed, 4))
		before := layouts[r.IntN(len(layouts))]
		after := edited(t, []byte(before), func(f *File) { addThroughout(r, f, f.Root()) })
		rest := after
		for _, c := range before {
			var found bool
			_, rest, found = strings.Cut(rest, string(c))
			require.True(t, found, "%s\nbecame\n%s", before, after)
		}
	}
}

// addThroughout leaves empty collections alone, since they may lose their brackets.
func addThroughout(r *rand.Rand, f *File, node *yaml.Node) {
	for _, child := range node.Content {
		addThroughout(r, f, child)
	}
	switch count := len(node.Content); {
	case count == 0 || r.IntN(4) > 0:
	case node.Kind == yaml.MappingNode:
		f.Set(node, "added", randomlyStyled(r, randomValue(r, 0)), "id", "name")
	case r.IntN(2) == 0:
		f.Copy(node, r.IntN(count), r.IntN(count+1))
	default:
		f.Insert(node, r.IntN(count+1), randomlyStyled(r, randomValue(r, 0)))
	}
}

// Odd YAML may have its edit refused, but it must come back whole when there is none.
func FuzzEdit(f *testing.F) {
	for _, text := range layouts {
		f.Add([]byte(text), uint64(1))
	}
	f.Fuzz(func(t *testing.T, data []byte, seed uint64) {
		file, err := Open(data)
		if err != nil {
			return
		}
		same, err := file.Bytes()
		require.NoError(t, err, file.print())
		require.Equal(t, string(data), string(same))
		addThroughout(rand.New(rand.NewPCG(seed, 5)), file, file.Root())
		_, _ = file.Bytes()
	})
}
