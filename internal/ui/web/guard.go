package web

import (
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/internal/game/room"
	"github.com/antedeck/antedeck/internal/ui/guard"
	"github.com/antedeck/antedeck/internal/ui/lan"
)

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; " +
	"connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

// guard sets the headers that confine the pages, and refuses a request that
// is addressed to another's name, as after DNS rebinding.
func (s *Server) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		guard.Confine(w.Header(), contentPolicy)
		name := lan.HostName(r.Host)
		if _, notAnAddress := netip.ParseAddr(name); notAnAddress != nil && !slices.Contains(s.names, name) {
			http.Error(w, "antedeck does not answer to this name. Use the address on the big screen, "+
				"or start it with --advertise and this name.", http.StatusMisdirectedRequest)
			return
		}
		next.ServeHTTP(w, r)
	})
}

// checkOrigin refuses what a page of another site asks for. Over plain HTTP
// browsers leave out Sec-Fetch-Site, but they send Origin with every POST.
func checkOrigin(r *http.Request) error {
	ours := slices.Contains([]string{"", "same-origin", "none"}, r.Header.Get("Sec-Fetch-Site"))
	if origin := r.Header.Get("Origin"); origin != "" {
		from, err := url.Parse(origin)
		ours = ours && err == nil && strings.EqualFold(from.Host, r.Host)
	}
	if !ours {
		return room.Refusal{Code: "other-site", Text: "other sites cannot use this table"}
	}
	return nil
}
