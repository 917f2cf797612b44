package web

import (
	"fmt"
	"io"
	"net/netip"
	"strings"

	"github.com/antedeck/antedeck/internal/game/room"
	"github.com/antedeck/antedeck/internal/printable"
	"github.com/antedeck/antedeck/internal/ui/lan"
	"github.com/antedeck/antedeck/play"
)

// Welcome prints the links to out, and to notes what else the host should know.
func (s *Server) Welcome(out, notes io.Writer) {
	state := s.room.State(room.Keys{Host: s.room.HostToken()})
	if printable.WantsColour(out) {
		lan.PrintQR(out, state.URL)
	}
	fmt.Fprintf(out, "Players join at  %s\n", state.URL)
	// Browsers let only a page on this computer's own address keep the screen awake.
	fmt.Fprintf(out, "Big screen       %s/screen\n", lan.OwnURL(s.bound))
	fmt.Fprintf(out, "Host's page      %s\n", s.HostLink())

	fmt.Fprintln(notes, "\nOpen the host's page to start a game, and keep that link to yourself.")
	if state.URL != lan.OwnURL(s.bound) {
		fmt.Fprintf(notes, "On a TV or another computer, the big screen is at %s/screen\n", state.URL)
	}
	for _, note := range s.room.Notes() {
		fmt.Fprintln(notes, note)
	}
	switch game := state.Game; {
	case game != nil && game.Phase != play.Over:
		fmt.Fprintf(notes, "Game %d goes on from round %d, paused. To start afresh instead, use --new.\n", game.ID, game.Round)
	case len(state.People) > 0:
		fmt.Fprintf(notes, "The table has kept its %s. To start afresh instead, use --new.\n", printable.Count(len(state.People), "player"))
	}
	switch shown, err := netip.ParseAddrPort(strings.TrimPrefix(state.URL, "http://")); {
	case s.bound.Addr().IsLoopback() && err == nil && shown.Addr().IsLoopback():
		fmt.Fprintln(notes, "Only this computer can reach that address. For phones, leave out --addr.")
	case err == nil && shown.Addr().IsLoopback():
		fmt.Fprintln(notes, "This computer is on no network, so phones cannot reach it yet. Join their Wi-Fi; the big screen will follow.")
	case len(state.Host.URLs) > 1:
		fmt.Fprintln(notes, "Phones must be on the same Wi-Fi. If they cannot connect, choose another address on the host's page.")
	default:
		fmt.Fprintln(notes, "Phones must be on the same Wi-Fi.")
	}
	if obstacle := lan.Obstacle(); obstacle != "" {
		fmt.Fprintln(notes, obstacle)
	}
	fmt.Fprintln(notes, "Ctrl-C stops the server; the game is saved as it goes.")
}
