package web

import (
	"embed"
	"encoding/json"
	"net/http"

	"github.com/antedeck/antedeck/internal/game/room"
	"github.com/antedeck/antedeck/internal/locale"
	"github.com/antedeck/antedeck/internal/ui/common"
	"github.com/antedeck/antedeck/internal/ui/lan"
)

//go:embed assets messages
var assets embed.FS

// pageMessages are what the pages say themselves. The story and refusals come in words from the server.
var pageMessages = locale.NewCatalog(assets)

func (s *Server) routePages(mux *http.ServeMux) {
	mux.Handle("GET /{$}", servePage("assets/phone.html"))
	mux.Handle("GET /host", servePage("assets/phone.html"))
	mux.Handle("GET /screen", servePage("assets/screen.html"))
	mux.Handle("GET /assets/", common.Handler("/", assets))
	mux.Handle("GET /common/files/", common.Handler("/common/files/", common.Files))
	mux.HandleFunc("GET /assets/messages/{language}", serveMessages)
	mux.Handle("GET /assets/qr.png", s.api(s.qr))
}

func servePage(name string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		common.ServeFile(w, r, assets, name)
	}
}

func serveMessages(w http.ResponseWriter, r *http.Request) {
	content, _ := json.Marshal(pageMessages.In(r.PathValue("language"))) // It holds only text.
	common.Serve(w, r, "messages.json", content)
}

func (s *Server) qr(w http.ResponseWriter, _ *http.Request, _ room.Keys) error {
	lan.ServeQR(w, s.room.State(room.Keys{}).URL)
	return nil
}
