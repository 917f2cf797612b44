package play

import (
	"github.com/antedeck/antedeck/deck"
)

// Viewer is whoever looks at a game. The zero Viewer is the public screen.
type Viewer struct {
	// Seat is a player's name, or empty.
	Seat string `json:"seat,omitempty"`
	// Host adds the host's moves. It shows no secret.
	Host bool `json:"host,omitempty"`
}

// View is all that one viewer may know. Treat it as read-only: it stays true
// of the moment when it was made, but shares memory with other views.
type View struct {
	Game     Kind     `json:"game"`
	Settings Settings `json:"settings"`
	Round    int      `json:"round"`
	Phase    Phase    `json:"phase"`
	// Seats run clockwise.
	Seats []SeatView `json:"seats"`
	Card  CardView   `json:"card"`
	Deck  DeckView   `json:"deck,omitzero"`

	// Dealer, Turn, Pot, Bet and Log belong to lists. Turn is who must act in a
	// betting round, Pot includes that round's bets, and Bet is the total to match.
	Dealer string  `json:"dealer,omitempty"`
	Turn   string  `json:"turn,omitempty"`
	Pot    int     `json:"pot"`
	Bet    int     `json:"bet"`
	Log    []Event `json:"log,omitempty"`
	// LastBetsFrom is the place in Log at which the second betting round began, or 0 before it.
	LastBetsFrom int `json:"-"`
	// Mat belongs to numbers once the guesses are in. It runs left to right,
	// from AllTooHigh, empty slots included.
	Mat []Slot `json:"mat,omitempty"`

	// Own holds the secrets of the viewer's seat.
	Own Secrets `json:"own"`
	// Legal lists the moves of the viewer's seat, then those of the host.
	Legal []Option `json:"legal"`
	// Reveal is set while the phase is Revealing.
	Reveal  *Reveal  `json:"reveal,omitempty"`
	Ledger  []Round  `json:"ledger"`
	Winners []string `json:"winners,omitempty"`
	// Standings is what Game.Standings gives.
	Standings []Standing `json:"-"`
}

// DeckView is the deck that the card in play, or the last one, came from.
type DeckView struct {
	Name     string     `json:"name,omitempty"`
	Language string     `json:"language,omitempty"`
	Look     *deck.Look `json:"-"`
}

// SeatView is what everyone knows of a seat.
type SeatView struct {
	Name string `json:"name"`
	// Chips is what the seat has in hand; in numbers, its money.
	Chips int `json:"chips"`
	// Bet is what it has put in during this betting round, and InPot during the whole round.
	Bet    int  `json:"bet"`
	InPot  int  `json:"in_pot"`
	Folded bool `json:"folded,omitempty"`
	AllIn  bool `json:"all_in,omitempty"`
	Absent bool `json:"absent,omitempty"`
	// Out is set for a seat that has lost its chips or was Removed.
	Out     bool `json:"out,omitempty"`
	Removed bool `json:"removed,omitempty"`
}

// CardView is as much of the card as the viewer may see. While a subject is
// hidden, only Category is set.
type CardView struct {
	Category string `json:"category"`
	// Ref is empty until the reveal, since an id may hold the answer.
	Ref    string    `json:"ref,omitempty"`
	Prompt string    `json:"prompt,omitempty"`
	Kind   deck.Kind `json:"kind,omitempty"`
	// Count is the number of a subject's answers.
	Count int    `json:"count,omitempty"`
	Unit  string `json:"unit,omitempty"`
	// Image stays out of JSON, since its path may hold the answer.
	Image *deck.Asset `json:"-"`
}

func faceOf(card *deck.Card) CardView {
	return CardView{Category: card.Category, Ref: card.Ref(), Prompt: card.Prompt, Kind: card.Kind, Image: card.Image}
}

// Event is a step of this round's betting.
type Event struct {
	Player string `json:"player"`
	// Do is empty when an uncalled Amount went back to Player.
	Do     Action `json:"do,omitempty"`
	Amount int    `json:"amount,omitempty"`
	AllIn  bool   `json:"all_in,omitempty"`
	// Text says it in words: "Red raises to 6".
	Text string `json:"text"`
}

// Secrets are what one seat has written or staked this round.
type Secrets struct {
	Board   []string `json:"board,omitempty"`
	SideBet string   `json:"side_bet,omitempty"`
	// Guess shows how the number was read. Value is the same in its Portable form.
	Guess  string   `json:"guess,omitempty"`
	Value  string   `json:"value,omitempty"`
	Slots  []string `json:"slots,omitempty"`
	Stakes []int    `json:"stakes,omitempty"`
}

