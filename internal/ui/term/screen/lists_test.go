package screen

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/antedeck/antedeck/internal/ui/term/termtest"
	"github.com/antedeck/antedeck/play"
)

func TestOnlyTheDealerSeesTheSubject(t *testing.T) {
	p := sit(t, termtest.Setup(t, play.Lists, 0, "Ann", "Bo"))
	p.sees("Pass the keyboard to Ann")
	p.cannotSee("Great Lakes")
	p.press("enter")
	p.sees("The Great Lakes (5)", "c check b bet 1-46 f fold")
	p.press("5", "enter")
	p.sees("Water", "Pot 7", "Bo, it is your turn", "c call 5 r raise to 6-46 f fold")
	p.cannotSee("Great Lakes")
	p.press("r", "up", "enter")
	p.sees("Pass the keyboard to Ann", "Pot 13")
	p.cannotSee("Great Lakes")
}

func TestABetOutOfRangeIsExplained(t *testing.T) {
	p := sit(t, termtest.Setup(t, play.Lists, 1, "Ann"))
	p.press("enter", "9", "9", "enter")
	p.sees("You may bet 1-46.", "Pot 2")
	p.press("a")
	p.sees("› 46", "Pot 2", "Costs all you have: 46.")
	p.press("enter")
	p.sees("Pot 48", "all in", "Waiting for Ada Bot")
}

func TestABoardStaysHiddenUntilTheReveal(t *testing.T) {
	p := atWriting(t)
	p.typeIn("Erie")
	p.press("enter", "enter")
	p.sees("Ann's board · 1 entry", "Erie", "Press Enter again")
	p.press("enter")
	p.sees("Pass the keyboard to Bo")
	p.cannotSee("Erie", "Great Lakes")
	for _, key := range []string{"enter", "ctrl+d", "c"} {
		p.press(key)
		p.cannotSee("Erie")
	}
	p.press("c")
	p.sees("✓ Erie", "Ann 48 +1", "Ann takes the pot of 2, with 1 right", "Bo −1 Paid the ante.",
		"Missed by everyone (4 of 5) · Huron · Michigan · Ontario · Superior")
}

func TestTextBeingTypedCountsWhenTimeRunsOut(t *testing.T) {
	p := atWriting(t)
	p.sees("1:00")
	p.wait(1500 * time.Millisecond)
	p.sees("0:59")
	p.typeIn("Huron")
	p.runOut()
	assert.Equal(t, []string{"Huron"}, p.annsSecrets().Board)
	p.sees("Time is up", "Pass the keyboard to Bo")
}

func TestTypingOnAfterTimeIsUpMakesNoBet(t *testing.T) {
	p := atWriting(t)
	p.press("ctrl+d", "enter")
	p.runOut()
	for _, key := range []string{"b", "a", "enter", "f", "c", "f", "c", "enter"} {
		p.wait(700 * time.Millisecond)
		p.send(keyCalled(key))
	}
	p.sees("Last bets", "Ann, it is your turn", "Pot 2", "once the typing stops")
	p.wait(time.Second)
	p.press("c")
	p.sees("Bo, it is your turn")
}

func TestAHeldEnterDoesNotSkipTheReveal(t *testing.T) {
	p := atReveal(t, "Erie", "")
	for range 20 {
		p.send(keyCalled("enter"))
		p.wait(tickEvery)
	}
	p.sees("Round 1 of 2 · The reveal")
	p.press("enter")
	p.sees("Round 2 of 2")
}

func TestPaste(t *testing.T) {
	p := atWriting(t)
	p.typeIn("Lake ")
	p.paste("Erie\r\n\r\nEarth, Wind\tHuron; Ontario\rSup")
	assert.Equal(t, []string{"Lake Erie", "Earth, Wind", "Huron", "Ontario"}, p.annsSecrets().Board)
	p.sees("Answer 5 › Sup")
	p.paste(strings.Repeat("word\n", 100))
	assert.Len(t, p.annsSecrets().Board, 20)
	p.sees("The board is full. 84 answers did not go in.")
}

