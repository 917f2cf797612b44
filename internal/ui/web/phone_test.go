package web

import (
	"context"
	"encoding/json"
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"

	"github.com/antedeck/antedeck/internal/ui/browsertest"
)

// page is a browser's page, used as a person would.
type page struct {
	*browsertest.Page
	t testing.TB
}

func (n *night) open(b *browsertest.Browser, path string, width, height int64) page {
	p := page{b.Open(n.url+path, width, height), n.t}
	p.has("[data-phase]")
	return p
}

func (n *night) openHost(b *browsertest.Browser, width, height int64) page {
	return n.open(b, "/host#"+n.host.keys.Host, width, height)
}

func (n *night) openPhone(b *browsertest.Browser, name string) page {
	p := n.open(b, "/", 360, 640)
	p.join(name)
	return p
}

// openAs opens a page that holds the seat of a caller.
func (n *night) openAs(b *browsertest.Browser, c *caller) page {
	p := n.open(b, "/", 360, 640)
	p.run(fmt.Sprintf(`localStorage.setItem("antedeck-seat", JSON.stringify(%q))`, c.keys.Seat))
	p.reload()
	return p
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
	p.has("[data-phase]")
}

func (p page) has(selector string) {
	p.t.Helper()
	p.Wait(fmt.Sprintf("document.querySelector(%q)", selector))
}

func (p page) lacks(selector string) {
	p.t.Helper()
	p.Wait(fmt.Sprintf("!document.querySelector(%q)", selector))
}

func (p page) shows(selector, text string) {
	p.t.Helper()
	p.Wait(fmt.Sprintf("[...document.querySelectorAll(%q)].some(e => e.innerText.includes(%q))", selector, text))
}

func (p page) in(phase string) {
	p.t.Helper()
	p.has(fmt.Sprintf("[data-phase=%q]", phase))
}

func (p page) idle() {
	p.t.Helper()
	p.has(`[aria-busy="false"]`)
}

// tap waits until the page takes taps again, and taps.
func (p page) tap(selector string) {
	p.t.Helper()
	p.idle()
	p.has(selector + ":not(:disabled)")
	// Animations and the sticky header could each put something else under the finger.
	p.run(fmt.Sprintf(`for (const a of document.getAnimations()) if (a.effect.getTiming().iterations === 1) a.finish();
		document.querySelector(%q).scrollIntoView({block: "center"})`, selector))
	p.Click(selector)
}

func (p page) press(action string) {
	p.t.Helper()
	p.tap(fmt.Sprintf("[data-do=%q]", action))
}

func (p page) value(selector string) string {
	p.t.Helper()
	p.has(selector)
	return browsertest.Eval[string](p.Page, fmt.Sprintf("document.querySelector(%q).value", selector))
}

// devTools calls a method of the DevTools protocol on the page.
func (p page) devTools(method, parameters string) {
	p.t.Helper()
	p.Do(chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		return target.Call(ctx, method, json.RawMessage(parameters), nil)
	}))
}

// still has the page prefer reduced motion, which also skips a reveal's build-up.
func (p page) still() page {
	p.devTools("Emulation.setEmulatedMedia", `{"features":[{"name":"prefers-reduced-motion","value":"reduce"}]}`)
	return p
}

// flaws names what is cut off, off the page, or has no label.
const flaws = `(() => {
	const found = [], root = document.documentElement, all = (s) => [...document.querySelectorAll(s)].filter((e) => e.checkVisibility());
	if (root.scrollWidth > innerWidth) found.push("the page scrolls sideways");
	for (const e of all(".fit, .stage, button")) {
		if (e.scrollHeight > e.clientHeight + 2 || e.scrollWidth > e.clientWidth + 2) found.push("cut off: " + e.className + " " + e.textContent.slice(0, 40));
	}
	for (const e of all("input, select, button, img")) {
		if (!(e.getAttribute("aria-label") || e.labels?.length || e.hasAttribute("alt") || e.textContent)) found.push("no label: " + e.outerHTML);
	}
	for (const e of all("button")) if (e.offsetHeight < 44 || e.offsetWidth < 44) found.push("too small to tap: " + e.textContent);
	return found;
})()`

// inspect checks the layout, and takes a screenshot if they are wanted.
func (p page) inspect(name string) {
	p.t.Helper()
	p.Wait(`document.fonts.status === "loaded" && [...document.images].every(i => i.naturalWidth)`)
	assert.Empty(p.t, browsertest.Eval[[]string](p.Page, flaws), name)
	p.Screenshot(name)
}

// asUser evaluates an expression as if a person had asked, which opening a tab needs.
func asUser(expression string) chromedp.Action[bool] {
	return chromedp.Evaluate[bool](expression, func(p *runtime.EvaluateParams) { p.UserGesture = new(true) })
}
