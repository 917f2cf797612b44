package play

// moveShape is the keys that a move has in a record, beside `by` and `do`.
type moveShape struct {
	do                 Action
	required, optional []string
}

var moveShapes = []moveShape{
	{do: Check}, {do: Bet, required: []string{"amount"}},
	{do: Call}, {do: Raise, required: []string{"amount"}}, {do: Fold},
	{do: Write, required: []string{"answers"}},
	{do: SideBet, required: []string{"player"}}, {do: Withdraw},
	{do: Guess, required: []string{"value"}},
	{do: Wager, required: []string{"slots"}, optional: []string{"stakes"}},
	{do: TimeUp}, {do: Settle}, {do: Void},
	{do: Overrule, required: []string{"player", "entry", "counts"}, optional: []string{"part", "answer"}},
	{do: Judged, required: []string{"player", "verdicts"}},
	{do: Absent, required: []string{"player"}},
	{do: Back, required: []string{"player"}},
	{do: Remove, required: []string{"player"}},
}

func shapeOf(do Action) (moveShape, bool) {
	for _, shape := range moveShapes {
		if shape.do == do {
			return shape, true
		}
	}
	return moveShape{}, false
}
