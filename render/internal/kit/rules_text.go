package kit

import "github.com/antedeck/antedeck/render/internal/face"

// rulebook is one game's rules.
type rulebook struct {
	title, motto, facts string
	scheme              face.Scheme
	sections            []section
}

type section struct {
	heading string
	// numbered sections are steps that follow one another.
	numbered bool
	rules    []rule
}

type rule struct{ name, text string }

// section looks up a heading, and each rule's name and text.
func (k *kit) section(heading string, keys ...string) section {
	s := section{heading: k.say(heading), numbered: heading == "round"}
	for _, key := range keys {
		s.rules = append(s.rules, rule{k.say(key), k.say(key + ".text")})
	}
	return s
}

func (k *kit) rulebook(game string, scheme face.Scheme, sections ...section) rulebook {
	return rulebook{k.say(game), k.say(game + ".motto"), k.say(game + ".facts"), scheme, sections}
}

func (k *kit) listsRules() rulebook {
	return k.rulebook("lists", k.lists,
		k.section("setup", append([]string{"lists.chips", "lists.dealer"}, k.secrecy("lists")...)...),
		k.section("round",
			"lists.ante", "lists.category", "lists.bet", "lists.write", "lists.side", "lists.again", "lists.show"),
		k.section("tips", "lists.folded", "lists.allin", k.referee(), "lists.winning"),
	)
}

func (k *kit) numbersRules() rulebook {
	laying := "numbers.centered"
	if k.offsetMat {
		laying = "numbers.offset"
	}
	setup := append([]string{"numbers.pieces"}, k.secrecy("numbers")...)
	if k.onCards {
		setup = append(setup, "numbers.nomat")
	}
	return k.rulebook("numbers", k.numbers,
		k.section("setup", setup...),
		k.section("round", "numbers.guess", laying, "numbers.wager", "numbers.reveal", "numbers.pay"),
		k.section("tips", "numbers.none", k.referee(), "numbers.winning"),
		k.section("variants", "numbers.bonus", "numbers.stakes"),
	)
}

// secrecy gives the keys of the rules that keep a game's answers hidden.
func (k *kit) secrecy(game string) []string {
	switch {
	case k.Booklet:
		return []string{game + ".booklet"}
	case k.AnswerCards:
		return []string{game + ".cards"}
	case k.onCards:
		return []string{game + ".sleeve", "nosleeve"}
	}
	// A kit that was told nothing may be for cards of either kind.
	return []string{game + ".cards", game + ".sleeve"}
}

func (k *kit) referee() string {
	if k.Link != "" {
		return "referee.linked"
	}
	return "referee"
}
