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
	endsInWord  = pattern.New(`[\pL\pN][\s\pZ]*$`)
	anyTag      = pattern.New(`</?\w[^>]*>`)
	// The last part of a path in which // is a slash, unless Moodle chose its name.
	giftPath = pattern.New(`^\$CATEGORY: *(?:(?:[^/]|//)*/)*?(?:top|\$\w+\$|(?:Default for )?((?:[^/]|//)*))$`)
	// An = in feedback is text, as authors seldom escape it, unless it starts a line.
	giftFeedback = pattern.New(`#.*(?:\n[^=~\n].*)*`)
	giftChoice   = pattern.New(`([=~]|^)\s*(?:%(-?[\d.]+)%)?([^=~#]+)(?:#[^=~]*)?`)
	giftTruth    = pattern.New(`(?i)^(?:T|F|TRUE|FALSE)\s*(?:#|$)`)

	// An escaped character hides in a private-use one until the question is taken apart.
	hideEscapes = strings.NewReplacer(`\\`, "\ue000", `\:`, "\ue001", `\#`, "\ue002", `\=`, "\ue003",
		`\{`, "\ue004", `\}`, "\ue005", `\~`, "\ue006", `\n`, " ")
	showEscapes = strings.NewReplacer("\ue000", `\`, "\ue001", ":", "\ue002", "#", "\ue003", "=",
		"\ue004", "{", "\ue005", "}", "\ue006", "~")
)

// giftQuestion is the lines of one question, and what stands above them.
type giftQuestion struct {
	line            int
	category        string
	lines, comments []string
	open, answered  bool
}

// readGIFT reads Moodle's text format, in which blank lines separate questions.
func (f *source) readGIFT(text string) error {
	f.note("Read as GIFT.")
	var questions []*giftQuestion
	var q *giftQuestion
	next, afterBlank := giftQuestion{}, false
	for i, line := range each(strings.Split(hideEscapes.Replace(text), "\n"), strings.TrimSpace) {
		switch {
		case line == "":
			afterBlank = true
		case strings.HasPrefix(line, "//"):
			next.comments = append(next.comments, line)
		case strings.HasPrefix(line, "$CATEGORY:"):
			q, next.category = nil, giftCategory(line)
		default:
			if q == nil || q.endsBefore(line, afterBlank) {
				q = &giftQuestion{line: i + 1, category: next.category, comments: next.comments}
				questions, next.comments = append(questions, q), nil
			}
			opens, closes := strings.LastIndex(line, "{"), strings.LastIndex(line, "}")
			q.open, q.answered = opens > closes || q.open && closes < 0, q.answered || closes >= 0
			q.lines, afterBlank = append(q.lines, line), false
		}
	}
	g := &grid{}
	for _, q := range questions {
		f.addGIFT(g, q)
	}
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
	name := giftPath.Groups(line)[1]
	return strings.ReplaceAll(showEscapes.Replace(name), "//", "/")
}

func giftText(text string) string {
	return showEscapes.Replace(giftFormat.Replace(text, ""))
}

func (f *source) addGIFT(g *grid, q *giftQuestion) {
	text, title := strings.Join(q.lines, "\n"), ""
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
	g.setText("category", roleCategory, q.category)
	g.setText("feedback", roleNote, giftText(feedback))
	labels := map[string][]string{}
	for _, tag := range giftTag.All(strings.Join(q.comments, "")) {
		labels[tag[1]] = append(labels[tag[1]], tag[2])
	}
	g.setList("tags", roleTags, labels["tag"])
	g.setList("id", roleID, labels["id"])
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
	if strings.Contains(body, "\n=") || strings.Contains(body, "\n~") {
		body = giftFeedback.Replace(body, "")
	}
	for _, choice := range giftChoice.All(strings.TrimSpace(body)) {
		sign, weight, text := choice[1], choice[2], choice[3]
		credit, _ := strconv.ParseFloat(weight, 64)
		if weight == "" && sign != "~" {
			credit = 100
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
