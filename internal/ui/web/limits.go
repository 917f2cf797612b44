package web

import (
	"maps"
	"net"
	"net/http"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/antedeck/antedeck/internal/game/room"
	"github.com/antedeck/antedeck/internal/ui/lan"
)

// What one address may use is sized for a whole pub behind one router. Players
// and the host have allowances of their own, which onlookers cannot use up.
const (
	maxConnections            = 3000
	maxConnectionsFromAddress = 1500
	maxPublicStreams          = 500
	maxStreamsEach            = 8
)

type allowance struct {
	perSecond rate.Limit
	burst     int
}

var (
	memberRate = allowance{30, 120}
	publicRate = allowance{200, 1000}
	joinRate   = allowance{2, 200}
)

func (s *Server) allowanceOf(r *http.Request, keys room.Keys) (spender string, of allowance) {
	if who := s.room.Who(keys); who != "" {
		return who, memberRate
	}
	return "requests from " + addressOf(r.RemoteAddr), publicRate
}

func addressOf(remote string) string { return lan.HostName(remote) }

// rates has a token bucket for each recent spender.
type rates struct {
	mu      sync.Mutex
	buckets map[string]*rate.Limiter
	swept   time.Time
}

func (r *rates) spend(spender string, of allowance) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.buckets == nil {
		r.buckets = map[string]*rate.Limiter{}
	}
	if time.Since(r.swept) > time.Minute {
		r.swept = time.Now()
		maps.DeleteFunc(r.buckets, func(_ string, b *rate.Limiter) bool { return b.Tokens() >= float64(b.Burst()) })
	}
	if r.buckets[spender] == nil {
		r.buckets[spender] = rate.NewLimiter(of.perSecond, of.burst)
	}
	if !r.buckets[spender].Allow() {
		return room.ErrBusy
	}
	return nil
}

// tally counts what each holder has open.
type tally struct {
	mu   sync.Mutex
	open map[string]int
}

// add counts one more, unless the holder has the most already.
func (t *tally) add(holder string, most int) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.open == nil {
		t.open = map[string]int{}
	}
	if t.open[holder] >= most {
		return false
	}
	t.open[holder]++
	return true
}

func (t *tally) remove(holder string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.open[holder]--; t.open[holder] == 0 {
		delete(t.open, holder)
	}
}

// limitConnections gives an http.Server.ConnState that closes a connection past the limits.
func limitConnections() func(net.Conn, http.ConnState) {
	var mu sync.Mutex
	var byAddress tally
	admitted := map[net.Conn]string{}
	return func(conn net.Conn, state http.ConnState) {
		mu.Lock()
		defer mu.Unlock()
		if from, ok := admitted[conn]; ok && state == http.StateClosed {
			delete(admitted, conn)
			byAddress.remove(from)
		}
		if state != http.StateNew {
			return
		}
		from := addressOf(conn.RemoteAddr().String())
		if len(admitted) < maxConnections && byAddress.add(from, maxConnectionsFromAddress) {
			admitted[conn] = from
		} else {
			_ = conn.Close()
		}
	}
}
