package studio

import (
	"bytes"
	"fmt"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/content"
	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/ui/browsertest"
)

// editToPicture changes the prompt, and gives the milliseconds until both new faces are ready to be shown.
const editToPicture = `new Promise((resolve) => {
	const box = document.querySelector("#field-prompt");
	const pictures = () => [...document.querySelectorAll(".proof img")];
	const old = pictures()[0].src, started = performance.now();
	const watcher = new MutationObserver(async () => {
		if (!pictures()[0].alt.includes(box.value) || pictures()[0].src === old) return;
		watcher.disconnect();
		await Promise.all(pictures().map((picture) => picture.decode()));
		resolve(performance.now() - started);
	});
	watcher.observe(document.querySelector(".proof"), {subtree: true, attributes: true});
	box.value = %q;
	box.dispatchEvent(new Event("input"));
})`

// BenchmarkEditToPicture times, in Chromium, an edit to the starter deck as one file. Edits follow each
// other at once, so saving and checking the whole deck go on meanwhile, as they do for a quick typist.
func BenchmarkEditToPicture(b *testing.B) {
	starter, err := content.Starter()
	require.NoError(b, err)
	var text bytes.Buffer
	require.NoError(b, deck.Write(&text, starter))
	link, _ := serveEditor(b, editorOf(b, deckFile(b, text.String()), newLibrary(b)), ":0")
	page := browsertest.Start(b).Open(link, 1360, 860)
	page.Wait(facesLoaded(".proof"))

	var times []float64
	for b.Loop() {
		edit := fmt.Sprintf(editToPicture, fmt.Sprintf("A prompt in its version %d.", len(times)))
		times = append(times, browsertest.Run(page, chromedp.Evaluate[float64](edit, chromedp.EvalAwaitPromise)))
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2], "median-ms")
	b.ReportMetric(times[len(times)-1], "worst-ms")
}
