package printjob

import (
	"fmt"

	"github.com/antedeck/antedeck/render"
)

var paperNames = map[render.Paper]string{render.A4: "A4", render.Letter: "Letter", render.A3: "A3"}

func (j *Job) paper() string {
	return paperNames[j.printer.Paper]
}

func (j *Job) hasAnswersOnBacks() bool {
	return !j.options.Booklet && !j.options.AnswerCards
}

func (j *Job) howToPrint(sheets int) []string {
	switch j.printer.Duplex {
	case render.Fold:
		return []string{"Print it at 100% (actual size), one-sided. Fold each sheet on the dashes, glue it, then cut."}
	case render.Manual:
		// Printers stack and draw paper in every way, so this names none of them.
		return []string{
			fmt.Sprintf("Print the fronts, %s, at 100%% (actual size), one-sided.", span("page", 1, sheets)),
			"Put the paper back so that the blank side is printed, with the same short edge going in first as before.",
			"The sheet that came out first must go in first again.",
			fmt.Sprintf("Then print the backs, %s, with the same settings.", span("page", sheets+1, 2*sheets)),
		}
	}
	edge := string(j.printer.Duplex)
	return []string{"Print it at 100% (actual size), two-sided, flipping on the " + edge + " edge."}
}

func span(noun string, first, last int) string {
	if first == last {
		return fmt.Sprintf("%s %d", noun, first)
	}
	return fmt.Sprintf("%ss %d to %d", noun, first, last)
}

func (j *Job) calibration() string {
	if j.printer.Duplex == render.Manual {
		return "'antedeck calibrate --duplex manual'"
	}
	return "'antedeck calibrate'"
}

func howToCutAnswers(sheets render.Sheets) []string {
	if sheets.Answers == 0 {
		return nil
	}
	where := "The answer cards are on " + span("sheet", sheets.Count-sheets.Answers+1, sheets.Count)
	if sheets.Answers == 1 {
		return []string{where + ", in the order of their codes. Cut it with the codes up."}
	}
	return []string{where + ". Stack those in order, codes up, and cut them at once: the piles follow on, row by row."}
}

// sayHowToPlay says how these cards keep their secret, and where the referee is.
func (j *Job) sayHowToPlay(out outputs) {
	var secret string
	switch {
	case j.options.AnswerCards:
		secret = "Keep the answer cards apart, code side up, and turn one over only to score. They need no sleeve."
	case j.options.Booklet:
		secret = "A page of the booklet shows many cards' answers, so it suits a host who does not play."
	case out.forPage:
		secret = "The answers are on the backs. To hide them, use the sleeve that comes with the rules and mat."
	case j.format == formatTabletop:
		secret = "These cards have their answers on their backs. To keep them secret, use --answers cards."
	default:
		secret = "The answers are on the backs. To hide them, use the sleeve in --kit, or print with --answers cards."
	}
	referee := "The referee keeps time and scores on a phone: start it with 'antedeck referee DECK'."
	if j.flags.Link != "" {
		referee = "The QR codes open the referee: upload 'antedeck export DECK --format site' to " + j.flags.Link
	}
	out.say(secret)
	out.suggest(referee)
}
