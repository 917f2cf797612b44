package web

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/internal/game/room"
	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/internal/ui/browsertest"
	"github.com/antedeck/antedeck/play"
)

// shown is what a page says, read from its elements alone.
type shown struct {
	Scope string
	// Sent and Unsent hold entries, the digits of a guess, or the slots of tokens.
	Sent, Unsent, Missed []string
	Box                  string
	Stacks               map[string]string
	IsLockedIn, IsLost   bool
}

const readPage = `(() => {
	const all = (selector) => [...document.querySelectorAll(selector)];
	const texts = (selector) => all(selector).map((e) => e.textContent);
	const box = document.querySelector('[name="entry"], [name="guess"]')?.value ?? "";
	const marked = (mark) => [
		...texts(".entries li." + mark + " bdi"),
		...all(".box ." + mark).map(() => box),
		...texts(".reading p." + mark + " b").map((text) => text.replace(/\D/g, "")),
		...all(mark === "sent" ? ".slot .chip" : ".slot .unsent").map((e) => e.closest(".slot").dataset.slot),
	];
	return {
		Scope: document.querySelector("[data-scope]")?.dataset.scope ?? "",
		Sent: [...marked("sent"), ...texts('[data-phase="guess"] .held').flatMap((text) => text.match(/\d+/) ?? [])],
		Unsent: marked("unsent"),
		Missed: texts(".missed li b"),
		Box: box,
		Stacks: Object.fromEntries(all(":not(header) > [data-stack]").map((e) => [e.dataset.stack, e.textContent])),
		IsLockedIn: all(".locked").length > 0,
		IsLost: all(".trouble").length > 0,
	};
})()`

// player is one phone in the random game, with what the test knows of its typing.
type player struct {
	page
	name string
	// asks is a caller with the keys that the page is using.
	asks      *caller
	isOffline bool
	// typed maps the entries that are not yet accounted for to the scope that they were typed under.
	typed map[string]string
	// typedOffline has all that was typed since the Wi-Fi went.
	typedOffline []string
}

func (p *player) read() shown { return browsertest.Eval[shown](p.Page, readPage) }

type randomGame struct {
	*night
	random  *rand.Rand
	screen  page
	players []*player
	// laptop is the host's page, which plays too and types for a guest.
	laptop *player
	words  int
	// scopeOf has the scope under which each entry or guess was typed.
	scopeOf map[string]string
	// tooLate has the entries that must never reach the server.
	tooLate []string
}

// TestRandomPlay plays another game for each value of ANTEDECK_SEED.
func TestRandomPlay(t *testing.T) {
	t.Parallel()
	seed, _ := strconv.ParseUint(os.Getenv("ANTEDECK_SEED"), 10, 64)
	for _, kind := range []play.Kind{play.Lists, play.Numbers} {
		t.Run(string(kind), func(t *testing.T) {
			g := startRandomGame(t, kind, seed)
			g.play()
			assert.True(t, seed != 0 || len(g.tooLate) > 0, "the usual game has entries that come too late")
		})
	}
}

// randomStep is taken by the first player who can, and is put off if none can.
type randomStep struct {
	name   string
	take   func(*player) bool
	delays int
}

func (g *randomGame) play() {
	const mostDelays, putOffBy = 4, 5
	taken := map[string]int{}
	steps := g.shuffledSteps()
	for i := 0; i < len(steps); i++ {
		step := steps[i]
		if step.name == "enter" && !g.game().Phase.Timed() {
			step = randomStep{name: "go on", take: g.goOn}
		}
		players := slices.Clone(g.players)
		shuffle(g.random, players)
		taker := slices.IndexFunc(players, step.take)
		switch {
		case taker >= 0:
			taken[step.name]++
			g.check(fmt.Sprintf("step %d: %s, %s", i, step.name, players[taker].name))
		case step.delays < mostDelays:
			step.delays++
			steps = slices.Insert(steps, min(i+putOffBy, len(steps)), step)
		}
	}
	g.t.Log(taken, len(g.tooLate), "entries came too late")
}

func (g *randomGame) shuffledSteps() (steps []randomStep) {
	for _, kind := range []struct {
		name  string
		times int
		take  func(*player) bool
	}{
		{"enter", 24, g.enter}, {"take off", 6, g.takeOff}, {"lock in", 2, g.lockIn}, {"reload", 3, g.reload},
		{"Wi-Fi", 14, g.toggleWiFi}, {"go on", 6, g.goOn}, {"undo", 5, g.undo}, {"void", 3, g.void},
		{"type for", 5, g.typeFor}, {"change team", 3, g.changeTeam}, {"restart", 1, g.restartServer},
	} {
		steps = append(steps, slices.Repeat([]randomStep{{name: kind.name, take: kind.take}}, kind.times)...)
	}
	shuffle(g.random, steps)
	return steps
}

