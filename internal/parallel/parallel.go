// Package parallel spreads numbered pieces of work over every core.
package parallel

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// Workers is how many workers are started for n pieces of work.
func Workers(n int) int {
	return min(n, runtime.GOMAXPROCS(0))
}

// Try calls do for every i below n, starts nothing new after a failure, and
// returns the first error. A worker, numbered from 0, makes one call at a
// time, so it can keep buffers. progress may be nil; otherwise it hears of
// each finished call, one at a time.
func Try(n int, progress func(done, total int), do func(worker, i int) error) error {
	var next atomic.Int64
	var reporting sync.Mutex
	done := 0
	group, failure := errgroup.WithContext(context.Background())
	for worker := range Workers(n) {
		group.Go(func() error {
			for i := int(next.Add(1)) - 1; i < n && failure.Err() == nil; i = int(next.Add(1)) - 1 {
				if err := do(worker, i); err != nil {
					return err
				}
				if progress != nil {
					reporting.Lock()
					done++
					progress(done, n)
					reporting.Unlock()
				}
			}
			return nil
		})
	}
	return group.Wait()
}

// Each is Try for work that cannot fail.
func Each(n int, progress func(done, total int), do func(worker, i int)) {
	_ = Try(n, progress, func(worker, i int) error {
		do(worker, i)
		return nil
	})
}
