// Package guard holds what every local page server needs: listening on this
// computer only, a secret link, and the refusal of other sites' requests.
package guard

import (
	"crypto/rand"
	"crypto/subtle"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/internal/ui/lan"
)

const contentPolicy = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; " +
	"frame-ancestors 'none'"

// Local guards pages that only this computer may open.
func Local(next http.Handler) http.Handler {
	return protect(next, isLoopback, "Open this page as localhost or 127.0.0.1.")
}

// Network guards pages that other devices open too, by any IP address or by one of names.
func Network(next http.Handler, names ...string) http.Handler {
	isOurs := func(host string) bool {
		_, err := netip.ParseAddr(host)
		isListed := func(name string) bool { return strings.EqualFold(name, host) }
		return err == nil || isLoopback(host) || slices.ContainsFunc(names, isListed)
	}
	return protect(next, isOurs, "Open this page by the link that antedeck printed.")
}

// protect keeps other sites out, also one that points its own name at this computer.
// A handler may replace the headers that it sets.
func protect(next http.Handler, isOurs func(host string) bool, advice string) http.Handler {
	next = http.NewCrossOriginProtection().Handler(next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		Confine(w.Header(), contentPolicy)
		w.Header().Set("Cache-Control", "no-store")
		if !isOurs(lan.HostName(r.Host)) {
			http.Error(w, advice, http.StatusForbidden)
			return
		}
		next.ServeHTTP(w, r)
	})
}

// Confine sets the headers that hold a page to its content policy, and keep its files from other sites.
func Confine(header http.Header, policy string) {
	header.Set("Content-Security-Policy", policy)
	header.Set("Cross-Origin-Resource-Policy", "same-origin")
	header.Set("Referrer-Policy", "same-origin")
	header.Set("X-Content-Type-Options", "nosniff")
}

// Token is the secret in a page's link. It is the first part of every path, so pages use relative
// addresses. A cookie would not do: browsers send it to every port of the same host.
type Token string

// NewToken makes a token that cannot be guessed.
func NewToken() Token {
	return Token(rand.Text())
}

// Link is the address of the page that listener serves behind Require.
func (t Token) Link(listener net.Listener) string {
	return "http://" + listener.Addr().String() + "/" + string(t) + "/"
}

// Require refuses requests without the token, and gives next the path that follows it.
func (t Token) Require(next http.Handler) http.Handler {
	prefix := "/" + string(t)
	next = http.StripPrefix(prefix, next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		given, _, hasSlash := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
		switch {
		case subtle.ConstantTimeCompare([]byte(given), []byte(t)) != 1:
			http.Error(w, "This link is old or incomplete. Open the one that antedeck printed.", http.StatusForbidden)
		case !hasSlash:
			http.Redirect(w, r, prefix+"/", http.StatusTemporaryRedirect)
		default:
			next.ServeHTTP(w, r)
		}
	})
}
