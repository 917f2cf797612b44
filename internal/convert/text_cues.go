package convert

import (
	"strings"

	"github.com/antedeck/antedeck/internal/convert/pattern"
)

// These are cues, not proof: a guess that rests on one is named in the report.
var (
	pluralWord = `\pL{2,}[^\Wsuia\d]s`
	// The things that lists are often of.
	listNouns = pattern.Any(`countries, nations, (?:u\.?s\.?a?|american|australian|german|indian) states, provinces,
		counties, cities, capitals, continents, oceans, seas, lakes, rivers, planets, moons, elements, colou?rs,
		films, movies, novels, books, albums, songs, characters, presidents, ministers, monarchs, teams, clubs,
		players, sports, languages, animals, breeds, fruits, vegetables, cheeses, signs, gods, members, winners,
		instruments, dwarfs, dwarves, reindeer, sins, wonders, months, things, words, names, list`)
	listHeads = pattern.Any(`list, types, kinds, members, countries, states, cities, capitals, signs, books, months,
		days, colou?rs, planets, moons, presidents, wives, parts`)
	qualifiers = pattern.Any(`that, with, which, who, whose, beginning, starting, ending, containing, bordering,
		named, by`)

	questionStart = pattern.New(`(?i)^(?:\w*[^s\W] |as )?(?:how|what|which|when|where|who|whose|why)\b.* .* `)
	command       = pattern.New(`(?i)(?:^|[,:.] )(?:name|list|tell me|give me|give an?|nenne|citez?|nombra) `)
	asksForAny    = pattern.New(`(?i)\b(?:name|tell me|give me) (?:an?|some\w*|any|every|all|each) `)
	asksForMany   = pattern.New(
		`(?i)^(?:what|which|who) (?:are|were) `,
		`^(?:what|which) (?:\w+ ){0,2}[a-z]+[^s\W]s (?:are|were|have|make|form|border)\b`,
		`^(?:what|which) `+listNouns+` `)
	plural       = pattern.New(`(?i)\b(?:` + pluralWord + `|[a-z]+[emrzt]as|men|women|people|children)(?:$|[ ,:])`)
	sentenceWord = pattern.New(`\b(?:is|was|has|this|these)\b`)
	namesList    = pattern.New(
		`(?i)^(?:(?:the|all|top|my|\d+) )*(?:[\pL.'’-]+ ){0,3}`+listNouns+`$`,
		`^(?:(?:the|all|top|\d+) )*(?:\S+ ){0,3}`+pluralWord+` `+qualifiers+` `,
		`^`+listHeads+` (?:of|in) `)
)

var (
	// totalLabel is the label of a row that adds up the others.
	totalLabel = pattern.Whole(`(?:grand |sub)?totals?:?, sum:?, summe:?, gesamt:?`)
	// factHeader is a word that heads a column of facts.
	factHeader = pattern.Whole(`name, title, country, city, capital, continent, region, state, year, film, movie,
		type, group, category, item, definition`)
	// englishWord finds the commonest words of English questions.
	englishWord = pattern.Words(`the, how, what, which, when, who, many, of, year, number, and, did, does`)
	digit       = pattern.New(`\d`)
	// media finds a picture, a sound or a link to one.
	media = pattern.New(`(?i)<(?:img|audio|video)\b[^>]*\bsrc\b`, `\[sound:`, `!\[[^\]]*\]\(`,
		`https?://\S*(?:\.(?:png|jpe?g|gif|webp|svg|mp3|ogg)\b|imgur\.com|youtu)`)
	// needsOptions finds the words of a question that points at its options.
	needsOptions = pattern.New(
		`(?i)\b(?:which|what|who|how many|one|none|all)\b[^.?]*\b(?:of|among|from) `+
			pattern.Any(`the following, these, those listed, the (?:listed|below|above|options|choices)`),
		`\b(?:which|what) following\b`, `^(?:out )?of (?:these|the following)`,
		`\b(?:listed|options|choices) (?:below|here)`, `\bodd one out\b`)
	// exception finds the words of a question that asks which option is unlike the others.
	exception = pattern.New(`(?:[Ww]hich|[Ww]hat)\b.*\b(?:NOT|not|isn.t|wasn.t|doesn.t|didn.t)\b`, `\bEXCEPT\b`,
		`^[Ww]hich (?:one|number) is\b`)
)

// endsInQuestionMark knows the marks of other scripts too.
func endsInQuestionMark(text string) bool {
	return strings.HasSuffix(text, "?") || strings.HasSuffix(text, "？") || strings.HasSuffix(text, "؟")
}

// isQuestion also knows an English question with no question mark.
func isQuestion(text string) bool {
	return strings.ContainsAny(text, "?？؟") || questionStart.In(text)
}

// isPrompt is for text that reads as a question or an order, not as an answer.
func isPrompt(text string) bool {
	return isQuestion(text) || command.In(text)
}

// asksForList is false for "Name the capital of Peru".
func asksForList(text string) bool {
	if !isPrompt(text) {
		return mayBeTitle(text)
	}
	return asksForMany.In(text) || ordersList(text)
}

// headsList is asksForList for a prompt that is known to have several answers.
func headsList(text string) bool {
	return asksForList(text) || !isPrompt(text) && namesSeveral(text)
}

// ordersList is for "Name the Great Lakes", which needs no question mark.
func ordersList(text string) bool {
	return command.In(text) && (plural.In(strings.TrimRight(text, ".?!")) || asksForAny.In(text))
}

// mayBeTitle is for text that could head a list, such as "Beatles". A long text has a plural by chance.
func mayBeTitle(text string) bool {
	return isTitle(text) || namesSeveral(text) && wordCount(text) <= 12
}

// namesSeveral will do where the layout shows that a list follows.
func namesSeveral(text string) bool {
	return plural.In(text) && !sentenceWord.In(text)
}

// isTitle is for text that surely heads a list, such as "Countries of Africa".
func isTitle(text string) bool {
	return command.In(text) || asksForMany.In(text) || namesList.In(text)
}

// isTitleCase is for the name of a work, such as "Who Framed Roger Rabbit?", in which no long word is in lower case.
func isTitleCase(text string) bool {
	return capitalWord.In(text) && !longLowerWord.In(text)
}

var (
	capitalWord   = pattern.New(` \p{Lu}`)
	longLowerWord = pattern.New(` \p{Ll}{5}`, ` (?:is|was|are|has|have|does|did|many|much|year) `)
)

func wordCount(text string) int {
	return len(strings.Fields(text))
}

// atLeast gives a test for texts of so many words or more.
func atLeast(words int) func(string) bool {
	return func(text string) bool { return wordCount(text) >= words }
}
