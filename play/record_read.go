package play

import (
	"fmt"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/deck/match"
	"github.com/antedeck/antedeck/internal/yamltext"
)

// ParseRecord reads a game record. It is only fit for use if no diagnostic is
// an error. name is used in positions. Whether the moves are legal is for Replay to say.
func ParseRecord(name string, data []byte) (*Record, []deck.Diagnostic) {
	//nolint:staticcheck // It is deprecated for other programs, which ParseRecord spares yaml.v3.
	cards, top, problems := deck.ParseWithin(name, data, "game", "players", "settings", "moves")
	record := &Record{Setup: Setup{Subjects: cards.Subjects, Questions: cards.Questions}}
	if len(top)+len(cards.Subjects)+len(cards.Questions) == 0 && deck.HasErrors(problems) {
		return record, problems // Nothing could be read.
	}
	r := &nodeReader{file: name, problems: problems}
	r.setup(&record.Setup, top)
	for i, node := range r.list(top["moves"], "moves") {
		record.Moves, record.Positions = append(record.Moves, r.move(node, i+1)), append(record.Positions, r.pos(node))
	}
	deck.SortDiagnostics(r.problems)
	return record, r.problems
}

func (r *nodeReader) setup(s *Setup, top map[string]*yaml.Node) {
	start := &yaml.Node{Line: 1, Column: 1}
	if top["game"] == nil || top["players"] == nil {
		r.fail(start, ruleMissingKey, "a record needs `game` and `players`; add `game: lists` and `players: [{name: Red}, {name: Blue}]`")
		return
	}
	s.Game = Kind(r.word(top["game"], "game"))
	for _, node := range r.list(top["players"], "players") {
		s.Players = append(s.Players, r.player(node))
	}
	r.settings(top["settings"], &s.Settings)
	if !deck.HasErrors(r.problems) && r.require(top["game"], s.checkGame()) {
		r.require(top["players"], s.checkPlayers())
		r.require(top["game"], s.checkCards())
	}
}

func (r *nodeReader) player(node *yaml.Node) Player {
	if node.Kind == yaml.ScalarNode {
		return Player{Name: r.text(node, "a player")}
	}
	values := r.mapping(node, "a player", []string{"name"}, []string{"age"})
	return Player{Name: r.text(values["name"], "name"), Age: r.positive(values["age"], "age")}
}

func (r *nodeReader) settings(node *yaml.Node, s *Settings) {
	if yamltext.IsAbsent(node) {
		return
	}
	var keys []string
	for _, count := range s.counts() {
		keys = append(keys, count.key)
	}
	values := r.mapping(node, "settings", nil, append(keys, "mat", "bonus", "stakes"))
	for _, count := range s.counts() {
		*count.value = r.positive(values[count.key], count.key)
	}
	s.Mat, s.Bonus = Mat(r.word(values["mat"], "mat")), Bonus(r.word(values["bonus"], "bonus"))
	if s.Mat == "centred" {
		s.Mat = Centered
	}
	s.Stakes = r.flag(values["stakes"], "stakes")
	r.require(node, s.Check())
}

func (r *nodeReader) move(node *yaml.Node, number int) Move {
	what, doNode := fmt.Sprintf("move %d", number), yamltext.ValueOf(node, "do")
	if doNode == nil {
		r.fail(node, ruleMissingKey, what+" does not say what it does; write a move like `{by: Red, do: check}`")
		return Move{}
	}
	shape, known := shapeOf(Action(r.word(doNode, "do")))
	if !known {
		var actions []string
		for _, shape := range moveShapes {
			actions = append(actions, string(shape.do))
		}
		r.fail(doNode, ruleStructure, fmt.Sprintf("%s cannot do %q; the moves are %s", what, doNode.Value, joinWords(actions, "and")))
		return Move{}
	}
	required := append([]string{"do"}, shape.required...)
	if !shape.do.ByHost() {
		required = append([]string{"by"}, required...)
	}
	values := r.mapping(node, fmt.Sprintf("%s (%s)", what, shape.do), required, shape.optional)
	m := Move{
		By: r.text(values["by"], "by"), Do: shape.do, Amount: r.whole(values["amount"], "amount"),
		Player: r.text(values["player"], "player"), Value: r.text(values["value"], "value"),
		Answers: r.texts(values["answers"], "answers"), Slots: r.texts(values["slots"], "slots"),
		Entry: r.whole(values["entry"], "entry"), Part: r.positive(values["part"], "part"),
		Counts: r.flag(values["counts"], "counts"), Answer: r.text(values["answer"], "answer"),
	}
	for _, stake := range r.list(values["stakes"], "stakes") {
		m.Stakes = append(m.Stakes, r.whole(stake, "a stake"))
	}
	for _, verdict := range r.list(values["verdicts"], "verdicts") {
		m.Verdicts = append(m.Verdicts, r.verdict(verdict, "parts"))
	}
	return m
}

func (r *nodeReader) verdict(node *yaml.Node, moreKeys ...string) Verdict {
	optional := append([]string{"answer", "close", "why", "near"}, moreKeys...)
	values := r.mapping(node, "a verdict", []string{"input", "verdict", "counts"}, optional)
	v := Verdict{
		Input: r.text(values["input"], "input"), Kind: match.Kind(r.word(values["verdict"], "verdict")),
		Answer: r.text(values["answer"], "answer"), Counts: r.flag(values["counts"], "counts"), Close: r.flag(values["close"], "close"),
		Why: r.text(values["why"], "why"), Near: r.text(values["near"], "near"),
	}
	var parts []Verdict
	for _, part := range r.list(values["parts"], "parts") {
		parts = append(parts, r.verdict(part))
	}
	if parts != nil {
		v.Parts = &parts
	}
	kinds := []string{string(match.Exact), string(match.Alias), string(match.Typo), string(match.Duplicate), string(match.Rejected), string(match.Unknown)}
	if values["verdict"] != nil && !slices.Contains(kinds, string(v.Kind)) {
		r.fail(values["verdict"], ruleStructure, fmt.Sprintf("there is no verdict %q; use %s", v.Kind, strings.Join(kinds, ", ")))
	}
	return v
}
