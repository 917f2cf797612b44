package web

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/internal/game/room"
	"github.com/antedeck/antedeck/internal/ui/browsertest"
)

const (
	entryBox = `[name="entry"]`
	guessBox = `[name="guess"]`
)

func holdingTheTimer(o *room.Options) { o.Choices.HoldTimer = true }

// The states of one phone's Wi-Fi. Pages and scripts always load.
const (
	wifiWorks int32 = iota
	wifiIsDown
	// wifiLosesAnswers lets moves reach the server, and nothing come back.
	wifiLosesAnswers
	// wifiIsSilent keeps connections open, and passes nothing.
	wifiIsSilent
)

// wifi stands between one page and the server.
type wifi struct {
	*httptest.Server
	state atomic.Int32
}

func (n *night) newWiFi() *wifi {
	server, err := url.Parse(n.url)
	require.NoError(n.t, err)
	proxy := httputil.NewSingleHostReverseProxy(server)
	proxy.ErrorLog = log.New(io.Discard, "", 0)
	w := &wifi{}
	w.Server = httptest.NewServer(http.HandlerFunc(func(answer http.ResponseWriter, r *http.Request) {
		state := w.state.Load()
		if state == wifiWorks || !strings.HasPrefix(r.URL.Path, "/api/") {
			proxy.ServeHTTP(silenceable{answer, w}, r)
			return
		}
		if state == wifiLosesAnswers && r.Method == http.MethodPost {
			proxy.ServeHTTP(httptest.NewRecorder(), r)
		}
		if state == wifiIsSilent {
			<-r.Context().Done()
		}
		panic(http.ErrAbortHandler)
	}))
	n.t.Cleanup(func() {
		w.CloseClientConnections()
		_ = w.Config.Close()
	})
	return w
}

type silenceable struct {
	http.ResponseWriter
	wifi *wifi
}

func (s silenceable) Write(data []byte) (int, error) {
	if s.wifi.state.Load() == wifiIsSilent {
		return len(data), nil
	}
	return s.ResponseWriter.Write(data)
}

func (s silenceable) Unwrap() http.ResponseWriter { return s.ResponseWriter }

// page is a browser's page, used as a person would.
type page struct {
	*browsertest.Page
	t    testing.TB
	wifi *wifi
}

// open gives a page that prefers reduced motion, which also skips a reveal's build-up.
func (n *night) open(b *browsertest.Browser, path string, width, height int64) page {
	n.t.Helper()
	w := n.newWiFi()
	p := page{b.Open(w.URL+path, width, height), n.t, w}
	p.preferMotion("reduce")
	p.has("[data-phase]")
	return p
}

func (n *night) openScreen(b *browsertest.Browser) page {
	return n.open(b, "/screen", 1280, 720)
}

func (n *night) openHost(b *browsertest.Browser) page {
	return n.open(b, "/host#"+n.host.keys.Host, 360, 640)
}

func (n *night) openPhone(b *browsertest.Browser) page {
	return n.open(b, "/", 360, 640)
}

// openAs opens a page that holds the seat of a caller.
func (n *night) openAs(b *browsertest.Browser, c *caller) page {
	p := n.openPhone(b)
	p.run(fmt.Sprintf(`localStorage.setItem("antedeck-seat", JSON.stringify(%q));
		dispatchEvent(new StorageEvent("storage", { key: "antedeck-seat" }))`, c.keys.Seat))
	p.has(".me")
	return p
}

func (p page) preferMotion(preference string) {
	const features = `{"features":[{"name":"prefers-reduced-motion","value":%q}]}`
	p.devTools("Emulation.setEmulatedMedia", fmt.Sprintf(features, preference))
}

func (p page) join(name string) {
	p.t.Helper()
	p.Type(`[name="player"]`, name+"\r")
	p.shows(".me", name)
}

func (p page) run(script string) {
	p.t.Helper()
	browsertest.Eval[bool](p.Page, "{"+script+"}; true")
}

