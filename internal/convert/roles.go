package convert

import (
	"slices"
	"strconv"
	"strings"

	"github.com/antedeck/antedeck/deck/match"
	"github.com/antedeck/antedeck/internal/convert/pattern"
)

type columnRole int

const (
	roleNone   columnRole = iota
	roleUnused            // another program's bookkeeping
	rolePrompt
	roleTitle // the prompt, if there is no Prompt
	roleAnswer
	roleValue     // the answer, if nothing has a surer name
	roleAnswers   // a list, the spellings of one answer, or options
	roleSpellings // of one answer
	roleMember    // "Answer 3": on a list, or an option if one is marked correct
	roleOption
	roleCorrect
	roleWrong
	roleMarks // says of each option whether it is correct
	rolePoints
	roleTerm
	roleAliases

	roleID
	roleCategory
	roleScope
	roleUnit
	roleNote
	roleSource
	roleTags
	roleKind
	roleAsOf
)

var (
	answerWord = pattern.Any(`answer, ans, antwort, reponse, respuesta, risposta, resposta, antwoord,
		svar, ответ, 答案`)
	optionWord   = pattern.Any(`option, opt, choice, alternative, opcion, opcao, choix, proposition`)
	questionWord = pattern.Any(`questions?, prompts?, clues?, q, (?:schatz|quiz)?fragen?, preguntas?, domanda,
		perguntas?, vraag, fraga, pytanie, вопрос, 问题, 問題, 質問`)
	eitherWord   = `(?: (?:` + answerWord + `|` + optionWord + `|value)(?:s|en)?)?`
	positionWord = ` (?:\d+|[a-h])`
)

// The first list that has a folded name gives its role.
var roleNames = []struct {
	role columnRole
	list pattern.Regexp
}{
	{rolePrompt, pattern.Whole(`(?:(?:trivia|quiz|survey|the) )?` + questionWord +
		`(?: (?:text|title|stem|body|en))?`)},
	{roleTitle, pattern.Whole(`subject, list(?: name| title)?, card, text, title, front, liste, lista`)},
	{roleWrong, pattern.Whole(`(?:incorrect|wrong|false|fake|falsche|distractors?)` + eitherWord +
		`(?:` + positionWord + `)?`)},
	{roleCorrect, pattern.Whole(`correct .*, key, (?:correct|right|true|richtige?|bonne)` + eitherWord +
		`(?: (?:index|idx|number|letter|key|text))?, ` + answerWord + ` (?:key|index|idx|correcta?|correta)`)},
	{roleMarks, pattern.Whole(`is (?:correct|right)`)},
	{roleAnswer, pattern.Whole(`solution, losung, 答え, (?:(?:numeric|numerical|actual|exact|real|the) )?` + answerWord +
		`(?: (?:text|value|number|numeric))?`)},
	{roleAnswers, pattern.Whole(`(?:(?:valid|accepted|possible|all) )?` +
		pattern.Any(answerWord+`(?:s|en| list), items, members, entries, responses`))},
	{roleMember, pattern.Whole(pattern.Any(answerWord+`, item, entry, response, a`) + positionWord)},
	{roleOption, pattern.Whole(`[a-f], (?:` + answerWord + ` )?` + optionWord +
		`(?:s|` + positionWord + `)(?: text)?`)},
	{roleValue, pattern.Whole(`value, number, num, item, entry, member, name, back, response, result, amount, quantity,
		actual, truth, wert, zahl`)},
	{rolePoints, pattern.Whole(`(?:points?|pts|pnt|score|votes|count|percent(?:age)?|punkte)(?: \d+)?,
		(?:answer )?\d+ (?:points?|pts)`)},
	{roleTerm, pattern.Whole(`terms?, word, begriff`)},
	{roleAliases, pattern.Whole(`alias(?:es)?, aka, alt, accept, also accept(?:ed)?, alternat(?:es|ives), synonyms,
		spellings, (?:alternate|alternative|alt|other) (?:answers?|spellings?|names?|text)`)},
	{roleID, pattern.Whole(`id, card id, slug`)},
	{roleCategory, pattern.Whole(`(?:main )?cat[ae]gor(?:y|ies|ie|ia)(?: name)?, kategorie, topic,
		theme, thema, tema, group`)},
	{roleScope, pattern.Whole(`sub ?text, clarification, qualifier`)},
	{roleUnit, pattern.Whole(`(?:answer )?units?, einheit, unite, unidad`)},
	{roleNote, pattern.Whole(`(?:follow up |answer |host )?notes?, (?:fun ?|bonus |interesting )?(?:facts?|tidbits?),
		dato curioso, anecdote, (?:answer )?explanation, comments?, (?:more |extra )?info, details, trivia,
		did you know, notiz, erklarung, remarks?`)},
	{roleSource, pattern.Whole(`sources?(?: url| link)?, references?, citation, url, link, quelle, fuente`)},
	{roleTags, pattern.Whole(`tags?, keywords`)},
	{roleKind, pattern.Whole(`kind`)},
	{roleAsOf, pattern.Whole(`as of(?: date)?`)},
}

