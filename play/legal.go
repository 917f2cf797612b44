package play

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// untimely is a refusal that is best explained by listing what is allowed instead.
type untimely string

func (u untimely) Error() string { return string(u) }

// Legal lists the moves of the viewer's seat, then those of the host.
func (g *Game) Legal(viewer Viewer) []Option {
	var options []Option
	if own := g.seatOf(viewer.Seat); own != nobody {
		options = g.legal(own)
	}
	if viewer.Host {
		options = append(options, g.legalForHost()...)
	}
	return options
}

func (g *Game) legal(by int) []Option {
	return g.keepLegal(g.seats[by].Name, g.round.candidates(by))
}

func (g *Game) legalForHost() []Option {
	everyone := func() []string { return g.names(anyone) }
	return g.keepLegal("", []Option{
		{Do: TimeUp}, {Do: Settle}, {Do: Overrule, Players: everyone()}, {Do: Void},
		{Do: Absent, Players: everyone()}, {Do: Back, Players: everyone()}, {Do: Remove, Players: everyone()},
	})
}

// keepLegal tries the simplest move of each option, for each player that it may name.
func (g *Game) keepLegal(by string, options []Option) []Option {
	legal := options[:0]
	for _, option := range options {
		refused := func(player string) bool {
			_, err := g.plan(Move{By: by, Do: option.Do, Amount: option.Min, Player: player, Value: "0", Entry: 1})
			return err != nil && !errors.Is(err, errSameVerdict)
		}
		if option.Players != nil {
			if option.Players = slices.DeleteFunc(option.Players, refused); len(option.Players) > 0 {
				legal = append(legal, option)
			}
		} else if !refused("") {
			legal = append(legal, option)
		}
	}
	return legal
}

func (g *Game) withAllowed(refusal error) error {
	if _, wantsList := errors.AsType[untimely](refusal); !wantsList {
		return refusal
	}
	var allowed []string
	for i := range g.seats {
		var options []string
		for _, option := range g.legal(i) {
			// Anyone may read a refusal, and only a seat with a side bet can withdraw one.
			if option.Do != Withdraw {
				options = append(options, option.String())
			}
		}
		if len(options) > 0 {
			allowed = append(allowed, g.seats[i].Name+" may "+joinWords(options, "or"))
		}
	}
	switch {
	case g.phase.Timed():
		allowed = append(allowed, "time-up ends the phase")
	case g.phase == Revealing:
		allowed = append(allowed, "settle ends the round")
	}
	return fmt.Errorf("%w; %s", refusal, strings.Join(allowed, "; "))
}