func (p page) reload() {
	p.t.Helper()
	p.Do(chromedp.Reload())
	p.has("[data-phase], .trouble")
}

// cut breaks the page's Wi-Fi in one of its ways, and waits until the page says so.
func (p page) cut(state int32) {
	p.t.Helper()
	p.wifi.state.Store(state)
	if state != wifiIsSilent {
		p.wifi.CloseClientConnections()
	}
	p.has(".trouble")
}

func (p page) reconnect() {
	p.t.Helper()
	p.wifi.state.Store(wifiWorks)
	p.lacks(".trouble")
}

func (p page) has(selector string) {
	p.t.Helper()
	p.Wait(fmt.Sprintf("document.querySelector(%q)", selector))
}

func (p page) lacks(selector string) {
	p.t.Helper()
	p.Wait(fmt.Sprintf("!document.querySelector(%q)", selector))
}

func (p page) count(selector string) int {
	p.t.Helper()
	return browsertest.Eval[int](p.Page, fmt.Sprintf("document.querySelectorAll(%q).length", selector))
}

func showing(selector, text string) string {
	const script = `[...document.querySelectorAll(%q)].some((e) => e.textContent.replace(/\s/g, " ").includes(%q))`
	return fmt.Sprintf(script, selector, text)
}

func (p page) shows(selector, text string) {
	p.t.Helper()
	p.Wait(showing(selector, text))
}

func (p page) in(phase string) {
	p.t.Helper()
	p.has(fmt.Sprintf("[data-phase=%q]", phase))
}

// tapping is a script that taps an element, and is false as long as no finger could.
func tapping(selector string) string {
	return fmt.Sprintf(`(() => {
		const target = document.querySelector(%q);
		if (!target || target.disabled || document.querySelector('[aria-busy="true"]')) return false;
		target.scrollIntoView({ block: "center" });
		const { x, y, width, height } = target.getBoundingClientRect();
		if (!target.contains(document.elementFromPoint(x + width / 2, y + height / 2))) return false;
		target.click();
		return true;
	})()`, selector)
}

func button(action string) string { return fmt.Sprintf("[data-do=%q]", action) }

func (p page) tap(selector string) {
	p.t.Helper()
	p.Wait(tapping(selector))
}

func (p page) press(actions ...string) {
	p.t.Helper()
	for _, action := range actions {
		p.tap(button(action))
	}
}

// write types into a box once it takes keys.
func (p page) write(box, keys string) {
	p.t.Helper()
	p.has(box + ":not([readonly])")
	p.Type(box, keys)
}

func (p page) value(selector string) string {
	p.t.Helper()
	p.has(selector)
	return browsertest.Eval[string](p.Page, fmt.Sprintf("document.querySelector(%q).value", selector))
}

func (p page) choose(selector, value string) {
	p.t.Helper()
	p.has(selector)
	p.run(fmt.Sprintf(`const menu = document.querySelector(%q);
		menu.value = %q;
		menu.dispatchEvent(new Event("change"))`, selector, value))
}

// devTools calls a method of the DevTools protocol on the page.
func (p page) devTools(method, parameters string) {
	p.t.Helper()
	p.Do(chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		return target.Call(ctx, method, json.RawMessage(parameters), nil)
	}))
}

// held is what the server holds for a caller, read without HTTP.
func (c *caller) held() *room.Game { return c.server.room.State(c.keys).Game }

func (c *caller) awaitBoard(entries ...string) {
	c.t.Helper()
	holds := func(t *assert.CollectT) { assert.Equal(t, entries, c.held().Own.Board) }
	require.EventuallyWithT(c.t, holds, patience, moment)
}

func (n *night) stacks() map[string]string {
	stacks := map[string]string{}
	for _, seat := range n.game().Story.Seats {
		stacks[seat.Name] = seat.Stack.Text
	}
	return stacks
}
