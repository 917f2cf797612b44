package story_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/game/story"
	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/internal/locale/localetest"
	"github.com/antedeck/antedeck/play"
)

func TestTheCatalogIsWhole(t *testing.T) {
	localetest.Check(t, story.Catalog, ".")
}

func lists(t *testing.T, names ...string) game {
	return start(t, table.Setup{Game: play.Lists, Seats: seats(names...)}, table.Options{})
}

func TestANewcomerIsToldWhatEachMoveCosts(t *testing.T) {
	g := lists(t, "Red", "Blue", "Green")
	red, blue := g.toSeat("Red"), g.toSeat("Blue")
	assert.Equal(t, []string{
		"Everyone pays the ante: 1 chip into the pot.", "Red deals, and sees the subject before the others.",
	}, blue.News)
	assert.Equal(t, &story.Card{Category: "Water", Secret: "Only Red has seen the subject."}, blue.Card)
	assert.True(t, red.Card.Private && red.Yours)
	assert.Equal(t, "Waiting for Red", blue.Status)
	assert.NotEmpty(t, action(t, red.Actions, play.Fold).Confirm)

	g.play(does("Red", play.Bet, 5), does("Blue", play.Raise, 9), does("Green", play.Fold))
	red = g.toSeat("Red")
	assert.Equal(t, story.Action{
		Do: play.Call, Label: "Call 4", Help: "Match the bet and stay in. Costs 4, and leaves you 37.", Cost: 4,
	}, action(t, red.Actions, play.Call))
	assert.Equal(t, story.Action{
		Do: play.Fold, Label: "Fold", Help: "Give up this round, and the 6 chips that you have put in.",
	}, action(t, red.Actions, play.Fold))
	raises := action(t, red.Actions, play.Raise).Choices
	require.Len(t, raises, 37)
	assert.Equal(t, story.Choice{
		Amount: 10, Label: "Raise to 10", Help: "Costs 5, and leaves you 36.", Cost: 5, Quick: "10",
	}, raises[0])

	g.play(does("Red", play.Raise, 46))
	assert.Equal(t, "Call 37 (all in)", action(t, g.toSeat("Blue").Actions, play.Call).Label)
}

func TestAGreatStackHasFewSizesToChooseFrom(t *testing.T) {
	setup := table.Setup{Game: play.Lists, Seats: seats("Red", "Blue"), Settings: play.Settings{Chips: 1_000_000}}
	sizes := action(t, start(t, setup, table.Options{}).tell(play.Viewer{Seat: "Red"}, "de").Actions, play.Bet).Choices
	assert.Less(t, len(sizes), 160)
	assert.Equal(t, "999.999 setzen (All-in)", sizes[len(sizes)-1].Label)
	for i, size := range sizes[1:] {
		assert.Greater(t, size.Amount, sizes[i].Amount)
	}
}

func TestSidePotsSideBetsAndOddChipsAreExplained(t *testing.T) {
	g := lists(t, "Red", "Blue", "Green", "Gold")
	g.play(does("Red", play.Bet, 40), does("Blue", play.Call), does("Green", play.Fold), does("Gold", play.Fold))
	g.play(writes("Blue", "Erie"), timeUp)
	assert.Equal(t, []string{"The boards are in."}, g.toSeat("Red").News, "the first bets are old news")
	g.play(does("Red", play.Check), does("Blue", play.Check), settle)

	g.play(does("Blue", play.Bet, 20), does("Green", play.Call), does("Gold", play.Fold), does("Red", play.Call))
	g.play(writes("Red", "erie, huron"), writes("Blue", "Erie", "Huron"), writes("Green", "Ontario"))
	g.play(play.Move{By: "Gold", Do: play.SideBet, Player: "Green"}, timeUp)
	g.play(does("Blue", play.Check), does("Green", play.Check))
	told := g.toSeat("Green")
	assert.Equal(t, "Red and Blue split the main pot of 19, with 2 right each.", told.Reveal.Headline)
	assert.Equal(t, []string{
		"19 does not split 2 ways, so 1 chip goes to the bank.", "Blue takes a side pot of 30, with 2 right.",
	}, told.Reveal.Remarks[:2])
	assert.Equal(t, []string{
		"Blue +18: −21 Paid the ante and bets; +9 Split the main pot of 19, 2 ways; +30 Won a side pot of 30",
		"Red +3: −6 Paid the ante and bets; +9 Split the main pot of 19, 2 ways",
		"Gold −6: −1 Paid the ante; −5 Lost a side bet on Green",
		"Green −21: −21 Paid the ante and bets",
	}, results(told))
	assert.Equal(t, "Green", told.Reveal.Boards[0].Player)
}

