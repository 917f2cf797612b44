package convert

import (
	"strconv"
	"strings"

	"github.com/antedeck/antedeck/internal/convert/amount"
	"github.com/antedeck/antedeck/internal/convert/pattern"
	"github.com/antedeck/antedeck/internal/convert/sheet"
)

// Why a question with options gives no card.
const (
	reasonTrueOrFalse = "it is a true-or-false question"
	reasonManyCorrect = "several options are correct, so the answer is neither a number nor a closed list"
	reasonNoCorrect   = "no option is marked as correct"
)

var (
	giftAnswers = pattern.New(`\{\s*(?:#\s*[-=.\d]|[=~]|(?:T|F|TRUE|FALSE)\s*[}#])`)
	giftTitle   = pattern.New(`(?s)^\s*::(.*?)::`)
	giftFormat  = pattern.New(`^\s*\[(html|markdown|moodle|plain)\]`)
	giftTag     = pattern.New(`\[(tag|id):([^\]]+)\]`)
	giftWeight  = pattern.New(`^\s*%(-?[\d.]+)%`)
	endsInWord  = pattern.New(`[\pL\pN]\s*$`)
	anyTag      = pattern.New(`</?\w[^>]*>`)
	giftTruth   = pattern.New(`(?i)^(?:T|F|TRUE|FALSE)\s*(?:#|$)`)

	// An escaped character hides in a private-use one until the question is taken apart.
	hideEscapes = strings.NewReplacer(`\\`, "\ue000", `\:`, "\ue001", `\#`, "\ue002", `\=`, "\ue003",
		`\{`, "\ue004", `\}`, "\ue005", `\~`, "\ue006", `\n`, " ")
	showEscapes = strings.NewReplacer("\ue000", `\`, "\ue001", ":", "\ue002", "#", "\ue003", "=",
		"\ue004", "{", "\ue005", "}", "\ue006", "~")
)

// giftQuestion is the lines of one question, and the comments above them.
type giftQuestion struct {
	line           int
	text, comments strings.Builder
	open, answered bool
}

// readGIFT reads Moodle's text format, in which blank lines separate questions.
func (f *source) readGIFT(text string) error {
	f.note("Read as GIFT.")
	g := &grid{}
	q, category := &giftQuestion{}, ""
	flush := func() {
		if q.line > 0 {
			f.addGIFT(g, q, category)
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
	return f.add(g)
}

// endsBefore forgives a missing blank line between questions, and a stray one among answers.
func (q *giftQuestion) endsBefore(line string, afterBlank bool) bool {
	if q.open {
		return afterBlank && !strings.ContainsAny(line[:1], "=~#}")
	}
	startsAnother := strings.HasPrefix(line, "::") || strings.Contains(line, "{")
	return afterBlank && line[0] != '{' || q.answered && startsAnother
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
	return showEscapes.Replace(giftFormat.Replace(text, ""))
}

func (f *source) addGIFT(g *grid, q *giftQuestion, category string) {
	text, title := q.text.String(), ""
	if parts := giftTitle.Groups(text); parts != nil {
		text, title = text[len(parts[0]):], parts[1]
	}
	before, rest, opens := strings.Cut(text, "{")
	answers, after, closes := strings.Cut(rest, "}")
	answers, feedback, _ := strings.Cut(strings.TrimSpace(answers), "####")
	prompt := giftText(withGap(before, after))
	if clean(prompt) == "" && !media.In(prompt) {
		prompt = giftText(title)
	}
	right, wrong, problem := giftOptions(answers)
	switch {
	case opens && !closes:
		problem = "the answers have no closing brace"
	case strings.Contains(after, "{"):
		problem = "the question has several gaps to fill"
	}
	if problem != "" {
		f.skip(Place{Line: q.line}, problem, prompt)
		return
	}
	g.rows = append(g.rows, sheet.Row{Line: q.line})
	g.setText("question", rolePrompt, prompt)
	g.set("right", roleSpellings, sheet.Cell{Items: right})
	g.set("wrong", roleWrong, sheet.Cell{Items: wrong})
	g.setText("category", roleCategory, category)
	g.setText("feedback", roleNote, giftText(feedback))
	labels := map[string][]sheet.Cell{}
	for _, tag := range giftTag().FindAllStringSubmatch(q.comments.String(), -1) {
		labels[tag[1]] = append(labels[tag[1]], sheet.Cell{Text: tag[2]})
	}
	g.set("tags", roleTags, sheet.Cell{Items: labels["tag"]})
	g.set("id", roleID, sheet.Cell{Items: labels["id"]})
}

// withGap joins the text around a question's answers, with a gap if they stand within a sentence.
func withGap(before, after string) string {
	ending := clean(anyTag.Replace(after, ""))
	switch {
	case strings.Trim(ending, ".?! ") != "":
		return before + " _____ " + after
	case ending != "" && endsInWord.In(before):
		return before + " _____" + strings.TrimSpace(after)
	}
	// A closing </p> shows the text before the answers to be HTML.
	return before + strings.Join(anyTag().FindAllString(after, -1), "")
}

// giftOptions gives the options with full credit and the others, or why the question can be no card.
func giftOptions(answers string) (right, wrong []sheet.Cell, problem string) {
	body, numerical := strings.CutPrefix(answers, "#")
	partlyRight := 0
	for _, choice := range giftChoices(body) {
		text, _, _ := strings.Cut(choice[1:], "#")
		credit := map[byte]float64{'=': 100}[choice[0]]
		if weight := giftWeight.Groups(text); weight != nil {
			credit, _ = strconv.ParseFloat(weight[1], 64)
			text = text[len(weight[0]):]
		}
		if numerical {
			// The tolerance after a colon is for marking; the closest guess wins here.
			text, _, _ = strings.Cut(strings.TrimSpace(text), ":")
			if low, high, _ := strings.Cut(text, ".."); low == high {
				text = low
			}
		}
		option := sheet.Cell{Text: giftText(text), Number: numerical}
		switch {
		case strings.Contains(text, "->"):
			return nil, nil, "it is a matching question"
		case credit >= 100 && numerical && strings.Contains(text, ".."):
			return nil, nil, amount.ErrRange.Error()
		case credit >= 100:
			right = append(right, option)
		case credit > 0:
			partlyRight++
		case !numerical:
			wrong = append(wrong, option)
		}
	}
	switch {
	case giftTruth.In(answers):
		problem = reasonTrueOrFalse
	case len(right) == 0 && partlyRight > 1:
		problem = reasonManyCorrect
	case len(right) == 0 && len(wrong) > 0:
		problem = reasonNoCorrect
	}
	return right, wrong, problem
}

// giftChoices splits answers before each = or ~. A lone answer needs neither.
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
		isText := multiline && inFeedback && body[i-1] != '\n'
		if (body[i] == '=' || body[i] == '~') && !isText {
			choices, start, inFeedback = append(choices, body[start:i]), i, false
		}
	}
	return append(choices, body[start:])
}
