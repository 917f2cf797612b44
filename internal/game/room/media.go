package room

import (
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"sync"
	"sync/atomic"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/internal/picture"
)

// MediaPath starts the URL of each picture and font.
const MediaPath = "/media/"

// Media is a file that some viewer has been shown.
type Media struct {
	*deck.Asset
	IsFont bool
}

// media gives each file an id that tells nothing and cannot be guessed. An img
// element sends no token, so knowing the id is what lets a page fetch the file.
type media struct {
	byID sync.Map
	// prepared is the picture that was last made ready.
	prepared atomic.Pointer[deck.Asset]
}

// urlOf gives "" for no file. One picture has another URL for each use, so that no card gives away the next.
func (r *Room) urlOf(file Media, use string) string {
	if file.Asset == nil || file.Digest == "" {
		return ""
	}
	mac := hmac.New(sha256.New, []byte(r.run))
	fmt.Fprintln(mac, use, file.Digest)
	id := fmt.Sprintf("%x", mac.Sum(nil)[:16])
	r.media.byID.Store(id, file)
	return MediaPath + id
}

// Media finds the file for the last part of a URL in some State.
func (r *Room) Media(id string) (Media, bool) {
	stored, _ := r.media.byID.Load(id)
	file, found := stored.(Media)
	return file, found
}

// prepare scales the next card's picture, so that it shows as soon as its prompt does.
func (m *media) prepare(t *table.Table, dealt int) {
	image := t.Image(dealt + 1)
	if image == nil || m.prepared.Swap(image) == image {
		return
	}
	// A fault is reported when a page asks for the picture.
	go func() { _, _ = picture.Scaled(image.Digest, image.Bytes, picture.ForScreens) }()
}