func TestAHostOverrulesEachPart(t *testing.T) {
	g := lists(t, "Red", "Blue")
	g.play(does("Red", play.Check), does("Blue", play.Check), writes("Red", "erie, tahoe, huron"), timeUp)
	g.play(does("Red", play.Check), does("Blue", play.Check))
	assert.Nil(t, g.toSeat("Red").Reveal.Boards[0].Calls[1].Overrule)
	board := g.tell(host, "").Reveal.Boards[0]
	require.Len(t, board.Calls, 3)
	assert.Equal(t, []string{"Michigan", "Ontario", "Superior"}, board.Unscored)
	assert.True(t, board.Calls[1].Overrule.AskAnswer)

	g.play(board.Calls[1].Overrule.Move, board.Calls[2].Overrule.Move)
	told := g.tell(host, "")
	assert.Equal(t, "2 right", told.Reveal.Boards[0].Tally)
	assert.Equal(t, story.Answer{Name: "tahoe (allowed)", Finders: []string{"Red"}}, told.Reveal.Answers[5])
	assert.Equal(t, []string{"huron"}, told.Reveal.Wrong)
	assert.Equal(t, "Undo the ruling on Red's board", action(t, told.Host, table.Undo).Label)
}

func TestAVoidAndAPlayerWhoIsOutAreNews(t *testing.T) {
	g := lists(t, "Red", "Blue", "Green")
	g.play(play.Move{Do: play.Void})
	assert.Equal(t, "The last card was voided, and all bets went back.", g.toSeat("Blue").News[0])
	g.play(does("Red", play.Bet, 46), does("Blue", play.Call), does("Green", play.Fold), writes("Red", "Erie"), timeUp)
	assert.Equal(t, []string{"Blue has no chips left, and is out."}, g.toSeat("Blue").Reveal.Remarks)
	g.play(settle)
	assert.Equal(t, "Blue has no chips left, and is out.", g.toSeat("Red").News[0])
	assert.Equal(t, "Undo the last payout", action(t, g.tell(host, "").Host, table.Undo).Label)
}

func TestAnEndingHasStandings(t *testing.T) {
	setup := table.Setup{Game: play.Lists, Seats: seats("Red", "Blue", "Green"), Settings: play.Settings{Rounds: 1}}
	g := start(t, setup, table.Options{})
	g.play(does("Red", play.Fold), does("Blue", play.Fold), settle)
	ending := g.toSeat("Blue").Ending
	assert.Equal(t, "Green wins with 49 chips.", ending.Headline)
	assert.Equal(t, story.Standing{
		Name: "Blue", You: true, Rank: 2, Place: "2nd",
		Stack: story.Amount{Value: 46, Text: "46"}, Changes: []story.Amount{{Value: -1, Text: "−1"}},
	}, ending.Standings[2])
}

func TestATieBrokenByAgeSaysSo(t *testing.T) {
	players := []table.Seat{{Name: "Red", Age: 40}, {Name: "Blue", Age: 9}}
	g := start(t, table.Setup{Game: play.Numbers, Seats: players, Settings: play.Settings{Rounds: 1}}, table.Options{})
	g.play(guesses("Red", "1233"), guesses("Blue", "1,233 km"), timeUp, timeUp, settle)
	ending := g.toSeat("Red").Ending
	assert.Equal(t, "Blue wins with 300.", ending.Headline)
	assert.Equal(t, "2 players tied for the most, and the youngest wins a tie.", ending.Remark)
	assert.Equal(t, "You came 2nd.", ending.Yours)
}

