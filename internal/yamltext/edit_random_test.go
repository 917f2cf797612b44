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
	value := randomValue(r, 0)
	mapping, isMapping := model.(map[string]any)
	list, isList := model.([]any)
	count := len(entriesOf(node))
	i, j := r.IntN(max(1, count)), r.IntN(count+1)
	descend := count > 0 && r.IntN(10) < 7
	switch action := r.IntN(4); {
	case isMapping && descend:
		key := node.Content[2*i].Value
		mapping[key] = editAtRandom(t, r, f, node.Content[2*i+1], mapping[key])
	case isMapping && count > 0 && action == 0:
		delete(mapping, node.Content[2*i].Value)
		f.Delete(node, node.Content[2*i].Value)
	case isMapping:
		key := []string{"k", "id", "new key", "12"}[r.IntN(4)]
		mapping[key] = value
		f.Set(node, key, randomlyStyled(r, value), "id")
	case isList && descend:
		list[i] = editAtRandom(t, r, f, node.Content[i], list[i])
	case isList && count > 0 && action == 0:
		f.Remove(node, i)
		return slices.Delete(list, i, i+1)
	case isList && count > 0 && action == 1:
		item := list[i]
		f.Move(node, i, j%count)
		return slices.Insert(slices.Delete(list, i, i+1), j%count, item)
	case isList && count > 0 && action == 2:
		item := plainValue(t, node.Content[i])
		f.Copy(node, i, j)
		return slices.Insert(list, j, item)
	case isList:
		f.Insert(node, j, randomlyStyled(r, value))
		return slices.Insert(list, j, value)
	case action == 0:
		f.Append(node, randomlyStyled(r, value))
		if model == nil {
			return []any{value}
		}
		return []any{model, value}
	default:
		f.Replace(node, randomlyStyled(r, value))
		return value
	}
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
			require.Equal(t, stayingComment.FindAllString(layouts[layout], -1), stayingComment.FindAllString(after, -1), after)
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
	odd := []string{"%YAML 1.1\n---\n? a\n: [b: c, d]\n? e\n...\n", "a: ! b\nc: &d\ne: !!map\n  f: *d\n", "# c\n- a\n"}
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
