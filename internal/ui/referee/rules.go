package referee

import (
	"slices"
	"strconv"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/play"
)

// rules is what the engine says of the games, so that a page with no server holds no odds or prices of its own.
type rules struct {
	WriteSeconds int `json:"write_seconds"`
	GuessSeconds int `json:"guess_seconds"`
	WagerSeconds int `json:"wager_seconds"`
	MostPlayers  int `json:"most_players"`
	Bonus        int `json:"bonus"`
	// Mats has each mat's slots for one guess, for two different guesses, and so on.
	Mats map[play.Mat][][]slot `json:"mats"`
}

type slot struct {
	Odds int `json:"odds"`
	// Rank is 1 for the slot of the lowest guess, 0 for "all too high" and -1 for an empty one.
	Rank int `json:"rank"`
	// Pays is what one token earns here, and what two do.
	Pays [2]int `json:"pays"`
}

func askTheEngine() (rules, error) {
	lists, numbers := play.Settings{}.For(play.Lists), play.Settings{}.For(play.Numbers)
	r := rules{
		WriteSeconds: lists.WriteSeconds, GuessSeconds: numbers.GuessSeconds, WagerSeconds: numbers.WagerSeconds,
		MostPlayers: play.Numbers.MaxPlayers(), Mats: map[play.Mat][][]slot{},
	}
	for _, mat := range []play.Mat{play.Centered, play.Offset} {
		for guesses := 1; guesses <= r.MostPlayers; guesses++ {
			slots, err := r.trySlots(mat, guesses)
			if err != nil {
				return rules{}, err
			}
			r.Mats[mat] = append(r.Mats[mat], slots)
		}
	}
	return r, nil
}

// trySlots plays a round in which each slot wins, and notes what was paid.
func (r *rules) trySlots(mat play.Mat, guesses int) (slots []slot, err error) {
	for rank := 0; rank <= guesses; rank++ {
		view, err := playRound(mat, guesses, rank)
		if err != nil {
			return nil, err
		}
		for _, laid := range view.Mat[len(slots):] {
			slots = append(slots, slot{Odds: laid.Odds, Rank: -1})
		}
		winning := &slots[slices.IndexFunc(view.Mat, func(laid play.Slot) bool { return laid.Wins })]
		winning.Rank = rank
		for _, payout := range view.Reveal.Payouts {
			tokens, _ := strconv.Atoi(payout.Player)
			if payout.Reason == play.ForToken {
				winning.Pays[tokens-1] = payout.Amount
			} else {
				r.Bonus = payout.Amount
			}
		}
	}
	return slots, nil
}

// playRound has players named 1, 2 and so on guess their own names. 1 then puts one token on the answer, and 2 both.
func playRound(mat play.Mat, guesses, answer int) (play.View, error) {
	winning := strconv.Itoa(answer)
	value, err := deck.ParseNumber(winning)
	if err != nil {
		return play.View{}, err
	}
	if answer == 0 {
		winning = play.AllTooHigh
	}
	record := play.Record{Setup: play.Setup{
		Game:      play.Numbers,
		Settings:  play.Settings{Rounds: 1, Mat: mat},
		Questions: []deck.Question{{Card: deck.Card{ID: "trial", Prompt: "Trial"}, Answer: value}},
	}}
	for n := 1; n <= play.Numbers.MaxPlayers(); n++ {
		name := strconv.Itoa(n)
		record.Players = append(record.Players, play.Player{Name: name})
		if n <= guesses {
			record.Moves = append(record.Moves, play.Move{By: name, Do: play.Guess, Value: name})
		}
	}
	record.Moves = append(record.Moves,
		play.Move{Do: play.TimeUp},
		play.Move{By: "1", Do: play.Wager, Slots: []string{winning}},
		play.Move{By: "2", Do: play.Wager, Slots: []string{winning, winning}},
		play.Move{Do: play.TimeUp},
	)
	game, err := record.Replay()
	if err != nil {
		return play.View{}, err
	}
	return game.View(play.Viewer{}), nil
}
