package browsertest

import (
	"context"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

// Page is a tab with cookies and storage of its own, like one player's phone.
// Its methods fail the test when they cannot do their work, and take CSS selectors.
type Page struct {
	t      testing.TB
	ctx    context.Context
	errors errorLog
}

// Open loads url in a new browser context, in a window of the given size.
// A script error fails the test at its end, unless ScriptErrors has taken it.
func (b *Browser) Open(url string, width, height int64) *Page {
	b.t.Helper()
	ctx, closeTab := chromedp.NewContext(b.ctx, chromedp.WithNewBrowserContext())
	page := &Page{t: b.t, ctx: ctx}
	b.t.Cleanup(func() {
		closeTab()
		for _, message := range page.errors.take() {
			b.t.Errorf("script error in %s: %s", url, message)
		}
	})
	require.NoError(b.t, chromedp.Listen(ctx, page.errors.record))
	page.Do(chromedp.EmulateViewport(width, height), chromedp.Navigate(url))
	return page
}

// Run runs any chromedp action in the page and gives its value.
func Run[T any](p *Page, action chromedp.Action[T]) T {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	value, err := chromedp.Run(ctx, action)
	require.NoError(p.t, err)
	return value
}

// Eval gives the value of a JavaScript expression.
func Eval[T any](p *Page, expression string) T {
	p.t.Helper()
	return Run(p, chromedp.Evaluate[T](expression))
}

// await gives the value that a JavaScript promise resolves to.
func await[T any](p *Page, promise string) T {
	p.t.Helper()
	return Run(p, chromedp.Evaluate[T](promise, chromedp.EvalAwaitPromise))
}

// Do runs chromedp actions in order.
func (p *Page) Do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	Run(p, chromedp.Steps(steps...))
}

// Click waits for an element to be visible and clicks it.
func (p *Page) Click(selector string) {
	p.t.Helper()
	// A test is quicker than a hand, so without a key between them two clicks could pass for a double tap.
	p.Wait(`dispatchEvent(new KeyboardEvent("keydown", {key: "Shift"}))`)
	p.Do(chromedp.Click(chromedp.CSS(selector)))
}

// Type sends keys to an element. "\r" is Enter.
func (p *Page) Type(selector, keys string) {
	p.t.Helper()
	p.Do(chromedp.SendKeys(chromedp.CSS(selector), keys))
}

// Text waits for an element and gives the text that it shows.
func (p *Page) Text(selector string) string {
	p.t.Helper()
	return Run(p, chromedp.Text(chromedp.CSS(selector)))
}

// Wait returns once a JavaScript expression is truthy. It outlasts reloads,
// and works under a Content-Security-Policy that forbids eval.
func (p *Page) Wait(expression string) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	var lastErr error
	for ctx.Err() == nil {
		holds, err := chromedp.Run(ctx, chromedp.Evaluate[bool]("Boolean("+expression+")"))
		if holds {
			return
		}
		if ctx.Err() == nil {
			lastErr = err
		}
		time.Sleep(25 * time.Millisecond)
	}
	p.t.Fatalf("%s never held (last error: %v); the page shows:\n%s", expression, lastErr, Eval[string](p, "document.body.innerText"))
}

// Screenshot saves the window as NAME.png in the folder that
// ANTEDECK_SCREENSHOTS names. Without that setting it does nothing.
func (p *Page) Screenshot(name string) {
	p.t.Helper()
	folder := os.Getenv("ANTEDECK_SCREENSHOTS")
	if folder == "" {
		return
	}
	require.NoError(p.t, os.MkdirAll(folder, 0o750))
	require.NoError(p.t, os.WriteFile(filepath.Join(folder, name+".png"), Run(p, chromedp.CaptureScreenshot()), 0o600))
}
