package tabletop

import (
	"bytes"
	"encoding/json"
	"strconv"
)

type savedObject struct {
	// Note comes first, so that Marked finds it.
	Note         string
	SaveName     string
	ObjectStates []object
}

type object struct {
	Name             string
	Nickname         string `json:",omitempty"`
	Transform        transform
	HideWhenFaceDown bool
	CardID           int                   `json:",omitempty"`
	DeckIDs          []int                 `json:",omitempty"`
	CustomDeck       map[string]customDeck `json:",omitempty"`
	ContainedObjects []object              `json:",omitempty"`
}

type transform struct {
	PosX   float64 `json:"posX"`
	PosY   float64 `json:"posY"`
	PosZ   float64 `json:"posZ"`
	RotX   float64 `json:"rotX"`
	RotY   float64 `json:"rotY"`
	RotZ   float64 `json:"rotZ"`
	ScaleX float64 `json:"scaleX"`
	ScaleY float64 `json:"scaleY"`
	ScaleZ float64 `json:"scaleZ"`
}

type customDeck struct {
	FaceURL, BackURL         string
	NumWidth, NumHeight      int
	BackIsHidden, UniqueBack bool
}

const note = "Made by antedeck"

// Marked reports whether head is the start of a saved object from this package.
func Marked(head []byte) bool {
	return bytes.HasPrefix(head, []byte("{\n  \"Note\": \""+note+"\","))
}

// SavedObject gives the JSON for the piles, side by side. urls has the address of each image.
func (d *Deck) SavedObject(name string, urls []string) ([]byte, error) {
	saved := savedObject{Note: note, SaveName: name}
	for n, pile := range d.piles {
		if len(pile.Leaves) > 0 {
			saved.ObjectStates = append(saved.ObjectStates, d.object(n, len(saved.ObjectStates), urls))
		}
	}
	file, err := json.MarshalIndent(saved, "", "  ")
	return append(file, '\n'), err
}

// object puts the nth pile at a place, counted from the left.
func (d *Deck) object(n, place int, urls []string) object {
	const spacing = 3
	pile := d.piles[n]
	pose := transform{PosX: spacing * float64(place), PosY: 1, RotY: 180, ScaleX: 1, ScaleY: 1, ScaleZ: 1}
	if pile.FaceDown {
		pose.RotZ = 180
	}
	stack := object{Name: "DeckCustom", Nickname: pile.Name, Transform: pose, HideWhenFaceDown: true}
	stack.CustomDeck = map[string]customDeck{}
	for i, s := range d.sheets {
		if s.pile != n {
			continue
		}
		stack.CustomDeck[strconv.Itoa(i+1)] = customDeck{
			FaceURL: urls[2*i], BackURL: urls[2*i+1], NumWidth: s.grid.X, NumHeight: s.grid.Y, UniqueBack: true,
		}
		for slot := range s.leaves {
			card := object{Name: "Card", CardID: 100*(i+1) + slot, Transform: pose, HideWhenFaceDown: true}
			stack.DeckIDs = append(stack.DeckIDs, card.CardID)
			stack.ContainedObjects = append(stack.ContainedObjects, card)
		}
	}
	for i, nickname := range pile.Nicknames {
		stack.ContainedObjects[i].Nickname = nickname
	}
	if len(pile.Leaves) > 1 {
		return stack
	}
	// A deck of one card does not show.
	card := stack.ContainedObjects[0]
	card.CustomDeck = stack.CustomDeck
	return card
}
