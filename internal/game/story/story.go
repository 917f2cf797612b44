// Package story tells a game to one viewer, in the viewer's language: what is
// going on, what they may do and at what cost, and who was paid and why.
//
// It reads only that viewer's snapshot, so it can give away no secret. Screens
// draw it, and work nothing out. Its text holds what cards and players wrote,
// so escape it for the place where it is shown.
package story

import "github.com/antedeck/antedeck/play"

// Story is all that a screen says about a game. No list in it is null in JSON.
type Story struct {
	// Language is one of locale.Languages.
	Language string `json:"language"`
	// Round is "Round 2 of 7", and Phase a title: "First bets".
	Round string `json:"round"`
	Phase string `json:"phase"`
	// Aim is how the game is won, and Help what this phase is for.
	Aim  string `json:"aim"`
	Help string `json:"help"`
	// Status says who or what the table waits for. Yours is set when that is the viewer's seat.
	Status string `json:"status"`
	Yours  bool   `json:"yours"`
	// News is what has just happened, oldest first.
	News []string `json:"news"`

	// Card is nil once the game is over, and Pot in numbers and from the reveal on.
	Card *Card   `json:"card,omitempty"`
	Pot  *Amount `json:"pot,omitempty"`
	// Wealth is the heading for stacks: "Chips". Seats run clockwise.
	Wealth string `json:"wealth"`
	Seats  []Seat `json:"seats"`
	// Mat runs from low to high, empty slots included, once the guesses are in.
	Mat []Slot `json:"mat"`

	// Own is nil for a viewer with no seat.
	Own *Own `json:"own,omitempty"`
	// Actions are the legal moves of the viewer's seat, and Host those of the host.
	Actions []Action `json:"actions"`
	Host    []Action `json:"host"`

	Reveal *Reveal `json:"reveal,omitempty"`
	// Ending is set when the game is over.
	Ending *Ending   `json:"ending,omitempty"`
	Rules  []Section `json:"rules"`
}

// Amount is chips or money. A gain's Text has its sign: "+1,200", "−30", "0".
type Amount struct {
	Value int    `json:"value"`
	Text  string `json:"text"`
}

// Card is as much of the card as the viewer may see.
type Card struct {
	Category string `json:"category"`
	// Prompt, Detail and Image are empty while the subject is hidden.
	Prompt string `json:"prompt,omitempty"`
	// Detail is "30 to find" or "Answer in km".
	Detail string `json:"detail,omitempty"`
	// Image is the digest of the card's picture.
	Image string `json:"image,omitempty"`
	// Secret says who has seen a subject that is not yet public.
	Secret string `json:"secret,omitempty"`
	// Private is set when the viewer sees a prompt that the others do not.
	Private bool `json:"private,omitempty"`
}

// Tone says how to colour a seat's status.
type Tone string

// A seat has to act, has finished, has bet, or takes no part.
const (
	ToAct Tone = "turn"
	Ready Tone = "done"
	Bet   Tone = "bet"
	Gone  Tone = "gone"
)

// Seat is a player or team. Its figures are the same for every viewer.
type Seat struct {
	Name   string `json:"name"`
	You    bool   `json:"you,omitempty"`
	Dealer bool   `json:"dealer,omitempty"`
	// Stack is what the seat has in hand. At a reveal it is what the payouts
	// leave it with, and Before is what to show until they are announced.
	Stack  Amount  `json:"stack"`
	Before *Amount `json:"before,omitempty"`
	// Net is set at a reveal: all that the round gained or lost it.
	Net *Amount `json:"net,omitempty"`
	// InPot is what it has put in this round, until the reveal.
	InPot *Amount `json:"in_pot,omitempty"`
	// Place is "2nd", and is empty while all are level.
	Place string `json:"place,omitempty"`
	// Status is a word or two: "Folded", "Bet 5".
	Status string `json:"status,omitempty"`
	Tone   Tone   `json:"tone,omitempty"`
}

// Own is what the server holds for the viewer's seat.
type Own struct {
	// Summary is "3 entries", "Your guess: 2,400 m", "You back Red" or "1 token left to place".
	Summary string `json:"summary,omitempty"`
	// Guess is the guess with its unit, written so that it cannot be taken two ways.
	Guess string `json:"guess,omitempty"`
	// Room is how many more entries the board takes.
	Room int `json:"room"`
	// Tokens are those placed, in order.
	Tokens     []OwnToken `json:"tokens"`
	TokensLeft int        `json:"tokens_left"`
	// StakeLeft is nil unless money may be staked.
	StakeLeft *Amount `json:"stake_left,omitempty"`
}

// OwnToken is one of the viewer's tokens on the mat.
type OwnToken struct {
	Slot string `json:"slot"`
	// Label is "Token 1, on 2,400", and Pays is "Wins 900, or loses 200".
	Label    string `json:"label"`
	Pays     string `json:"pays"`
	Stake    int    `json:"stake"`
	MaxStake int    `json:"max_stake"`
}

// Action is a legal move. One with Choices is made by picking one of them.
type Action struct {
	Do play.Action `json:"do"`
	// Label is for its button: "Call 5 (all in)". Help says what it does and costs.
	Label string `json:"label"`
	Help  string `json:"help,omitempty"`
	// Confirm is a question to ask first, when the move is likely to be a slip or loses something.
	Confirm string `json:"confirm,omitempty"`
	// Discards is the question to ask if the table refuses a careful undo.
	Discards string   `json:"discards,omitempty"`
	Cost     int      `json:"cost,omitempty"`
	AllIn    bool     `json:"all_in,omitempty"`
	Choices  []Choice `json:"choices,omitempty"`
}

