package play

import (
	"bytes"
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"

	"gopkg.in/yaml.v3"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/printable"
	"github.com/antedeck/antedeck/internal/yamltext"
)

// Any other text is quoted, so that every YAML reader takes it as the same string.
var (
	plainText     = regexp.MustCompile(`^\pL[\pL\d-]*(?: [\pL\d-]+)*$`)
	reservedWords = regexp.MustCompile(`(?i)^(?:y|n|yes|no|on|off|true|false|null)$`)
)

// Write writes the record as YAML that ParseRecord reads back.
func (r *Record) Write(w io.Writer) error {
	root := yamltext.NewMapping(0)
	root.Add("format", wholeNode(deck.Format))
	root.Add("game", textNode(string(r.Game)))
	root.Add("players", listNode(r.Players, playerNode))
	root.Add("settings", settingsNode(r.Settings.For(r.Game)))
	//nolint:staticcheck // It is deprecated for other programs, which Write spares yaml.v3.
	subjects, questions := deck.CardNodes(&deck.Deck{Subjects: r.Subjects, Questions: r.Questions})
	if r.Game == Lists {
		root.Add("subjects", subjects)
	} else {
		root.Add("questions", questions)
	}
	moves := listNode(r.Moves, moveNode)
	moves.Style = 0
	root.Add("moves", moves)

	var text bytes.Buffer
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	if err := errors.Join(encoder.Encode(root.Node), encoder.Close()); err != nil {
		return err
	}
	_, err := w.Write(printable.Escape(text.Bytes()))
	return err
}

func playerNode(p Player) *yaml.Node {
	node := yamltext.NewMapping(yaml.FlowStyle)
	node.Add("name", textNode(p.Name))
	if p.Age > 0 {
		node.Add("age", wholeNode(p.Age))
	}
	return node.Node
}

func settingsNode(s Settings) *yaml.Node {
	node := yamltext.NewMapping(yaml.FlowStyle)
	for _, count := range s.counts() {
		if *count.value != 0 {
			node.Add(count.key, wholeNode(*count.value))
		}
	}
	putText(node, "mat", string(s.Mat))
	putText(node, "bonus", string(s.Bonus))
	if s.Stakes {
		node.Add("stakes", flagNode(true))
	}
	return node.Node
}

func moveNode(m Move) *yaml.Node {
	node := yamltext.NewMapping(yaml.FlowStyle)
	putText(node, "by", m.By)
	putText(node, "do", string(m.Do))
	values := map[string]*yaml.Node{
		"amount": wholeNode(m.Amount), "answers": listNode(m.Answers, textNode), "player": textNode(m.Player),
		"value": textNode(m.Value), "slots": listNode(m.Slots, textNode), "stakes": listNode(m.Stakes, wholeNode),
		"entry": wholeNode(m.Entry), "counts": flagNode(m.Counts), "answer": textNode(m.Answer), "verdicts": listNode(m.Verdicts, verdictNode),
	}
	values["part"] = textNode("")
	if m.Part != 0 {
		values["part"] = wholeNode(m.Part)
	}
	shape, _ := shapeOf(m.Do)
	for _, key := range slices.Concat(shape.required, shape.optional) {
		if value := values[key]; value.Value != "" || len(value.Content) > 0 || slices.Contains(shape.required, key) {
			node.Add(key, value)
		}
	}
	if m.Do == Judged {
		node.Style, values["verdicts"].Style = 0, 0 // A verdict a line.
	}
	return node.Node
}

func verdictNode(v Verdict) *yaml.Node {
	node := yamltext.NewMapping(yaml.FlowStyle)
	node.Add("input", textNode(v.Input))
	node.Add("verdict", textNode(string(v.Kind)))
	putText(node, "answer", v.Answer)
	node.Add("counts", flagNode(v.Counts))
	if v.Close {
		node.Add("close", flagNode(true))
	}
	putText(node, "near", v.Near)
	putText(node, "why", v.Why)
	if v.Parts != nil {
		parts := listNode(*v.Parts, verdictNode)
		node.Style, parts.Style = 0, 0 // A part a line.
		node.Add("parts", parts)
	}
	return node.Node
}

func putText(mapping yamltext.Mapping, key, text string) {
	if text != "" {
		mapping.Add(key, textNode(text))
	}
}

func listNode[T any](items []T, itemNode func(T) *yaml.Node) *yaml.Node {
	node := &yaml.Node{Kind: yaml.SequenceNode, Style: yaml.FlowStyle}
	for _, item := range items {
		node.Content = append(node.Content, itemNode(item))
	}
	return node
}

func textNode(text string) *yaml.Node {
	node := &yaml.Node{Kind: yaml.ScalarNode, Value: text}
	if !plainText.MatchString(text) || reservedWords.MatchString(text) {
		node.Style = yaml.DoubleQuotedStyle
	}
	return node
}

func wholeNode(n int) *yaml.Node {
	return yamltext.Bare(strconv.Itoa(n))
}

func flagNode(set bool) *yaml.Node {
	return yamltext.Bare(strconv.FormatBool(set))
}
