package room

import (
	"embed"
	"errors"

	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/internal/locale"
)

//go:embed messages
var messageFiles embed.FS

var messages = locale.NewCatalog(messageFiles)

// Errors that a caller may want to tell from others.
var (
	ErrNotHost = say("not-host")
	ErrNoSeat  = say("no-seat")
)

// Refusal is an error as one reader is told it.
type Refusal struct {
	Text string `json:"error"`
	// Code says what kind it is, whatever the language.
	Code string `json:"code"`
}

func (r Refusal) Error() string { return r.Text }

// message is an error that has yet to be put in its reader's language. Its key is its Refusal's Code.
type message struct {
	key       string
	arguments []any
}

func say(key string, arguments ...any) error { return &message{key, arguments} }

func (m *message) Error() string { return explain(m, locale.Languages[0]).Text }

// tableMessages has each error before any that it wraps.
var tableMessages = []struct{ err, message error }{
	{table.ErrTooLate, say("too-late")},
	{table.ErrEntryChanged, say("changed")},
	{table.ErrStale, say("stale")},
	{table.ErrNotStarted, say("not-started")},
	{table.ErrPaused, say("paused")},
	{table.ErrWouldDiscard, say("would-discard")},
	{table.ErrEmptyEntry, say("empty-entry")},
	{table.ErrNotAllowed, say("not-yours")},
	{table.ErrClosed, say("closed")},
	{table.ErrNotSaved, say("not-saved")},
}

// ErrBusy is for a server to refuse requests past its limits with.
var ErrBusy = say("too-many")

// Explain tells the holder of the keys why they were refused.
func (r *Room) Explain(keys Keys, err error) Refusal {
	language := r.language(keys)
	refusal := explain(err, language)
	if errors.Is(err, table.ErrNotSaved) && r.now.Load().identify(keys).viewer.Host {
		refusal.Text = forHost(refusal.Text, err.Error(), language)
	}
	return refusal
}

// forHost gives the library's own account of a failure, which names the cure but is only in English.
func forHost(summary, account, language string) string {
	if language == "en" {
		return account
	}
	return summary + " (" + account + ")"
}

// explain leaves in English what only a faulty program is told.
func explain(err error, language string) Refusal {
	if refusal, isTold := errors.AsType[Refusal](err); isTold {
		return refusal
	}
	if m, isMessage := errors.AsType[*message](asMessage(err)); isMessage {
		return Refusal{messages.In(language).Text(m.key, m.arguments...), m.key}
	}
	return Refusal{err.Error(), "invalid"}
}

// asMessage gives the message for an error of the table's, and any other error as it is.
func asMessage(err error) error {
	if short, isShort := errors.AsType[*table.TooFewCards](err); isShort {
		return say("too-few-cards", short.Cards, short.Rounds)
	}
	for _, known := range tableMessages {
		if errors.Is(err, known.err) {
			return known.message
		}
	}
	return err
}
