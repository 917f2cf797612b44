package web

import (
	"fmt"
	"io"
	"net/netip"
	"strings"

	"github.com/skip2/go-qrcode"

	"github.com/antedeck/antedeck/internal/game/room"
	"github.com/antedeck/antedeck/internal/printable"
	"github.com/antedeck/antedeck/internal/ui/lan"
	"github.com/antedeck/antedeck/play"
)

// Welcome prints the links to out, and to notes what else the host should know.
func (s *Server) Welcome(out, notes io.Writer) {
	token := s.room.HostToken()
	state := s.room.State(room.Keys{Host: token})
	if printable.WantsColour(out) {
		printQR(out, state.URL)
	}
	fmt.Fprintf(out, "Players join at  %s\n", state.URL)
	fmt.Fprintf(out, "Big screen       %s/screen\n", state.URL)
	fmt.Fprintf(out, "Host's page      %s/host#%s\n", lan.OwnURL(s.bound), token)

	fmt.Fprintln(notes, "\nOpen the host's page to start a game, and keep that link to yourself.")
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
	fmt.Fprintln(notes, "Ctrl-C stops the server; the game is saved as it goes.")
}

// printQR sets both colours, because a code in a light theme's own would be a negative.
func printQR(out io.Writer, url string) {
	code, err := qrcode.New(url, qrcode.Low)
	if err != nil {
		return
	}
	for line := range strings.Lines(code.ToSmallString(false)) {
		fmt.Fprintf(out, "\x1b[97;40m%s\x1b[0m\n", strings.TrimSuffix(line, "\n"))
	}
}
