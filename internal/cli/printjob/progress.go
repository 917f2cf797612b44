package printjob

import (
	"fmt"
	"io"
	"time"

	"github.com/schollz/progressbar/v3"

	"github.com/antedeck/antedeck/internal/printable"
	"github.com/antedeck/antedeck/render"
)

const (
	// quietFor is how long a step may take before it shows progress.
	quietFor = 500 * time.Millisecond
	// lineEvery spaces out the lines that a log gets in place of a bar.
	lineEvery = 2 * time.Second
)

// showProgress follows one step of a job: with a bar on a terminal, and
// otherwise with a line now and then. A quick step shows nothing.
func (o outputs) showProgress(doing, unit string) render.Progress {
	if o.forPage {
		return nil // A receipt is read when the work is done.
	}
	return progressAt(time.Now, o.Err, doing, unit)
}

func progressAt(now func() time.Time, w io.Writer, doing, unit string) render.Progress {
	due, onTerminal := now().Add(quietFor), printable.IsTerminal(w)
	var bar *progressbar.ProgressBar
	return func(done, total int) {
		switch {
		case bar != nil:
			_ = bar.Set(done) // a bar that cannot be drawn is no reason to stop
		case done == total || now().Before(due):
		case onTerminal:
			bar = progressbar.NewOptions(total,
				progressbar.OptionSetWriter(w), progressbar.OptionSetDescription(doing+" "+unit), progressbar.OptionSetWidth(24),
				progressbar.OptionShowCount(), progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
		default:
			fmt.Fprintf(w, "%s: %d of %d %s\n", doing, done, total, unit)
			due = now().Add(lineEvery)
		}
	}
}
