package room

import (
	"crypto/rand"
	"slices"

	"github.com/antedeck/antedeck/internal/game/table"
)

const (
	maxClaims  = 50
	codeLength = 4
)

// claim is a phone that has asked for a member's place.
type claim struct {
	Claim
	Phone string `json:"phone"`
	From  string `json:"from,omitempty"`
}

// Claim is a request to move a seat. The asking phone shows the Code, so that
// the host can tell it from another that asks for the same seat.
type Claim struct {
	Name string `json:"name"`
	Code string `json:"code"`
}

func (s *saved) addClaim(j Joiner, phone string) error {
	owner := firstLike(j.Name, s.names(anyone))
	if owner == "" {
		return say("nobody-called")
	}
	code := rand.Text()[:codeLength]
	for s.claim(code) != nil {
		code = rand.Text()[:codeLength]
	}
	s.Claims = append(s.Claims, claim{Claim{owner, code}, phone, j.From})
	if len(s.Claims) > maxClaims {
		s.dropCommonestClaim()
	}
	return nil
}

// dropCommonestClaim takes the oldest request of the address that has made the most, for the
// name that it has asked for most. So a flood pushes out its own requests, and nobody else's.
func (s *saved) dropCommonestClaim() {
	fromAddress, forName := map[string]int{}, map[[2]string]int{}
	for _, c := range s.Claims {
		fromAddress[c.From]++
		forName[[2]string{c.From, c.Name}]++
	}
	commonness := func(c claim) []int { return []int{fromAddress[c.From], forName[[2]string{c.From, c.Name}]} }
	commonest := slices.MaxFunc(s.Claims, func(a, b claim) int { return slices.Compare(commonness(a), commonness(b)) })
	s.dropClaim(commonest.Code)
}

func (s *saved) claim(code string) *claim {
	return find(s.Claims, func(c claim) bool { return c.Code == code })
}

func (s *saved) answerClaim(code string, allow bool) error {
	asked := s.claim(code)
	switch {
	case asked == nil:
		return table.ErrStale
	case allow:
		// Being a host was granted to the old phone, so it does not move with the seat.
		owner := s.member(asked.Name)
		owner.Phone, owner.From, owner.Host = asked.Phone, asked.From, false
		s.dropClaims(owner.Name)
	default:
		s.dropClaim(code)
	}
	return nil
}

func (s *saved) dropClaim(code string) {
	s.Claims = slices.DeleteFunc(s.Claims, func(c claim) bool { return c.Code == code })
}

func (s *saved) dropClaims(names ...string) {
	s.Claims = slices.DeleteFunc(s.Claims, func(c claim) bool { return slices.Contains(names, c.Name) })
}
