package screen

import (
	"errors"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/internal/ui/term/sight"
	"github.com/antedeck/antedeck/play"
)

const (
	tickEvery  = 100 * time.Millisecond
	pressAgain = " If so, press it again."
)

type tickMsg struct{}

// A scene is what the screen shows, and what the keys do, at one moment of the game.
type scene interface {
	page(m *model) page
	press(m *model, key tea.KeyPressMsg)
}

// A typist is a scene that takes free text, where a stray key does no harm.
type typist interface {
	paste(m *model, text string)
}

// A drafter is a scene with work that the table has not yet been given.
type drafter interface {
	keepDraft(m *model)
}

// moment is what a scene is made for.
type moment struct {
	step int
	seat string
	// part is the seat's move in a timed phase.
	part play.Action
}

type model struct {
	table   *table.Table
	hotSeat bool
	now     func() time.Time

	// s is all that the screen may show. While a hand-over waits, it is the public's view.
	s          sight.Sight
	moment     moment
	handedOver bool
	// overlay, when set, is shown in the place of scene.
	scene, overlay scene
	guard          guard
	notice         string
	// doubted is the question that the last key was answered with. The same key again confirms it.
	doubted string
	leaving bool

	frame frame
}

func newModel(t *table.Table, hotSeat bool, now func() time.Time) *model {
	m := &model{table: t, hotSeat: hotSeat, now: now}
	m.look()
	return m
}

// Init starts the ticks, which move the countdown and bring the bots' moves.
func (m *model) Init() tea.Cmd { return tick() }

func tick() tea.Cmd {
	return tea.Tick(tickEvery, func(time.Time) tea.Msg { return tickMsg{} })
}

// Update acts on the screen that the player saw, and only then looks at the table again.
func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var next tea.Cmd
	switch msg := msg.(type) {
	case tickMsg:
		next = tick()
	case tea.WindowSizeMsg:
		m.frame.resize(msg.Width, msg.Height)
	case tea.KeyPressMsg:
		next = m.press(msg)
	case tea.PasteMsg:
		if t, types := m.showing().(typist); types && m.frame.fits() {
			m.notice = ""
			t.paste(m, msg.Content)
		}
	}
	m.look()
	m.endIfTimeIsUp()
	if m.frame.tooSmall() {
		m.pause()
	}
	if m.leaving || m.s.Stopped {
		return m, tea.Quit
	}
	return m, next
}

// View draws the screen.
func (m *model) View() tea.View {
	view := m.frame.draw(m, m.showing().page(m))
	view.AltScreen = true
	return view
}

func (m *model) showing() scene {
	if m.overlay != nil {
		return m.overlay
	}
	return m.scene
}

func (m *model) show(overlay scene) {
	m.overlay = overlay
	m.frame.rewind()
}

func (m *model) press(key tea.KeyPressMsg) tea.Cmd {
	if key.String() == "ctrl+j" {
		key = tea.KeyPressMsg{Code: tea.KeyEnter}
	}
	_, types := m.scene.(typist)
	switch name := key.String(); {
	case name == "ctrl+c":
		m.leaving = true
	case name == "ctrl+z":
		m.pause()
		return tea.Suspend
	case !m.frame.fits():
	case name == "pgup":
		m.frame.scrollBy(-m.frame.pageSize())
	case name == "pgdown":
		m.frame.scrollBy(m.frame.pageSize())
	case name == "esc" && m.overlay == nil:
		m.pause()
	case m.overlay == nil && !types && m.guard.blocks(m.now()):
	default:
		m.notice, m.frame.follows = "", true
		m.showing().press(m, key)
		if !strings.HasSuffix(m.notice, pressAgain) {
			m.doubted = ""
		}
	}
	return nil
}

