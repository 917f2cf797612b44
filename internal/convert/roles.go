package convert

import (
	"strconv"
	"strings"

	"github.com/antedeck/antedeck/deck/match"
	"github.com/antedeck/antedeck/internal/convert/pattern"
)

// role is the job of a column, or of a key in JSON or YAML.
type role int

const (
	roleNone role = iota
	rolePrompt
	// roleTitle is the prompt, if nothing has rolePrompt.
	roleTitle
	roleAnswer
	// roleValue is the answer, if nothing has a surer name.
	roleValue
	roleAnswers
	// roleNumbered is "Answer 3": a list's member, or an option if one is marked correct.
	roleNumbered
	roleOption
	roleCorrect
	roleWrong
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

// describing are the roles that entry.describe knows.
var describing = []role{roleID, roleCategory, roleScope, roleUnit, roleNote, roleSource, roleTags, roleKind, roleAsOf}

const (
	answerWord = `(?:answer|ans|antwort|reponse|respuesta|risposta|resposta|antwoord|svar|ответ|答案)`
	optionWord = `(?:option|opt|choice|alternative|opcion|opcao|choix|proposition)`
	position   = `(?:\d{1,4}|[a-h])`
)

// The first pattern that fits a folded name gives its role.
var roleNames = []struct {
	role role
	name pattern.Regexp
}{
	{rolePrompt, whole(`(?:(?:trivia|quiz|survey|the) )?(?:questions?|prompts?|clues?|q|(?:schatz|quiz)?fragen?|preguntas?|domanda|perguntas?|vraag|fraga|pytanie|вопрос|问题|問題|質問)(?: (?:text|title|stem|body|en))?`)},
	{roleTitle, whole(`subject|list(?: name| title)?|card|text|title|front|liste|lista`)},
	{roleWrong, whole(`(?:incorrect|wrong|false|fake|falsche)(?: ` + answerWord + `(?:s|en)?| ` + optionWord + `s?)?(?: ` + position + `)?|distractors?(?: ` + position + `)?`)},
	{roleCorrect, whole(`(?:correct|right|true|richtige?|bonne)(?: (?:` + answerWord + `|` + optionWord + `|value)s?)?(?: (?:index|idx|number|letter|key|text))?|correct .*|` +
		answerWord + ` (?:key|index|idx|correcta?|correta)|key`)},
	{roleAnswer, whole(`(?:(?:numeric|numerical|actual|exact|real|the) )?` + answerWord + `(?: (?:text|value|number|numeric))?|solution|losung|答え`)},
	{roleAnswers, whole(`(?:(?:valid|accepted|possible|all) )?(?:` + answerWord + `(?:s|en)|` + answerWord + ` list|items|members|entries|responses)`)},
	{roleNumbered, whole(`(?:` + answerWord + `|item|entry|response|a) ` + position)},
	{roleOption, whole(`(?:` + answerWord + ` )?` + optionWord + `(?:s| ` + position + `)(?: text)?|[a-f]`)},
	{roleValue, whole(`value|number|num|item|entry|member|name|back|response|result|amount|quantity|actual|truth|wert|zahl`)},
	{rolePoints, whole(`(?:(?:points?|pts|pnt|score|votes|count|punkte)(?: \d+)?)|(?:answer )?\d+ (?:points?|pts)`)},
	{roleTerm, whole(`terms?|word|begriff`)},
	{roleAliases, whole(`alias(?:es)?|aka|also accept(?:ed)?|accept|(?:alternat(?:e|ive)|alt|other) (?:answers?|spellings?|names?)|alternat(?:es|ives)|synonyms|spellings`)},
	{roleID, whole(`id|card id|slug`)},
	{roleCategory, whole(`(?:main )?categor(?:y|ies|ie|ia)(?: name)?|kategorie|topic|theme|thema|tema|group`)},
	{roleScope, whole(`sub ?text|clarification|qualifier`)},
	{roleUnit, whole(`(?:answer )?units?|einheit|unite|unidad`)},
	{roleNote, whole(`(?:follow up |answer |host )?notes?|(?:fun |bonus |interesting )?(?:facts?|tidbits?)|funfact|dato curioso|anecdote|(?:answer )?explanation|comments?|(?:more |extra )?info|details|trivia|did you know|notiz|erklarung|remarks?`)},
	{roleSource, whole(`sources?(?: url| link)?|references?|citation|url|link|quelle|fuente`)},
	{roleTags, whole(`tags?|keywords`)},
	{roleKind, whole(`kind`)},
	{roleAsOf, whole(`as of(?: date)?`)},
}

func whole(expression string) pattern.Regexp {
	return pattern.New(`^(?:` + expression + `)$`)
}

var (
	// Templates explain a column in its header: "Answer 1 - max 75 characters".
	headerAside = pattern.New(`(?s)\s*[(（\[].*|\s+[-–—]\s.*|(?i)[ _]+(?:max|choose)[ _.].*`)
	joinedWords = pattern.New(`(\p{Ll})(\p{Lu})|(\pL)(\d)`)
	pointsName  = pattern.New(`^# ?\d+$`)
)

func roleOf(name string) role {
	if name = strings.TrimSpace(name); name == "" || len(name) > 200 || endsInQuestionMark(name) && wordCount(name) > 3 {
		return roleNone
	}
	if pointsName.MatchString(name) {
		return rolePoints
	}
	name = headerAside.ReplaceAllString(name, "")
	// "Question #" numbers the questions.
	if strings.HasSuffix(name, "#") {
		return roleNone
	}
	for _, spelling := range []string{joinedWords.ReplaceAllString(name, "$1$3 $2$4"), name} {
		folded := match.Fold(spelling)
		for _, known := range roleNames {
			if known.name.MatchString(folded) {
				return known.role
			}
		}
	}
	return roleNone
}

// columns lists the columns, or the keys, that have each role.
type columns map[role][]int

func columnsNamed(roles []role) columns {
	c := columns{}
	for i, what := range roles {
		if what != roleNone {
			c[what] = append(c[what], i)
		}
	}
	// A lone "A" beside "Q" is the answer, not the first option.
	if len(c[roleOption]) == 1 && !c.has(roleAnswer, roleAnswers, roleCorrect, roleNumbered) {
		c.promote(roleOption, roleAnswer)
	}
	if !c.has(rolePrompt) {
		c.promote(roleTitle, rolePrompt)
	} else {
		c.promote(roleTitle, roleCategory)
	}
	if !c.has(roleAnswer, roleAnswers, roleCorrect, roleNumbered, roleOption) && len(c[roleValue]) == 1 {
		c.promote(roleValue, roleAnswer)
	}
	return c
}

// positionIn gives the 2 of "Answer 2" or "Option B", or 0.
func positionIn(name string) int {
	words := strings.Fields(match.Fold(joinedWords.ReplaceAllString(headerAside.ReplaceAllString(name, ""), "$1$3 $2$4")))
	if len(words) == 0 {
		return 0
	}
	last := words[len(words)-1]
	if len(last) == 1 && last[0] >= 'a' {
		return int(last[0]-'a') + 1
	}
	number, _ := strconv.Atoi(last)
	return number
}

func (c columns) has(roles ...role) bool {
	return c.first(roles...) >= 0
}

func (c columns) hasAnswers() bool {
	return c.has(roleAnswer, roleAnswers, roleCorrect, roleNumbered, roleOption)
}

// first gives the first column with the first of the roles that any has, or -1.
func (c columns) first(roles ...role) int {
	for _, what := range roles {
		if len(c[what]) > 0 {
			return c[what][0]
		}
	}
	return -1
}

func (c columns) promote(from, to role) {
	if c.has(from) {
		c[to], c[from] = append(c[to], c[from][0]), c[from][1:]
	}
}