// Choice is a size for a bet or raise, smallest first, or a player whom a move may name.
type Choice struct {
	// Amount and Player are sent with the move.
	Amount int    `json:"amount,omitempty"`
	Player string `json:"player,omitempty"`
	// Label is "Raise to 12", and Help is "Costs 7, and leaves you 34."
	Label   string `json:"label"`
	Help    string `json:"help,omitempty"`
	Confirm string `json:"confirm,omitempty"`
	Cost    int    `json:"cost,omitempty"`
	AllIn   bool   `json:"all_in,omitempty"`
	// Quick is a short label on the few sizes that deserve a button of their own.
	Quick string `json:"quick,omitempty"`
	// Chosen marks the player whom the viewer backs.
	Chosen bool `json:"chosen,omitempty"`
}

// Slot is a place on the mat. An empty one has only Odds.
type Slot struct {
	ID    string `json:"id,omitempty"`
	Label string `json:"label,omitempty"`
	// Odds is "3:1", and Pays is "300 a token".
	Odds string `json:"odds"`
	Pays string `json:"pays,omitempty"`
	// By is Writers in words: "Red and Blue".
	Writers []string `json:"writers,omitempty"`
	By      string   `json:"by,omitempty"`
	// Yours counts the viewer's tokens here. Place is the wager that puts one
	// here; with both tokens down, it moves the one placed first.
	Yours int        `json:"yours,omitempty"`
	Place *play.Move `json:"place,omitempty"`
	// Tokens and Wins are set at the reveal.
	Tokens []Token `json:"tokens,omitempty"`
	Wins   bool    `json:"wins,omitempty"`
}

// Token is anyone's token, with the money under it, if any.
type Token struct {
	Player string `json:"player"`
	Stake  string `json:"stake,omitempty"`
}

// Reveal is the outcome of a round.
type Reveal struct {
	// Headline is "Red takes the main pot, with 4 right" or "The winning guess is 2,400".
	Headline string `json:"headline"`
	// Answer is that of a question, with its unit.
	Answer string `json:"answer,omitempty"`
	Note   string `json:"note,omitempty"`
	// Remarks explain what is no seat's own: a side pot, a tie's odd chip.
	Remarks []string `json:"remarks"`
	// Results has each seat that played the round, the greatest gain first.
	Results []Result `json:"results"`
	// Boards has the viewer's own first, then the highest score.
	Boards []Board `json:"boards"`
	// Answers is the card's list, then what the host allowed that it lacks.
	Answers []Answer `json:"answers"`
	// Missed are the answers that no board scored, under MissedTitle.
	MissedTitle string   `json:"missed_title,omitempty"`
	Missed      []string `json:"missed"`
	// Wrong are the different entries that named no answer.
	Wrong []string `json:"wrong"`
	// CloseCalls is "2 close calls", or empty.
	CloseCalls string `json:"close_calls,omitempty"`
}

// Result is what a round did to a seat. Its Lines add up to Net.
type Result struct {
	Player string `json:"player"`
	You    bool   `json:"you,omitempty"`
	Net    Amount `json:"net"`
	Lines  []Line `json:"lines"`
}

// Line is a gain or loss, with its reason.
type Line struct {
	Amount Amount `json:"amount"`
	Reason string `json:"reason"`
}

// Board is a judged list.
type Board struct {
	Player string `json:"player"`
	Score  int    `json:"score"`
	// Tally is "4 right". Best is set for the boards that take the main pot.
	Tally string `json:"tally"`
	Best  bool   `json:"best,omitempty"`
	// Calls has one for each entry, or for each part of an entry that holds several answers.
	Calls []Call `json:"calls"`
	// Unscored tells a host which answers an entry may be allowed as.
	Unscored []string `json:"unscored,omitempty"`
}

// Call is the verdict on one answer as it was typed.
type Call struct {
	Input  string `json:"input"`
	Counts bool   `json:"counts"`
	Close  bool   `json:"close,omitempty"`
	// Why is empty for an answer that is plainly right.
	Why string `json:"why,omitempty"`
	// Overrule is set for a host.
	Overrule *Overrule `json:"overrule,omitempty"`
}

// Overrule turns a call round.
type Overrule struct {
	// Label is "Allow" or "Refuse".
	Label string    `json:"label"`
	Move  play.Move `json:"move"`
	// AskAnswer means that the host should first pick the move's Answer from Board.Unscored, or none.
	AskAnswer bool `json:"ask_answer,omitempty"`
}

// Answer is one of a subject's, with the seats that scored it.
type Answer struct {
	Name    string   `json:"name"`
	Finders []string `json:"finders"`
}

// Ending is the result of a game.
type Ending struct {
	// Headline is "Red wins with 102 chips". Remark explains a tie broken by age, or a win before the last round.
	Headline string   `json:"headline"`
	Remark   string   `json:"remark,omitempty"`
	Winners  []string `json:"winners"`
	// Yours is "You win!" or "You came 2nd.", for a viewer with a seat.
	Yours string `json:"yours,omitempty"`
	// Rounds are the headings of each Standing's Changes: "1", "2".
	Rounds    []string   `json:"rounds"`
	Standings []Standing `json:"standings"`
}

// Standing is a seat's place in the end. Equal seats share a Rank.
type Standing struct {
	Name string `json:"name"`
	You  bool   `json:"you,omitempty"`
	// Rank counts from 1, and Place is "1st".
	Rank    int      `json:"rank"`
	Place   string   `json:"place"`
	Stack   Amount   `json:"stack"`
	Changes []Amount `json:"changes"`
}

// Section is a part of the rules.
type Section struct {
	Title string   `json:"title"`
	Lines []string `json:"lines"`
}
