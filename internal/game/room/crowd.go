package room

import "slices"

// crowdSize is how many must join from one address before the host is told.
const crowdSize = 10

// Crowd is many people who joined from one address. It may be a whole pub behind a
// router, or one person's prank, and only the host can tell which.
type Crowd struct {
	// Name is that of its latest joiner.
	Name  string `json:"name"`
	Count int    `json:"count"`
}

func (s *saved) crowds() (crowds []Crowd) {
	counts := map[string]int{}
	for _, m := range s.Members {
		if m.From != "" && m.Phone != "" {
			counts[m.From]++
		}
	}
	for _, m := range slices.Backward(s.Members) {
		if counts[m.From] >= crowdSize {
			crowds = append(crowds, Crowd{m.Name, counts[m.From]})
			delete(counts, m.From)
		}
	}
	return crowds
}

// removable names the phones that fit, but for a host's and the last one of a seat in play.
func (s *saved) removable(now *evening, fits func(member) bool) (names []string) {
	atSeat := map[string]int{}
	for _, m := range s.Members {
		atSeat[m.Seat]++
	}
	isPlaying := now.isPlaying()
	for _, m := range slices.Backward(s.Members) {
		holdsSeat := isPlaying && m.Seat != "" && atSeat[m.Seat] == 1
		if m.Phone != "" && !m.Host && !holdsSeat && fits(m) {
			names = append(names, m.Name)
			atSeat[m.Seat]--
		}
	}
	return names
}

func (r *Room) offline(now *evening, s *saved) []string {
	online := r.online()
	return s.removable(now, func(m member) bool { return !online[m.Name] })
}
