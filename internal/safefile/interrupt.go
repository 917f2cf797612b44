package safefile

import (
	"os"
	"os/signal"
	"syscall"
)

// removeIfInterrupted keeps Ctrl-C from leaving a draft behind, until stop is called.
func removeIfInterrupted(draft string) (stop func()) {
	const interrupted = 130
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	done := make(chan struct{})
	go func() {
		defer close(done)
		if _, caught := <-signals; caught {
			_ = os.Remove(draft)
			os.Exit(interrupted)
		}
	}()
	return func() {
		signal.Stop(signals)
		close(signals)
		<-done
	}
}