func shuffle[T any](random *rand.Rand, items []T) {
	random.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
}

func pick[T any](random *rand.Rand, from []T) T { return from[random.IntN(len(from))] }

func startRandomGame(t *testing.T, kind play.Kind, seed uint64) *randomGame {
	n := startNight(t, kind, func(o *room.Options) { o.Choices.Settings.Rounds = 6 })
	b := browsertest.Start(t)
	g := &randomGame{night: n, random: rand.New(rand.NewPCG(seed, 13)), scopeOf: map[string]string{}}
	g.screen = n.openScreen(b)
	joiners := []room.Joiner{{Name: "Red", Team: "Owls"}, {Name: "Pink", Team: "Owls"}, {Name: "Blue", Team: "Foxes"}}
	for _, joiner := range joiners {
		c := n.admit(joiner)
		p := &player{page: n.openAs(b, c), name: joiner.Name, asks: c, typed: map[string]string{}}
		g.players = append(g.players, p)
	}
	g.laptop = g.players[2]
	g.laptop.asks.keys.Host = n.host.keys.Host
	g.laptop.run(fmt.Sprintf(`localStorage.setItem("antedeck-host", JSON.stringify(%q))`, n.host.keys.Host))
	g.laptop.reload()
	n.host.command(room.Command{Do: "add", Name: "Gold"})
	n.host.command(room.Command{Do: "start"})
	g.goOn(nil)
	g.check("the start")
	return g
}

func (g *randomGame) enter(p *player) bool {
	g.words++
	now := p.read()
	var text string
	switch {
	case p.count(entryBox+":not([readonly])") > 0 && len(now.Sent)+len(now.Unsent) < 8:
		text = fmt.Sprint("word", g.words)
		p.typed[text] = now.Scope
		if now.Box != "" {
			p.Type(entryBox, "\r")
		}
		p.typed[text+"a"] = now.Scope
		p.Type(entryBox, text+"a\r"+text+pick(g.random, []string{"\r", ""}))
	case p.count(guessBox+":not([readonly])") > 0:
		text = fmt.Sprint(100 + g.words)
		maps.DeleteFunc(p.typed, func(_, scope string) bool { return scope == now.Scope })
		p.typed[text] = now.Scope
		p.run(`document.querySelector('[name="guess"]').select()`)
		p.devTools("Input.insertText", fmt.Sprintf(`{"text":%q}`, text))
	case p.count("button.slot:enabled") > 0:
		p.tap(fmt.Sprintf(".mat li:nth-child(%d) .slot", 1+g.random.IntN(p.count(".slot"))))
	default:
		return false
	}
	g.scopeOf[text] = now.Scope
	if p.isOffline {
		p.typedOffline = append(p.typedOffline, text)
	}
	return true
}

func (g *randomGame) takeOff(p *player) bool {
	const cross = ".entries .sent .cross:enabled"
	if p.count(cross) == 0 {
		return false
	}
	p.tap(cross)
	return true
}

// Gold never locks in, so the phase goes on.
func (g *randomGame) lockIn(p *player) bool {
	canLockIn := p.count(button("done")+":enabled") > 0 && len(p.read().Sent) > 0
	if !canLockIn || p.isOffline || p.asks.keys.For != "" {
		return false
	}
	p.press("done")
	if p.count("dialog") > 0 {
		p.press("confirm")
	}
	p.has(".locked")
	return true
}

func (g *randomGame) reload(p *player) bool {
	if p.isOffline && p.asks.keys.For != "" {
		return false
	}
	p.reload()
	p.asks.keys.For = ""
	return true
}

func (g *randomGame) toggleWiFi(p *player) bool {
	p.isOffline = !p.isOffline
	if p.isOffline {
		p.cut(wifiIsDown)
		g.enter(p)
		return true
	}
	for word, scope := range p.typed {
		if scope != p.asks.held().Scope {
			g.tooLate = append(g.tooLate, word)
		}
	}
	p.typedOffline = nil
	p.reconnect()
	return true
}