// Slot is a place on the mat.
type Slot struct {
	// ID is how a wager names the slot. A slot with no guess has none and takes no token.
	ID string `json:"id,omitempty"`
	// Label is the guess as people write it, or "all too high".
	Label   string   `json:"label,omitempty"`
	Odds    int      `json:"odds"`
	Writers []string `json:"writers,omitempty"`
	// Tokens and Wins are set at the reveal.
	Tokens []Token `json:"tokens,omitempty"`
	Wins   bool    `json:"wins,omitempty"`
}

// Pays is what one token earns here if the slot wins, with a stake under it or 0.
func (s Slot) Pays(stake int) int {
	return (TokenValue + stake) * s.Odds
}

// Token is a betting token on the mat, with the money under it.
type Token struct {
	Player string `json:"player"`
	Stake  int    `json:"stake,omitempty"`
}

// Reveal is the outcome of a round that waits to be settled.
type Reveal struct {
	// ByFolds means that all but one folded, so there are no Boards. If that
	// happened before the writing, there are no Answers either.
	ByFolds bool    `json:"by_folds,omitempty"`
	Boards  []Board `json:"boards,omitempty"`
	// Answers is the card's list, and Missed the part that no shown board scored.
	Answers []string `json:"answers,omitempty"`
	Missed  []string `json:"missed,omitempty"`
	// Answer is that of a question, as people write it. Value is the same in its Portable form.
	Answer string `json:"answer,omitempty"`
	Value  string `json:"value,omitempty"`
	Note   string `json:"note,omitempty"`
	Source string `json:"source,omitempty"`
	// Payouts is what Settle will pay. An overrule can change it.
	Payouts []Payout `json:"payouts"`
	// Pots, the main one first, and SideBets are what the payouts of lists come from.
	Pots     []Pot     `json:"pots,omitempty"`
	SideBets []Backing `json:"side_bets,omitempty"`
}

// Pot is the main pot or a side pot, and where it goes.
type Pot struct {
	Amount int `json:"amount"`
	// Claimants could win it. Winners do, with Score right; an empty name is the bank's.
	Claimants []string `json:"claimants"`
	Winners   []string `json:"winners"`
	Score     int      `json:"score"`
	// Share goes to each winner, and Remainder to the bank.
	Share     int `json:"share"`
	Remainder int `json:"remainder,omitempty"`
}

// Backing is a side bet.
type Backing struct {
	Player string `json:"player"`
	On     string `json:"on"`
	Won    bool   `json:"won"`
}

// Board is a player's list, judged.
type Board struct {
	Player string `json:"player"`
	Score  int    `json:"score"`
	// Best is set for the boards that take the main pot.
	Best     bool      `json:"best,omitempty"`
	Verdicts []Verdict `json:"verdicts"`
}

// Calls gives the calls of each verdict in turn.
func (b Board) Calls() (calls []Verdict) {
	for _, verdict := range b.Verdicts {
		calls = append(calls, verdict.Calls()...)
	}
	return calls
}

// View gives what the viewer may see. A name that has no seat sees what the public does.
func (g *Game) View(viewer Viewer) View {
	card := g.cardInPlay()
	v := View{
		Game: g.setup.Game, Settings: g.setup.Settings, Round: g.number, Phase: g.phase,
		Deck:  DeckView{card.DeckName, card.Language, card.Look},
		Seats: make([]SeatView, len(g.seats)), Legal: []Option{}, Ledger: g.publicLedger(), Standings: g.Standings(),
	}
	for i, s := range g.seats {
		v.Seats[i] = SeatView{Name: s.Name, Chips: s.chips, Absent: s.absent, Out: s.out, Removed: s.removed}
	}
	if g.phase == Over {
		v.Winners = winners(v.Standings)
		return v
	}
	own := g.seatOf(viewer.Seat)
	v.Card = g.round.card(own)
	if g.phase == Revealing {
		v.Reveal = &Reveal{Payouts: append([]Payout{}, g.round.payouts()...)}
	} else {
		v.Card.Ref = ""
	}
	g.round.show(&v, own)
	v.Legal = append(v.Legal, g.Legal(viewer)...)
	return v
}

// Option finds an action among the legal moves.
func (v *View) Option(do Action) (Option, bool) {
	for _, option := range v.Legal {
		if option.Do == do {
			return option, true
		}
	}
	return Option{}, false
}
