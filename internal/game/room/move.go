package room

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/antedeck/antedeck/internal/game/story"
	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/play"
)

const (
	// maxSeqLeap keeps a phone from leaving its count beyond what the next phone can pass.
	maxSeqLeap = 1_000_000
	// A word of no more letters than shortWord may be the start of another.
	shortWord = 3
)

// Move is a command for the table.
type Move struct {
	// Game is the id of the game that the move was meant for.
	Game int64 `json:"game"`
	table.Command
}

// Move makes a move for the seat that the keys hold, or for the host.
func (r *Room) Move(keys Keys, m Move) error {
	now := r.now.Load()
	who := now.identify(keys)
	viewer := who.viewer
	isOtherGame := now.table == nil || now.Game != m.Game
	switch {
	case m.Scope != "" && (isOtherGame || viewer.Seat == ""):
		return table.ErrTooLate
	case viewer == play.Viewer{}:
		return ErrNoSeat
	case m.By != "" && m.By != viewer.Seat:
		// The table would let a host act for anyone, but a seat with a phone is that phone's alone.
		return table.ErrNotAllowed
	case m.Do.ByHost() && m.Do != play.Back && !viewer.Host:
		return ErrNotHost
	case isOtherGame:
		return table.ErrStale
	}
	snapshot := now.table.SnapshotFor(viewer, who.person)
	if !mayTry(m, &snapshot) || m.Seq > snapshot.Seq+maxSeqLeap {
		return table.ErrStale
	}
	m.Person = who.person
	err := now.table.Do(viewer, m.Command)
	if _, isKnown := errors.AsType[*message](asMessage(err)); err == nil || isKnown {
		return err
	}
	return againstTheRules(err, m, &snapshot, languageFor(keys, snapshot.Deck))
}

// againstTheRules has the story tell a player why the engine refused their move.
func againstTheRules(err error, m Move, game *table.Snapshot, language string) error {
	move := m.Move
	if m.Do == table.PutEntry {
		move = play.Move{Do: play.Write, Answers: []string{m.Text}}
	}
	switch {
	case errors.Is(err, table.ErrEntryID), game.Stopped, move.Do.ByHost(), move.Do == table.AddTime:
		return err
	case move.Do == play.Guess:
		return Refusal{story.Refusal(game, move, language), "not-a-number"}
	}
	return Refusal{story.Refusal(game, move, language), "against-the-rules"}
}

// mayTry keeps a move that is not on offer from the engine, whose refusal would list what every
// seat may do. The table itself says why a move of a timed phase is not taken.
func mayTry(m Move, game *table.Snapshot) bool {
	_, offered := game.Option(m.Do)
	isDone := m.Do == table.Done || m.Do == table.NotDone
	return offered || game.Viewer.Seat != "" && table.IsSecret(m.Do) || m.Scope != "" && isDone
}

// Reading is how a guess would be taken.
type Reading struct {
	Echo string `json:"echo"`
	// Sure is false when a short last word multiplies the guess, since the player may be half way through another.
	Sure bool `json:"sure"`
}

// Read reads a guess for the question in play, and changes nothing.
func (r *Room) Read(keys Keys, text string) (Reading, error) {
	game := r.now.Load().public()
	if game == nil || game.Phase != play.Guessing {
		return Reading{}, table.ErrTooLate
	}
	question := story.Question(&game.View)
	guess, err := question.ReadGuess(text)
	if err != nil {
		why, _ := story.Echo(&game.View, text, languageFor(keys, game.Deck))
		return Reading{}, Refusal{why, "not-a-number"}
	}
	text = strings.TrimSpace(text)
	withoutWord := strings.TrimRightFunc(text, unicode.IsLetter)
	plain, err := question.ReadGuess(withoutWord)
	wordChangesNothing := err == nil && plain.Cmp(guess) == 0
	isLongWord := utf8.RuneCountInString(text[len(withoutWord):]) > shortWord
	return Reading{question.Echo(guess), wordChangesNothing || isLongWord}, nil
}