// goOn takes the game to its next timed phase or reveal, but never to its end.
func (g *randomGame) goOn(*player) bool {
	game := g.game()
	switch {
	case game.Phase.Timed():
		g.do(play.TimeUp, g.host)
	case game.Phase == play.Revealing && game.Round == game.Settings.Rounds:
		return false
	case game.Phase == play.Revealing:
		g.do(play.Settle, g.host)
	}
	keysOf := map[string]room.Keys{
		"Owls":  g.players[0].asks.keys,
		"Foxes": {Seat: g.laptop.asks.keys.Seat},
		"Gold":  {Host: g.host.keys.Host, For: "Gold"},
	}
	for g.game().Turn != "" {
		g.do(play.Check, &caller{night: g.night, keys: keysOf[g.game().Turn]})
	}
	return true
}

func (g *randomGame) undo(*player) bool { return g.hostMove(table.Undo) }

func (g *randomGame) void(*player) bool { return g.hostMove(play.Void) }

func (g *randomGame) hostMove(action play.Action) bool {
	if _, isOffered := g.host.held().Option(action); !isOffered {
		return false
	}
	g.do(action, g.host)
	if g.game().Paused {
		g.do(table.Unpause, g.host)
	}
	if g.game().Phase == play.FirstBetting {
		g.check("before the first bets")
		g.goOn(nil)
	}
	return true
}

func (g *randomGame) typeFor(*player) bool {
	if g.laptop.isOffline {
		return false
	}
	keys := &g.laptop.asks.keys
	keys.For = map[string]string{"": "Gold", "Gold": ""}[keys.For]
	g.laptop.tap(fmt.Sprintf("[data-for=%q]", keys.For))
	return true
}

func (g *randomGame) changeTeam(*player) bool {
	other := map[string]string{"Owls": "Foxes", "Foxes": "Owls"}[g.players[1].asks.held().Viewer.Seat]
	g.host.command(room.Command{Do: "set-team", Name: "Pink", Team: other})
	return true
}

func (g *randomGame) restartServer(*player) bool {
	g.restart()
	g.do(table.Unpause, g.host)
	return true
}

func secretsOf(game *room.Game) []string {
	if game.Phase == play.Revealing {
		return nil
	}
	if game.Phase == play.Guessing && game.Own.Guess != "" {
		return []string{game.Own.Guess}
	}
	return slices.Concat(game.Own.Board, game.Own.Slots)
}

// check waits until every page that can has caught up with the server, and fails if one never does.
func (g *randomGame) check(step string) {
	g.t.Helper()
	agree := func(t *assert.CollectT) {
		assert.Equal(t, g.stacks(), browsertest.Eval[shown](g.screen.Page, readPage).Stacks, "the big screen")
		for _, p := range g.players {
			if !p.isOffline {
				g.checkOnline(t, p)
			}
		}
	}
	require.EventuallyWithT(g.t, agree, patience, moment, step)
	for _, p := range g.players {
		for _, text := range p.read().Sent {
			require.NotContains(g.t, p.typedOffline, text, "%s: shown as sent with no Wi-Fi", step)
		}
		for _, text := range secretsOf(p.asks.held()) {
			require.NotContains(g.t, g.tooLate, text, "%s: a stale draft reached the server", step)
		}
		require.Empty(g.t, p.ScriptErrors(), step)
	}
	require.Empty(g.t, g.screen.ScriptErrors(), step)
}

func (g *randomGame) checkOnline(t *assert.CollectT, p *player) {
	now, held := p.read(), p.asks.held()
	assert.False(t, now.IsLost, p.name)
	assert.Equal(t, held.Scope, now.Scope, p.name)
	assert.Equal(t, g.stacks(), now.Stacks, p.name)
	assert.ElementsMatch(t, secretsOf(held), now.Sent, p.name)
	assert.Equal(t, slices.Contains(held.Done, held.Viewer.Seat), now.IsLockedIn, p.name)

	// Only a guess that would override a teammate's may wait.
	mayWait := held.Phase == play.Guessing && held.OwnBy != "" && held.OwnBy != cmp.Or(p.asks.keys.For, p.name)
	if !mayWait {
		assert.Empty(t, now.Unsent, p.name)
	}
	if now.Box != "" {
		assert.Equal(t, held.Scope, g.scopeOf[now.Box], "%s has a stale draft in the box", p.name)
	}
	maps.DeleteFunc(p.typed, func(word, _ string) bool {
		return slices.Contains(secretsOf(held), word) || slices.Contains(now.Missed, word)
	})
	for word, scope := range p.typed {
		assert.True(t, mayWait && scope == held.Scope, "%s was not told that %s missed", p.name, word)
	}
}
