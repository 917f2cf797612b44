package deck

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"gopkg.in/yaml.v3"

	"github.com/antedeck/antedeck/internal/numerals"
	"github.com/antedeck/antedeck/internal/yamltext"
)

// CardNodes gives a deck's cards as the values of `subjects` and `questions`,
// for a file of another kind that ParseWithin reads back.
//
// Deprecated: it ties its caller to yaml.v3. Use Write, or play.Record.Write for a game record.
func CardNodes(d *Deck) (subjects, questions *yaml.Node) {
	subjects, questions = &yaml.Node{Kind: yaml.SequenceNode}, &yaml.Node{Kind: yaml.SequenceNode}
	for i := range d.Subjects {
		card := subjectNode(&d.Subjects[i], "")
		card.addText("language", d.Subjects[i].Language)
		subjects.Content = append(subjects.Content, card.Node)
	}
	for i := range d.Questions {
		card := questionNode(&d.Questions[i], "")
		card.addText("language", d.Questions[i].Language)
		questions.Content = append(questions.Content, card.Node)
	}
	return subjects, questions
}

// mapping builds a YAML mapping, leaving out what is empty.
type mapping struct{ yamltext.Mapping }

func newMapping(style yaml.Style) mapping {
	return mapping{yamltext.NewMapping(style)}
}

func (m mapping) addText(key, text string) {
	if text != "" {
		m.Add(key, textNode(text))
	}
}

func (m mapping) addAsset(key string, asset *Asset) {
	if asset != nil {
		m.addText(key, asset.Path)
	}
}

func (m mapping) addTexts(key string, texts []string) {
	list := make([]*yaml.Node, len(texts))
	for i, text := range texts {
		if list[i] = textNode(text); mayBeCutName(text) {
			list[i].Style = yaml.DoubleQuotedStyle
		}
	}
	m.addList(key, yaml.FlowStyle, list)
}

func (m mapping) addList(key string, style yaml.Style, items []*yaml.Node) {
	if len(items) > 0 {
		m.Add(key, &yaml.Node{Kind: yaml.SequenceNode, Style: style, Content: items})
	}
}

// textNode keeps a text on one line, and a string for other YAML readers too.
func textNode(text string) *yaml.Node {
	node := yamltext.NewText(text)
	switch strings.ToLower(text) {
	case "yes", "no", "on", "off", "<<":
		node.Style = yaml.DoubleQuotedStyle
	}
	if strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsGraphic(r) }) {
		node.Style = yaml.DoubleQuotedStyle
	}
	return node
}

func headerNode(d *Deck) *yaml.Node {
	m := newMapping(0)
	m.addText("id", d.ID)
	m.addText("name", d.Name)
	m.addText("language", d.Language)
	m.addText("license", d.License)
	m.addTexts("authors", d.Authors)
	if d.Look != nil {
		m.Add("look", lookNode(d.Look))
	}
	return m.Node
}

func lookNode(look *Look) *yaml.Node {
	m := newMapping(0)
	m.addText("color", look.Color)
	if len(look.Categories) > 0 {
		colors := newMapping(0)
		for _, category := range slices.Sorted(maps.Keys(look.Categories)) {
			colors.Content = append(colors.Content, textNode(category), textNode(look.Categories[category]))
		}
		m.Add("categories", colors.Node)
	}
	m.addAsset("logo", look.Logo)
	m.addAsset("cover", look.Cover)
	m.addAsset("font", look.Font)
	return m.Node
}

// cardNode puts what own adds between a card's prompt and its particulars.
func cardNode(c *Card, defaultCategory string, own func(mapping)) mapping {
	m := newMapping(0)
	m.addText("id", c.ID)
	if c.Category != defaultCategory {
		m.addText("category", c.Category)
	}
	m.addText("prompt", c.Prompt)
	m.addAsset("image", c.Image)
	if c.Kind != Things && c.Kind != Quantity {
		m.addText("kind", string(c.Kind))
	}
	own(m)
	m.addText("note", c.Note)
	m.addTexts("tags", c.Tags)
	m.addText("source", c.Source)
	m.addText("as_of", c.AsOf)
	m.addTexts("allow", c.Allow)
	return m
}

func subjectNode(s *Subject, defaultCategory string) mapping {
	return cardNode(&s.Card, defaultCategory, func(m mapping) {
		if s.Expect > 0 {
			m.Add("expect", yamltext.Bare(strconv.Itoa(s.Expect)))
		}
		m.addTexts("optional_words", s.OptionalWords)
		if s.FirstNames {
			m.Add("first_names", yamltext.Bare("true"))
		}
		m.addText("order", string(s.Order))
		var answers, rejects []*yaml.Node
		for _, a := range s.Answers {
			answers = append(answers, entryNode(a.Name, func(entry mapping) {
				entry.addTexts("aliases", a.Aliases)
				if a.Exact {
					entry.Add("exact", yamltext.Bare("true"))
				}
			}))
		}
		for _, wrong := range s.Reject {
			rejects = append(rejects, entryNode(wrong.Name, func(entry mapping) { entry.addText("why", wrong.Why) }))
		}
		m.addList("answers", 0, answers)
		m.addList("reject", 0, rejects)
	})
}

// entryNode is the bare name unless more adds something to it.
func entryNode(name string, more func(mapping)) *yaml.Node {
	entry := newMapping(yaml.FlowStyle)
	entry.Add("name", textNode(name))
	if more(entry); len(entry.Content) == 2 {
		return entry.Content[1]
	}
	return entry.Node
}

func questionNode(q *Question, defaultCategory string) mapping {
	return cardNode(&q.Card, defaultCategory, func(m mapping) {
		answer := q.Answer.Portable()
		if numerals.Of(q.Language).IsEnglish() {
			answer = q.Answer.String()
		}
		m.Add("answer", yamltext.Bare(answer))
		m.addText("unit", q.Unit)
	})
}
