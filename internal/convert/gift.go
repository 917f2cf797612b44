package convert

import (
	"slices"
	"strconv"
	"strings"

	"github.com/antedeck/antedeck/internal/convert/amount"
	"github.com/antedeck/antedeck/internal/convert/pattern"
)

var (
	giftAnswers = pattern.New(`\{\s*(?:#\s*[-=.\d]|[=~]|(?:T|F|TRUE|FALSE)\s*[}#])`)
	giftTitle   = pattern.New(`(?s)^\s*::(.*?)::`)
	giftFormat  = pattern.New(`^\s*\[(html|markdown|moodle|plain)\]`)
	giftTag     = pattern.New(`\[(tag|id):([^\]]+)\]`)
	giftWeight  = pattern.New(`^\s*%(-?[\d.]+)%`)
	endsInWord  = pattern.New(`[\pL\pN]\s*$`)
	giftTruth   = pattern.New(`(?i)^(?:T|F|TRUE|FALSE)\s*(?:#|$)`)

	// An escaped character hides in a private-use one until the question is taken apart.
	hideEscapes = strings.NewReplacer(`\\`, "\ue000", `\:`, "\ue001", `\#`, "\ue002", `\=`, "\ue003", `\{`, "\ue004", `\}`, "\ue005", `\~`, "\ue006", `\n`, " ")
	showEscapes = strings.NewReplacer("\ue000", `\`, "\ue001", ":", "\ue002", "#", "\ue003", "=", "\ue004", "{", "\ue005", "}", "\ue006", "~")
)

// giftQuestion is the lines of one question, and the comments above them.
type giftQuestion struct {
	line           int
	text, comments strings.Builder
	open, answered bool
}

// readGIFT reads Moodle's text format, in which blank lines part questions.
func (r *reader) readGIFT(text string) {
	r.structured = true
	r.note("Read as GIFT.")
	q, category := &giftQuestion{}, ""
	flush := func() {
		if q.line > 0 {
			r.entries = append(r.entries, q.entry(category))
			q = &giftQuestion{}
		}
	}
	afterBlank := false
	for i, raw := range strings.Split(hideEscapes.Replace(text), "\n") {
		line := strings.TrimSpace(raw)
		opens, closes := strings.LastIndex(line, "{"), strings.LastIndex(line, "}")
		switch {
		case strings.HasPrefix(line, "//"):
			if q.answered && !q.open {
				flush()
			}
			q.comments.WriteString(line)
		case strings.HasPrefix(line, "$CATEGORY:"):
			flush()
			category = giftCategory(line)
		case line != "":
			if q.endsBefore(line, afterBlank) {
				flush()
			}
			if q.line == 0 {
				q.line = i + 1
			}
			q.text.WriteString(line + "\n")
			q.open, q.answered = opens > closes || q.open && closes < 0, q.answered || closes >= 0
		}
		afterBlank = line == "" || afterBlank && strings.HasPrefix(line, "//")
	}
	flush()
}

// endsBefore forgives a missing blank line between questions, and a stray one among answers.
func (q *giftQuestion) endsBefore(line string, afterBlank bool) bool {
	if q.open {
		return afterBlank && !strings.ContainsAny(line[:1], "=~#}")
	}
	return afterBlank && line[0] != '{' || q.answered && (strings.HasPrefix(line, "::") || strings.Contains(line, "{"))
}

func giftCategory(line string) string {
	path := strings.Split(strings.ReplaceAll(strings.TrimPrefix(line, "$CATEGORY:"), "//", "\ue007"), "/")
	name := strings.ReplaceAll(clean(showEscapes.Replace(path[len(path)-1])), "\ue007", "/")
	if name == "top" || strings.HasPrefix(name, "$") {
		return ""
	}
	return strings.TrimPrefix(name, "Default for ")
}

func giftText(text string) string {
	return showEscapes.Replace(giftFormat.ReplaceAllString(text, ""))
}

func (q *giftQuestion) entry(category string) entry {
	e := entry{at: Place{Line: q.line}}
	e.Category = category
	for _, tag := range giftTag.FindAllStringSubmatch(q.comments.String(), -1) {
		e.describe(map[string]role{"tag": roleTags, "id": roleID}[tag[1]], tag[2])
	}
	text, title := q.text.String(), ""
	if parts := giftTitle.FindStringSubmatch(text); parts != nil {
		text, title = text[len(parts[0]):], parts[1]
	}
	before, rest, opens := strings.Cut(text, "{")
	answers, after, closes := strings.Cut(rest, "}")
	switch ending := clean(blockTag.ReplaceAllString(after, "")); {
	case strings.Trim(ending, ".?! ") != "":
		before += " _____ " + after
	case ending != "" && endsInWord.MatchString(before):
		before += " _____" + strings.TrimSpace(after)
	default:
		before += blockTagsIn(after)
	}
	if e.setPrompt(giftText(before)); e.Prompt == "" {
		e.setPrompt(giftText(title))
	}
	switch {
	case opens && !closes:
		e.problem = "the answers have no closing brace"
	case strings.Contains(after, "{"):
		e.problem = "the question has several gaps to fill"
	case e.problem == "":
		answers, feedback, _ := strings.Cut(strings.TrimSpace(answers), "####")
		e.describe(roleNote, giftText(feedback))
		e.readGIFTAnswers(answers)
	}
	return e
}

// blockTagsIn keeps the </p> that shows the text before the answers to be HTML.
func blockTagsIn(text string) string {
	return strings.Join(blockTag.FindAllString(text, -1), "")
}

func (e *entry) readGIFTAnswers(answers string) {
	body, numerical := strings.CutPrefix(answers, "#")
	var partlyRight int
	for _, choice := range giftChoices(body) {
		text, _, _ := strings.Cut(choice[1:], "#")
		credit := map[byte]float64{'=': 100}[choice[0]]
		if weight := giftWeight.FindStringSubmatch(text); weight != nil {
			credit, _ = strconv.ParseFloat(weight[1], 64)
			text = text[len(weight[0]):]
		}
		spelling := amount.Spelling{Text: clean(giftText(text)), Machine: numerical}
		switch {
		case credit < 100:
			e.options = append(e.options, spelling)
			if credit > 0 {
				partlyRight++
			}
		case numerical:
			// The tolerance after a colon is for marking; the closest guess wins here.
			spelling.Text, _, _ = strings.Cut(spelling.Text, ":")
			if low, high, isRange := strings.Cut(spelling.Text, ".."); isRange && low == high {
				spelling.Text = low
			} else if isRange {
				e.problem = amount.ErrRange.Error()
			}
			fallthrough
		default:
			e.spellings = append(e.spellings, spelling)
		}
	}
	if numerical {
		e.options = nil
	}
	switch {
	case giftTruth.MatchString(answers):
		e.problem = reasonTrueOrFalse
	case slices.ContainsFunc(e.spellings, func(s amount.Spelling) bool { return strings.Contains(s.Text, "->") }):
		e.problem = "it is a matching question"
	case len(e.spellings) == 0 && partlyRight > 1:
		e.problem = reasonManyCorrect
	case len(e.spellings) == 0 && len(e.options) > 0:
		e.problem = reasonNoCorrect
	}
}

// giftChoices parts answers before each = or ~. A lone answer needs neither.
// An = in feedback is text, as authors seldom escape it, unless it starts a line.
func giftChoices(body string) []string {
	if body = strings.TrimSpace(body); body == "" {
		return nil
	}
	if body[0] != '=' && body[0] != '~' {
		body = "=" + body
	}
	multiline := strings.Contains(body, "\n=") || strings.Contains(body, "\n~")
	var choices []string
	start, inFeedback := 0, false
	for i := 1; i < len(body); i++ {
		inFeedback = inFeedback || body[i] == '#'
		if (body[i] == '=' || body[i] == '~') && (!multiline || !inFeedback || body[i-1] == '\n') {
			choices, start, inFeedback = append(choices, body[start:i]), i, false
		}
	}
	return append(choices, body[start:])
}
