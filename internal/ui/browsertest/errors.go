package browsertest

import (
	"cmp"
	"strings"
	"sync"

	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// ScriptErrors takes the uncaught exceptions, unhandled rejections and calls of console.error
// since it was last called. Those that it has given no longer fail the test.
func (p *Page) ScriptErrors() []string {
	p.t.Helper()
	// Chromium reports rejections in a task of their own, so let the waiting tasks run.
	await[bool](p, "new Promise((resolve) => setTimeout(resolve, 0, true))")
	return p.errors.take()
}

type errorLog struct {
	mutex    sync.Mutex
	messages []string
}

func (l *errorLog) record(event any) {
	switch event := event.(type) {
	case *runtime.EventExceptionThrown:
		exception := &chromedp.ExceptionError{ExceptionDetails: event.ExceptionDetails}
		l.add(exception.Error())
	case *runtime.EventConsoleAPICalled:
		if event.Type != "error" {
			return
		}
		words := []string{"console.error:"}
		for _, argument := range event.Args {
			words = append(words, cmp.Or(argument.Description, string(argument.Value)))
		}
		l.add(strings.Join(words, " "))
	}
}

func (l *errorLog) add(message string) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.messages = append(l.messages, message)
}

func (l *errorLog) take() []string {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	messages := l.messages
	l.messages = nil
	return messages
}
