package table_test

import (
	"encoding/json"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/play"
)

// BenchmarkFullTable has seven players move at the same instant, with 100
// watching. A move's time runs until it is saved and its snapshot is encoded.
func BenchmarkFullTable(b *testing.B) {
	names := []string{"A", "B", "C", "D", "E", "F", "G"}
	d := start(b, setupFor(b, play.Numbers, 0, names...), table.Options{})
	show := func(viewer play.Viewer) {
		_, err := json.Marshal(d.Snapshot(viewer))
		assert.NoError(b, err)
	}
	var watchers sync.WaitGroup
	for range 100 {
		watchers.Go(func() {
			for s := d.Snapshot(screen); !s.Stopped; s = d.Snapshot(screen) {
				show(screen)
				<-s.Changed()
			}
		})
	}
	var waits []time.Duration
	for n := 0; b.Loop(); n++ {
		var players sync.WaitGroup
		took, began := make([]time.Duration, len(names)), time.Now()
		for i, name := range names {
			players.Go(func() {
				own := play.Viewer{Seat: name}
				assert.NoError(b, d.try(own, play.Move{Do: play.Guess, Value: strconv.Itoa(n)}))
				show(own)
				took[i] = time.Since(began)
			})
		}
		d.do(table.AddTime, host) // Guesses are secret, so this gives the watchers something to draw.
		players.Wait()
		waits = append(waits, took...)
	}
	require.NoError(b, d.Close())
	watchers.Wait()
	slices.Sort(waits)
	b.ReportMetric(waits[len(waits)*99/100].Seconds()*1000, "p99-ms")
}