var (
	// Templates explain a column in its header: "Answer 1 - max 75 characters".
	headerAside = pattern.New(`(?s)\s*[(（\[].*`, `\s+[-–—]\s.*`, `(?i)[ _]+(?:max|choose)[ _.].*`)
	joinedWords = pattern.New(`(\p{Ll})(\p{Lu})|(\pL)(\d)`)
	pointsName  = pattern.New(`^# ?\d+$`)
	innerText   = pattern.Whole(`text, name, value, label, title, content, option, choice, en`)
	innerMark   = pattern.Whole(`(?:is )?(?:correct|right|true)(?: answer)?`)
)

func foldName(name string) string {
	return match.Fold(joinedWords.Replace(headerAside.Replace(name, ""), "$1$3 $2$4"))
}

// roleNamed gives the role that a header's text suggests.
func roleNamed(name string) columnRole {
	name = strings.TrimSpace(name)
	switch {
	case name == "", len(name) > 200, endsInQuestionMark(name) && wordCount(name) > 3:
		return roleNone
	case pointsName.In(name):
		return rolePoints
	case strings.HasSuffix(name, "#"): // "Question #" numbers the questions
		return roleNone
	}
	folded := foldName(name)
	for _, known := range roleNames {
		if known.list.In(folded) {
			return known.role
		}
	}
	return roleNone
}

// roleInside gives the role of a key that stands inside a key with the outer role,
// as text does in {"answers": [{"text": "Rain", "points": 40}]}.
func roleInside(outer columnRole, key string) columnRole {
	inner, name := roleNamed(key), foldName(key)
	ofAnswers := slices.Contains(answering, outer)
	isText := innerText.In(name) || inner == roleAnswer && ofAnswers
	switch {
	case outer == roleAnswers && name == "value": // the text, or else its points
		return roleValue
	case outer == roleAnswers && isText:
		return roleMember
	case isText:
		return outer
	case ofAnswers && innerMark.In(name):
		return roleMarks
	case ofAnswers && (inner == rolePoints || inner == roleAliases || inner == roleUnit):
		return inner
	}
	return roleNone
}

// positionIn gives the 2 of "Answer 2" or "Option B", or 0.
func positionIn(name string) int {
	folded := foldName(name)
	last := folded[strings.LastIndex(folded, " ")+1:]
	if len(last) == 1 && last[0] >= 'a' {
		return int(last[0]-'a') + 1
	}
	number, _ := strconv.Atoi(last)
	return number
}

// roleColumns lists the columns that have each role.
type roleColumns map[columnRole][]int

// settleRoles gives columns their roles, with the unsure names standing in where no sure one does.
func settleRoles(roles []columnRole) roleColumns {
	c := roleColumns{}
	for i, role := range roles {
		if role != roleNone {
			c[role] = append(c[role], i)
		}
	}
	// A lone "A" beside "Q" is the answer, not the first option.
	if len(c[roleOption]) == 1 && !c.has(roleAnswer, roleAnswers, roleCorrect, roleMember, roleMarks, rolePoints) {
		c.promote(roleOption, roleAnswer)
	}
	if c.has(rolePrompt) {
		c.promote(roleTitle, roleCategory)
	} else {
		c.promote(roleTitle, rolePrompt)
	}
	if !c.hasAnswers() && len(c[roleValue]) == 1 {
		c.promote(roleValue, roleAnswer)
	}
	if !c.has(rolePrompt) && c.has(roleAnswer, roleAnswers, roleMember) {
		c.promote(roleCategory, rolePrompt)
	}
	return c
}

func (c roleColumns) promote(from, to columnRole) {
	if c.has(from) {
		c[to], c[from] = append(c[to], c[from][0]), c[from][1:]
	}
}

func (c roleColumns) of(roles ...columnRole) []int {
	var columns []int
	for _, role := range roles {
		columns = append(columns, c[role]...)
	}
	return columns
}

// first gives the first column with the first of the roles that any has, or -1.
func (c roleColumns) first(roles ...columnRole) int {
	for _, role := range roles {
		if len(c[role]) > 0 {
			return c[role][0]
		}
	}
	return -1
}

func (c roleColumns) has(roles ...columnRole) bool {
	return c.first(roles...) >= 0
}

// answering are the roles that give a card its answers, the surest first.
var answering = []columnRole{roleCorrect, roleAnswer, roleAnswers, roleSpellings, roleMember, roleOption}

// describing are the roles that say more about a card.
var describing = []columnRole{
	roleID, roleCategory, roleScope, roleUnit, roleNote, roleSource, roleTags, roleKind, roleAsOf,
}

func (c roleColumns) hasAnswers() bool {
	return c.has(answering...)
}

func (c roleColumns) makeCards() bool {
	return c.has(rolePrompt) && c.hasAnswers()
}

// assign gives a role to these columns alone, and takes any other from them.
func (c roleColumns) assign(role columnRole, columns ...int) {
	for other := range c {
		c[other] = slices.DeleteFunc(slices.Clone(c[other]), func(i int) bool { return slices.Contains(columns, i) })
	}
	c[role] = columns
}
