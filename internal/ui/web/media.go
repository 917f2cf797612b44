package web

import (
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/antedeck/antedeck/internal/game/room"
	"github.com/antedeck/antedeck/internal/picture"
)

// media serves a picture or font that some state has named.
func (s *Server) media(w http.ResponseWriter, r *http.Request) {
	file, found := s.room.Media(r.PathValue("id"))
	if !found {
		http.NotFound(w, r)
		return
	}
	data, contentType, err := forPages(file)
	if err != nil {
		// The cause would name the file, and its name may hold the answer.
		http.Error(w, "This file of the deck cannot be read. `antedeck check` says why.", http.StatusNotFound)
		return
	}
	// Scaling may have used up the request's time, and a picture is slow to reach a far phone.
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(time.Minute))
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Cache-Control", "private, max-age=86400, immutable")
	_, _ = w.Write(data) // The phone has gone, and will ask again.
}

func forPages(file room.Media) (data []byte, contentType string, err error) {
	if !file.IsFont {
		scaled, err := picture.Scaled(file.Digest, file.Bytes, picture.ForScreens)
		if err != nil {
			return nil, "", err
		}
		return scaled.Data, scaled.Type, nil
	}
	data, err = file.Bytes()
	contentType = http.DetectContentType(data)
	if err == nil && !strings.HasPrefix(contentType, "font/") {
		// A font is sent as it is, so a deck must not be able to name any other file as one.
		err = errors.New("it is no font")
	}
	return data, contentType, err
}
