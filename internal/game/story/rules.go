package story

import "github.com/antedeck/antedeck/play"

// Rules gives the rules of a game as its settings have them.
func Rules(game play.Kind, settings play.Settings, language string) []Section {
	return words{Printer: Catalog.In(language)}.rules(game, settings.For(game))
}

func (w words) rules(game play.Kind, settings play.Settings) []Section {
	if game == play.Numbers {
		return w.numbersRules(settings)
	}
	return []Section{
		{w.Text("rules.aim"), []string{
			w.Text("aim.lists", settings.Rounds),
			w.Text("rules.lists.chips", settings.Chips),
		}},
		{w.Text("rules.round"), []string{
			w.Text("rules.lists.ante", play.Ante),
			w.Text("rules.lists.first-bets"),
			w.Text("rules.lists.write", settings.WriteSeconds),
			w.Text("rules.lists.last-bets"),
			w.Text("rules.lists.reveal"),
		}},
		{w.Text("rules.betting"), []string{
			w.Text("rules.lists.check"),
			w.Text("rules.lists.bet"),
			w.Text("rules.lists.call"),
			w.Text("rules.lists.raise"),
			w.Text("rules.lists.fold"),
			w.Text("rules.lists.all-in"),
			w.Text("rules.lists.side-bet", play.SideBetSize),
		}},
	}
}

func (w words) numbersRules(settings play.Settings) []Section {
	pay := []string{
		w.Text("rules.numbers.winner"),
		w.Text("rules.numbers.token", play.TokenValue, play.Slot{Odds: 3}.Pays(0)),
		w.Text("rules.numbers.bonus."+string(settings.Bonus), play.BonusValue),
	}
	if settings.Stakes {
		pay = append(pay, w.Text("rules.numbers.stakes"))
	}
	return []Section{
		{w.Text("rules.aim"), []string{w.Text("aim.numbers", settings.Rounds), w.Text("rules.numbers.tie")}},
		{w.Text("rules.round"), []string{
			w.Text("rules.numbers.guess", settings.GuessSeconds),
			w.Text("rules.numbers.mat." + string(settings.Mat)),
			w.Text("rules.numbers.wager", settings.WagerSeconds),
		}},
		{w.Text("rules.pay"), pay},
	}
}
