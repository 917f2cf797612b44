package deck

import (
	"cmp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/antedeck/antedeck/internal/yamltext"
)

// card reads the keys that all cards share, and gives the others to own.
func (r *reader) card(node *yaml.Node, s shape, c *Card, own func(field)) {
	before := len(r.problems)
	c.Pos = r.pos(node)
	if r.cardsHaveLanguage {
		s.keys = append(slices.Clip(s.keys), "language")
	}
	fields := r.fields(node, s)
	c.values = make([]keyedPosition, len(fields))
	for i, f := range fields {
		c.values[i] = keyedPosition{f.key, r.pos(f.value)}
		switch f.key {
		case "id":
			c.ID = r.id(f)
		case "category":
			c.Category = r.text(f.value, "the category", MaxAnswerRunes)
		case "prompt":
			c.Prompt = r.requiredText(f.value, "the prompt", maxTextRunes)
		case "image":
			c.Image = r.asset(f)
		case "language":
			c.Language = r.optionalText(f)
		case "tags":
			c.Tags, _ = r.texts(f, "a tag")
		case "source":
			c.Source = r.optionalText(f)
		case "as_of":
			c.AsOf = r.optionalText(f)
		case "note":
			c.Note = r.optionalText(f)
		case "allow":
			c.Allow, _ = r.texts(f, "a warning's name")
		default:
			own(f)
		}
	}
	kept := slices.DeleteFunc(r.problems[before:], c.Allows)
	r.problems = r.problems[:before+len(kept)]
}

func (r *reader) subject(node *yaml.Node) Subject {
	s := Subject{Card: Card{Kind: Things}}
	r.card(node, subjectShape, &s.Card, func(f field) {
		switch f.key {
		case "kind":
			s.Kind = choice(r, f, Things, People)
		case "expect":
			s.Expect = r.count(f)
		case "optional_words":
			s.OptionalWords, _ = r.texts(f, "an optional word")
		case "first_names":
			s.FirstNames = r.flag(f)
		case "order":
			if !yamltext.IsAbsent(f.value) {
				s.Order = choice(r, f, AsWritten, AToZ)
			}
		case "answers":
			s.Answers = r.answers(f, yamltext.HasKey(node, "expect"))
		case "reject":
			s.Reject = r.rejects(f)
		}
	})
	return s
}

func (r *reader) question(node *yaml.Node) Question {
	q := Question{Card: Card{Kind: Quantity}}
	var impliedUnit string
	r.card(node, questionShape, &q.Card, func(f field) {
		switch f.key {
		case "kind":
			q.Kind = choice(r, f, Quantity, Year)
		case "answer":
			q.Answer, impliedUnit = r.number(f)
			if f.value.Value != q.Answer.Portable() {
				q.writtenAnswer = f.value.Value
			}
		case "unit":
			q.Unit = r.optionalText(f)
		}
	})
	q.Unit = cmp.Or(q.Unit, impliedUnit)
	return q
}

func (r *reader) answers(f field, counted bool) []Answer {
	if yamltext.IsAbsent(f.value) || f.value.Kind == yaml.SequenceNode && len(f.value.Content) == 0 {
		r.errorOn(f.value, ruleEmpty, "the card has no answers; list them under `answers`, each after a dash and a space")
		return nil
	}
	items := r.items(f, MaxAnswers)
	r.checkCommas(f.value, items, counted)
	answers := make([]Answer, 0, len(items))
	for _, item := range items {
		var a Answer
		a.Name, a.Pos = r.entry(item, answerShape, func(f field) {
			if f.key == "exact" {
				a.Exact = r.flag(f)
			} else {
				a.Aliases, a.AliasPos = r.texts(f, "an alias")
			}
		})
		if a.Name != "" {
			answers = append(answers, a)
		}
	}
	return answers
}

func (r *reader) rejects(f field) (rejects []Reject) {
	items := r.items(f, MaxAnswers)
	r.checkCommas(f.value, items, false)
	for _, item := range items {
		var wrong Reject
		wrong.Name, wrong.Pos = r.entry(item, rejectShape, func(f field) { wrong.Why = r.optionalText(f) })
		if wrong.Name != "" {
			rejects = append(rejects, wrong)
		}
	}
	return rejects
}

// entry reads a list entry that is a bare name, or a mapping with a name.
func (r *reader) entry(node *yaml.Node, s shape, other func(field)) (name string, pos Position) {
	if node.Kind != yaml.MappingNode || isTextWithColon(node, s) {
		return r.requiredText(node, s.what, MaxAnswerRunes), r.pos(node)
	}
	for _, f := range r.fields(node, s) {
		if f.key == "name" {
			name, pos = r.requiredText(f.value, s.what, MaxAnswerRunes), r.pos(f.value)
		} else {
			other(f)
		}
	}
	return name, pos
}

// isTextWithColon tells `- Star Trek: Voyager` from a mapping with a misspelt key.
func isTextWithColon(mapping *yaml.Node, s shape) bool {
	if len(mapping.Content) != 2 {
		return false
	}
	key := mapping.Content[0].Value
	return !slices.Contains(s.keys, strings.ToLower(key)) && yamltext.Nearest(key, s.keys) == "" || key != strings.ToLower(key) && !deckKeys.Knows(key)
}
