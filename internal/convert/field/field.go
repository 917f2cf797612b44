// Package field knows the jobs of columns and keys by their names.
package field

import (
	"strconv"
	"strings"

	"github.com/antedeck/antedeck/deck/match"
	"github.com/antedeck/antedeck/internal/convert/pattern"
	"github.com/antedeck/antedeck/internal/convert/wording"
)

// Role is the job of a column, or of a key in JSON or YAML.
type Role int

// The roles.
const (
	None Role = iota
	Prompt
	Title // the prompt, if there is no Prompt
	Answer
	Value     // the answer, if nothing has a surer name
	Answers   // a list, the spellings of one answer, or options
	Spellings // of one answer
	Member    // "Answer 3": on a list, or an option if one is marked correct
	Option
	Correct
	Wrong
	Marks // says of each option whether it is correct
	Points
	Term
	Aliases

	ID
	Category
	Scope
	Unit
	Note
	Source
	Tags
	Kind
	AsOf
)

var (
	answer   = pattern.Any(`answer, ans, antwort, reponse, respuesta, risposta, resposta, antwoord, svar, ответ, 答案`)
	option   = pattern.Any(`option, opt, choice, alternative, opcion, opcao, choix, proposition`)
	question = pattern.Any(`questions?, prompts?, clues?, q, (?:schatz|quiz)?fragen?, preguntas?, domanda, perguntas?,
		vraag, fraga, pytanie, вопрос, 问题, 問題, 質問`)
	either   = `(?: (?:` + answer + `|` + option + `|value)(?:s|en)?)?`
	position = ` (?:\d+|[a-h])`
)

// The first list that has a folded name gives its role.
var names = []struct {
	role Role
	list pattern.Regexp
}{
	{Prompt, pattern.Whole(`(?:(?:trivia|quiz|survey|the) )?` + question + `(?: (?:text|title|stem|body|en))?`)},
	{Title, pattern.Whole(`subject, list(?: name| title)?, card, text, title, front, liste, lista`)},
	{Wrong, pattern.Whole(`(?:incorrect|wrong|false|fake|falsche|distractors?)` + either + `(?:` + position + `)?`)},
	{Correct, pattern.Whole(`correct .*, key, (?:correct|right|true|richtige?|bonne)` + either +
		`(?: (?:index|idx|number|letter|key|text))?, ` + answer + ` (?:key|index|idx|correcta?|correta)`)},
	{Marks, pattern.Whole(`is (?:correct|right)`)},
	{Answer, pattern.Whole(`solution, losung, 答え, (?:(?:numeric|numerical|actual|exact|real|the) )?` + answer +
		`(?: (?:text|value|number|numeric))?`)},
	{Answers, pattern.Whole(`(?:(?:valid|accepted|possible|all) )?` +
		pattern.Any(answer+`(?:s|en| list), items, members, entries, responses`))},
	{Member, pattern.Whole(pattern.Any(answer+`, item, entry, response, a`) + position)},
	{Option, pattern.Whole(`[a-f], (?:` + answer + ` )?` + option + `(?:s|` + position + `)(?: text)?`)},
	{Value, pattern.Whole(`value, number, num, item, entry, member, name, back, response, result, amount, quantity,
		actual, truth, wert, zahl`)},
	{Points, pattern.Whole(`(?:points?|pts|pnt|score|votes|count|punkte)(?: \d+)?, (?:answer )?\d+ (?:points?|pts)`)},
	{Term, pattern.Whole(`terms?, word, begriff`)},
	{Aliases, pattern.Whole(`alias(?:es)?, aka, alt, accept, also accept(?:ed)?, alternat(?:es|ives), synonyms,
		spellings, (?:alternate|alternative|alt|other) (?:answers?|spellings?|names?|text)`)},
	{ID, pattern.Whole(`id, card id, slug`)},
	{Category, pattern.Whole(`(?:main )?cat[ae]gor(?:y|ies|ie|ia)(?: name)?, kategorie, topic,
		theme, thema, tema, group`)},
	{Scope, pattern.Whole(`sub ?text, clarification, qualifier`)},
	{Unit, pattern.Whole(`(?:answer )?units?, einheit, unite, unidad`)},
	{Note, pattern.Whole(`(?:follow up |answer |host )?notes?, (?:fun ?|bonus |interesting )?(?:facts?|tidbits?),
		dato curioso, anecdote, (?:answer )?explanation, comments?, (?:more |extra )?info, details, trivia,
		did you know, notiz, erklarung, remarks?`)},
	{Source, pattern.Whole(`sources?(?: url| link)?, references?, citation, url, link, quelle, fuente`)},
	{Tags, pattern.Whole(`tags?, keywords`)},
	{Kind, pattern.Whole(`kind`)},
	{AsOf, pattern.Whole(`as of(?: date)?`)},
}

var (
	// Templates explain a column in its header: "Answer 1 - max 75 characters".
	aside       = pattern.New(`(?s)\s*[(（\[].*`, `\s+[-–—]\s.*`, `(?i)[ _]+(?:max|choose)[ _.].*`)
	joinedWords = pattern.New(`(\p{Ll})(\p{Lu})|(\pL)(\d)`)
	pointsName  = pattern.New(`^# ?\d+$`)
	innerText   = pattern.Whole(`text, name, value, label, title, content, option, choice, en`)
	innerMark   = pattern.Whole(`(?:is )?(?:correct|right|true)(?: answer)?`)
)

func fold(name string) string {
	return match.Fold(joinedWords.Replace(aside.Replace(name, ""), "$1$3 $2$4"))
}

// Named gives the role that a header's text suggests.
func Named(name string) Role {
	name = strings.TrimSpace(name)
	switch {
	case name == "", len(name) > 200, wording.EndsInQuestionMark(name) && wording.Words(name) > 3:
		return None
	case pointsName.In(name):
		return Points
	case strings.HasSuffix(name, "#"): // "Question #" numbers the questions
		return None
	}
	folded := fold(name)
	for _, known := range names {
		if known.list.In(folded) {
			return known.role
		}
	}
	return None
}

// Inside gives the role of a key that stands inside a key with the outer role,
// as text does in {"answers": [{"text": "Rain", "points": 40}]}.
func Inside(outer Role, key string) Role {
	inner := Named(key)
	ofAnswers := outer == Answers || outer == Option || outer == Answer
	switch {
	case outer == None:
		return None
	case innerText.In(fold(key)), inner == Answer && ofAnswers:
		return outer
	case ofAnswers && innerMark.In(fold(key)):
		return Marks
	case ofAnswers && (inner == Points || inner == Aliases || inner == Unit):
		return inner
	}
	return None
}

// Position gives the 2 of "Answer 2" or "Option B", or 0.
func Position(name string) int {
	folded := fold(name)
	last := folded[strings.LastIndex(folded, " ")+1:]
	if len(last) == 1 && last[0] >= 'a' {
		return int(last[0]-'a') + 1
	}
	number, _ := strconv.Atoi(last)
	return number
}