func TestFoldingWhenCheckingIsFreeTakesASecondPress(t *testing.T) {
	p := sit(t, termtest.Setup(t, play.Lists, 0, "Ann", "Bo"))
	p.press("enter", "f")
	p.sees("Checking is free", "Ann, it is your turn")
	p.press("x", "f")
	p.sees("Checking is free", "Ann, it is your turn")
	p.press("f")
	p.sees("Bo takes the pot")
}

func TestEachAnswerOnALineIsScoredAndCanBeOverruled(t *testing.T) {
	p := atReveal(t, "erie, huron, ontario", "Superior\nErie")
	p.sees("Ann · 3 right", "✓ erie ✓ huron ✓ ontario")
	p.press("right", "right", "o")
	p.sees("Ann and Bo split", "✓ erie ✗›huron (Refused by the host) ✓ ontario")
}

func TestLeavingFromThePauseKeepsTheDraft(t *testing.T) {
	p := atWriting(t)
	p.typeIn("Erie")
	p.press("esc")
	p.choose("Quit")
	p.keepDraft()
	assert.Equal(t, []string{"Erie"}, p.annsSecrets().Board)
}

func TestPasteMakesNoBet(t *testing.T) {
	p := sit(t, termtest.Setup(t, play.Lists, 1, "Ann"))
	p.wait(time.Second)
	p.paste("f\n")
	p.sees("Ann, it is your turn")
}

func TestEditing(t *testing.T) {
	p := atWriting(t)
	p.typeIn("old Hron👨‍👩‍👧")
	p.press("backspace", "enter", "up", "left", "left", "left", "u", "left", "left", "ctrl+w", "enter")
	assert.Equal(t, []string{"Huron"}, p.annsSecrets().Board)

	p.typeIn("東京")
	assert.Equal(t, len(" Answer 2 > ")+4, p.View().Cursor.X, "the cursor follows wide characters")
	p.typeIn(strings.Repeat("東", 60) + "end")
	p.sees("東end")
	assert.Less(t, p.View().Cursor.X, 80)
}

func TestLeavingKeepsTheDraft(t *testing.T) {
	p := atWriting(t)
	p.typeIn("Erie")
	p.press("ctrl+c")
	p.keepDraft()
	assert.True(t, p.leaving)
	assert.Equal(t, []string{"Erie"}, p.annsSecrets().Board)
}

func TestSideBet(t *testing.T) {
	p := sit(t, termtest.Setup(t, play.Lists, 0, "Ann", "Bo", "Cy"))
	p.press("enter", "f", "f", "c", "c", "enter", "down", "down")
	p.sees("Ann's side bet", "› Cy")
	p.runOut()
	assert.Equal(t, "Cy", p.annsSecrets().SideBet)
	p.cannotSee("side bet")
}

func TestTheHostReviewsACloseCall(t *testing.T) {
	p := atReveal(t, "Erie", "Ontario\nSeine\nHeron")
	p.sees("Ann and Bo split", "Tab close call")
	p.press("tab")
	p.sees("?›", "does not count")
	p.press("o")
	p.sees("Allowed by the host", "Bo takes the pot of 2, with 2 right", "Bo +1")
	p.press("o")
	p.sees("Ann and Bo split")
}

func TestAnOverruleMayNameItsAnswer(t *testing.T) {
	p := atReveal(t, "Gitche Gumee", "")
	p.press("right", "o")
	p.sees("Count “Gitche Gumee” as")
	p.press("s", "enter")
	p.sees("counts (Allowed by the host, as Superior)", "Missed by everyone (4 of 5)")
}

func TestTheEndShowsTheLedgerAndCanBeUndone(t *testing.T) {
	p := atReveal(t, "Erie", "")
	p.press("enter", "enter", "f", "f")
	p.sees("since everyone else folded")
	p.cannotSee("Huron")
	p.press("enter")
	p.sees("Ann wins with 49", "Round 1 2 Chips Ann +1 +1 49 Bo -1 -1 45")
	p.press("u")
	p.sees("Took back the last payout", "Round 2 of 2 · The reveal")
}
