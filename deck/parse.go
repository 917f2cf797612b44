package deck

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"gopkg.in/yaml.v3"

	"github.com/antedeck/antedeck/internal/yamltext"
)

// Parse reads one deck file. The deck is never nil, but it is only fit for
// use if no diagnostic is an Error. name is used in positions.
func Parse(name string, data []byte) (*Deck, []Diagnostic) {
	p := parsePart(name, data)
	p.deck.applyDefaults()
	p.problems = append(p.problems, secondReadings(p.deck)...)
	SortDiagnostics(p.problems)
	return p.deck, p.problems
}

// ParseWithin reads the cards of a file of another kind, such as a game
// record, under the same rules and limits. Beside format, subjects and
// questions the file may have otherKeys, whose values are handed back.
//
// Deprecated: it ties its caller to yaml.v3. Use Parse, or play.ParseRecord for a game record.
func ParseWithin(name string, data []byte, otherKeys ...string) (*Deck, map[string]*yaml.Node, []Diagnostic) {
	r, file, root := open(name, data, otherKeys...)
	r.cardsHaveLanguage = true
	d := &Deck{Files: []File{file}}
	others := map[string]*yaml.Node{}
	host := shape{"this file", []string{"format"}, slices.Concat([]string{"format", "subjects", "questions"}, otherKeys)}
	r.document(root, host, d, func(f field) { others[f.key] = f.value })
	d.applyDefaults()
	SortDiagnostics(r.problems)
	return d, others, r.problems
}

// part is one file of a deck, before defaults are filled in.
type part struct {
	deck     *Deck
	header   Position
	problems []Diagnostic
}

func parsePart(name string, data []byte) part {
	r, file, root := open(name, data)
	p := part{deck: &Deck{Files: []File{file}}}
	r.document(root, fileShape, p.deck, func(f field) {
		p.header = r.pos(f.value)
		r.header(f.value, p.deck)
	})
	if root != nil && yamltext.HasKey(root, "deck") && !yamltext.HasKey(root, "format") {
		r.warnOn(root, ruleFormat, "the file does not say its format, so it is read as format 1; start it with `format: 1`")
	}
	p.problems = r.problems
	return p
}

func (r *reader) document(root *yaml.Node, s shape, d *Deck, other func(field)) {
	if root == nil || !r.knowsFormat(root) {
		return
	}
	for _, f := range r.fields(root, s) {
		switch f.key {
		case "format":
		case "subjects":
			d.Subjects = readCards(r.joinSplitCards(r.items(f, math.MaxInt)), r.subject)
		case "questions":
			d.Questions = readCards(r.joinSplitCards(r.items(f, math.MaxInt)), r.question)
		default:
			other(f)
		}
	}
}

func readCards[C Subject | Question](nodes []*yaml.Node, read func(*yaml.Node) C) (cards []C) {
	for i, node := range nodes {
		if card := read(node); node.Kind == yaml.MappingNode {
			cards = append(cards, card)
		}
		// Nodes take more room than cards, so each is let go once it is read.
		nodes[i] = nil
	}
	return cards
}

// joinSplitCards repairs a card that a spare dash has made into two.
func (r *reader) joinSplitCards(nodes []*yaml.Node) []*yaml.Node {
	cards := nodes[:0]
	for _, node := range nodes {
		if last := len(cards) - 1; last >= 0 && continuesCard(cards[last], node) {
			r.errorOn(node, ruleStructure, "the dash here starts a new card, but these keys belong to the one above; put a space in its place")
			cards[last].Content = append(cards[last].Content, node.Content...)
		} else {
			cards = append(cards, node)
		}
	}
	return cards
}

func continuesCard(card, next *yaml.Node) bool {
	if card.Kind != yaml.MappingNode || next.Kind != yaml.MappingNode || next.Style != 0 || len(card.Content) > 2*len(subjectShape.keys) {
		return false
	}
	for i := 0; i < len(next.Content); i += 2 {
		if key := next.Content[i].Value; yamltext.HasKey(card, key) || !deckKeys.Knows(key) {
			return false
		}
	}
	return true
}

// knowsFormat comes first, because a newer format's keys would all look wrong.
func (r *reader) knowsFormat(root *yaml.Node) bool {
	node := yamltext.ValueOf(root, "format")
	if node == nil || r.count(field{"format", node}) <= Format {
		return true
	}
	r.errorOn(node, ruleFormat, fmt.Sprintf("the file is in format %s, and this release reads format %d; install a newer antedeck", node.Value, Format))
	return false
}

func (r *reader) header(node *yaml.Node, d *Deck) {
	for _, f := range r.fields(node, headerShape) {
		if !yamltext.IsAbsent(f.value) && (f.value.Value != "" || len(f.value.Content) > 0) {
			d.values = append(d.values, keyedPosition{f.key, r.pos(f.value)})
		}
		switch f.key {
		case "id":
			d.ID = r.id(f)
		case "name":
			d.Name = r.text(f.value, "the deck's name", MaxAnswerRunes)
		case "language":
			d.Language = r.optionalText(f)
		case "license":
			d.License = r.optionalText(f)
		case "look":
			d.Look = r.look(f.value)
		case "authors":
			d.Authors, _ = r.texts(f, "an author")
		}
	}
}

func (d *Deck) applyDefaults() {
	d.Name = cmp.Or(d.Name, d.ID)
	for card := range d.Cards() {
		card.DeckID, card.DeckName, card.Look = d.ID, d.Name, d.Look
		card.Language = cmp.Or(card.Language, d.Language)
		card.Category = cmp.Or(card.Category, d.Name)
	}
}
