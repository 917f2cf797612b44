package story

import "github.com/antedeck/antedeck/play"

// news runs from the deal until the boards are in, and starts again for the last bets.
func (t *teller) news() []string {
	boardsAreIn := t.Phase == play.SecondBetting || t.LastBetsFrom > 0 || t.Reveal != nil && t.Reveal.Boards != nil
	var news []string
	switch {
	case t.Game == play.Numbers:
		return t.numbersNews()
	case boardsAreIn:
		news = []string{t.Text("news.boards")}
	default:
		news = append(t.lastRoundNews(), t.Text("news.ante", play.Ante), t.Text("news.dealer", t.Dealer))
	}
	events := t.Log[t.LastBetsFrom:]
	for _, event := range events {
		news = append(news, t.event(event))
	}
	if len(events) == 0 && t.Turn == "" {
		news = append(news, t.Text("news.skipped"))
	}
	return news
}

func (t *teller) numbersNews() []string {
	if t.Phase == play.Guessing {
		return t.lastRoundNews()
	}
	guessed := map[string]bool{}
	for _, slot := range t.Mat {
		for _, writer := range slot.Writers {
			guessed[writer] = true
		}
	}
	var silent []string
	for _, seat := range t.Seats {
		if !guessed[seat.Name] && !seat.Out {
			silent = append(silent, seat.Name)
		}
	}
	if silent == nil {
		return []string{}
	}
	return []string{t.Text("news.no-guess", t.list(silent))}
}

func (t *teller) lastRoundNews() []string {
	news := []string{}
	if len(t.Ledger) == 0 {
		return news
	}
	last := t.Ledger[len(t.Ledger)-1]
	if last.Voided {
		news = append(news, t.Text("news.void."+string(t.Game)))
	}
	for i, seat := range t.Seats {
		if seat.Out && !seat.Removed && last.Change[i] < 0 {
			news = append(news, t.Text("news.out", seat.Name))
		}
	}
	return news
}

func (t *teller) event(e play.Event) string {
	switch {
	case e.Do == "":
		return t.Text("event.uncalled", e.Player, e.Amount)
	case e.AllIn:
		return t.Text("event."+string(e.Do)+".all-in", e.Player, e.Amount)
	}
	return t.Text("event."+string(e.Do), e.Player, e.Amount)
}