func TestNumbersAreReadByTheCardAndWrittenForTheReader(t *testing.T) {
	g := start(t, table.Setup{
		Game: play.Numbers, Seats: seats("Red", "Blue"), Settings: play.Settings{Stakes: true},
		Decks: []*deck.Deck{testDeck(t, "de")},
	}, table.Options{})
	view := g.Snapshot(host).View
	echo, isNumber := story.Echo(&view, "1,233", "")
	assert.True(t, isNumber)
	assert.Equal(t, "1,2330 km", echo)
	_, isNumber = story.Echo(&view, "viel", "")
	assert.False(t, isNumber)

	g.play(guesses("Red", "1.233"), guesses("Blue", "1,233"), timeUp)
	place := func(seat, label string) {
		for _, slot := range g.toSeat(seat).Mat {
			if slot.Label == label {
				slot.Place.By = seat
				g.play(*slot.Place)
			}
		}
	}
	place("Red", "1,233")
	assert.Equal(t, "Noch 1 Marke zu setzen", g.toSeat("Red").Own.Summary)
	place("Red", "1.233")
	place("Red", "1.233")
	g.play(timeUp)
	assert.Equal(t, "1.233 km", g.toSeat("Red").Reveal.Answer)
	english := g.tell(host, "en")
	assert.Equal(t, "The winning guess is 1,233, from Red, at 3:1.", english.Reveal.Headline)
	assert.Equal(t, []string{
		"Red +900: +600 2 tokens on the winning slot, at 3:1; +300 Bonus for an exact guess",
		"Blue 0: 0 No token on a winning slot",
	}, results(english))

	g.play(settle, guesses("Red", "5"), timeUp)
	g.play(play.Move{By: "Red", Do: play.Wager, Slots: []string{"5"}, Stakes: []int{400}})
	own := g.toSeat("Red").Own
	assert.Equal(t, 500, own.StakeLeft.Value)
	assert.Equal(t, []story.OwnToken{
		{Slot: "5", Label: "Marke 1, auf 5", Pays: "Gewinnt 1.000 oder verliert 400", Stake: 400, MaxStake: 900},
	}, own.Tokens)
}

func TestNothingIsOfferedBeforeTheTimerStarts(t *testing.T) {
	g := start(t, table.Setup{Game: play.Numbers, Seats: seats("Red", "Blue")}, table.Options{HoldTimer: true})
	told := g.toSeat("Red")
	assert.Equal(t, "Waiting for the timer to start", told.Status)
	for _, action := range told.Actions {
		assert.False(t, action.Do.Secret())
	}
	assert.Equal(t, told.Status, story.Refusal(new(g.Snapshot(play.Viewer{Seat: "Red"})), guesses("Red", "4"), ""))
}

func TestARefusalNamesItsLimit(t *testing.T) {
	g := lists(t, "Red", "Blue")
	refusal := func(move play.Move) string {
		return story.Refusal(new(g.Snapshot(play.Viewer{Seat: "Red"})), move, "en")
	}
	assert.Equal(t, "Choose an amount from 1 to 46.", refusal(does("Red", play.Bet, 100)))
	assert.Equal(t, "That cannot be done now.", refusal(does("Red", play.Call)))
	g.play(does("Red", play.Check), does("Blue", play.Check))
	assert.Equal(t, "The board is full: it holds 20 entries.", refusal(writes("Red", make([]string, 21)...)))
	assert.Contains(t, refusal(writes("Red", string(make([]byte, 999)))), "characters")
}

func TestTheRulesFollowTheSettings(t *testing.T) {
	text := func(game play.Kind, settings play.Settings) (lines string) {
		for _, section := range story.Rules(game, settings, "en") {
			for _, line := range section.Lines {
				lines += line + "\n"
			}
		}
		return lines
	}
	assert.Regexp(t, `(?s)after 3 rounds.*starts with 1,500.*45 seconds`,
		text(play.Lists, play.Settings{Rounds: 3, Chips: 1500, WriteSeconds: 45}))
	assert.NotContains(t, text(play.Numbers, play.Settings{}), "stake")
	assert.Regexp(t, `(?s)low side.*wrote the winning guess.*stake`,
		text(play.Numbers, play.Settings{Mat: play.Offset, Bonus: play.BonusWinning, Stakes: true}))
}

func TestPlaces(t *testing.T) {
	for want, got := range map[string]string{
		"11th": story.Place(11, "en"), "22nd": story.Place(22, "en"), "3.": story.Place(3, "de"),
		"1er": story.Place(1, "fr"), "2e": story.Place(2, "fr"), "4.º": story.Place(4, "es"),
	} {
		assert.Equal(t, want, got)
	}
}