// look takes a new snapshot, and changes the scene if the game has moved on.
func (m *model) look() {
	public := sight.Look(m.table, play.Viewer{Host: true})
	seat := public.Keyboard
	if people := public.People(); !m.hotSeat && len(people) > 0 {
		seat = people[0]
	}
	own := sight.Look(m.table, play.Viewer{Seat: seat, Host: true})
	if own.Step != public.Step {
		m.look() // A bot moved between the two.
		return
	}
	now := moment{own.Step, seat, own.Part()}
	if now != m.moment {
		m.moment, m.handedOver, m.scene, m.doubted = now, false, nil, ""
		m.guard.raise(m.now(), afterMove)
	}
	waits := m.hotSeat && !m.handedOver && own.IsPrivate()
	if m.s = own; waits {
		m.s = public
	}
	// A scene is made from what the seat may do, which is nothing during a pause or before the timer starts.
	_, waited := m.scene.(watching)
	if m.scene == nil || waited && m.s.Open && now.part != "" {
		m.scene = m.newScene(waits)
		m.show(nil)
	}
	if m.s.Paused && m.overlay == nil {
		m.show(newMenu(m))
	}
	// A game that began on phones may hold its timer, and a lone player has no hand-over to start it.
	if !m.hotSeat && !m.s.Paused && m.s.May(table.StartTimer) && m.do(play.Move{Do: table.StartTimer}) {
		m.look()
	}
}

func (m *model) newScene(waitsForHandOver bool) scene {
	switch {
	case waitsForHandOver:
		return handOver{}
	case m.s.Phase == play.Over:
		return gameOver{}
	case m.s.Phase == play.Revealing:
		return &revealing{selected: -1}
	case !m.s.Phase.Timed():
		return &betting{}
	case !m.s.Open:
		return watching{}
	}
	switch m.moment.part {
	case play.Write:
		return &writing{}
	case play.SideBet:
		return newSideBet(m)
	case play.Guess:
		return &guessing{}
	case play.Wager:
		return newWagering(m)
	}
	return watching{}
}

// do makes a move, and reports whether it was taken. A refusal becomes the notice.
func (m *model) do(move play.Move) bool {
	return m.took(m.table.Do(m.s.Viewer, table.Command{Step: m.s.Step, Move: move}))
}

func (m *model) took(err error) bool {
	if err != nil && !errors.Is(err, table.ErrStale) {
		m.notice = sight.Sentence(err.Error())
	}
	return err == nil
}

// sure reports whether a move that may be a slip should be made: the first time, it asks.
func (m *model) sure(question string) bool {
	if question == "" || m.doubted == question {
		return true
	}
	m.doubted, m.notice = question, question+pressAgain
	m.guard.raise(m.now(), afterMove)
	return false
}

// act makes a move that needs nothing but its name, if it is legal and the player is sure.
func (m *model) act(do play.Action) {
	if m.s.May(do) && m.sure(m.s.Action(do).Confirm) {
		m.do(play.Move{Do: do})
	}
}

func (m *model) pause() {
	if m.s.May(table.Pause) {
		m.notice = ""
		m.do(play.Move{Do: table.Pause})
		m.look()
	}
}

func (m *model) keepDraft() {
	d, drafts := m.scene.(drafter)
	if !drafts {
		return
	}
	// It was typed before the pause, during which the table takes nothing.
	if m.s.Paused && m.do(play.Move{Do: table.Unpause}) {
		defer m.do(play.Move{Do: table.Pause})
		m.s = sight.Look(m.table, m.s.Viewer)
	}
	d.keepDraft(m)
}

// endIfTimeIsUp hands in whatever is half done when the timer shows zero.
func (m *model) endIfTimeIsUp() {
	if timer := m.s.Timer; timer == nil || !timer.Running || timer.LeftMillis > 0 || !m.s.May(table.Done) {
		return
	}
	m.notice = ""
	m.keepDraft()
	m.do(play.Move{Do: table.Done})
	m.look()
	m.guard.raise(m.now(), afterTimeUp)
	if m.notice == "" {
		m.notice = sight.TimeIsUp
	}
}
