package browsertest

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/internal/testtool"
)

// WebKit is a window of WebKitGTK, which has Safari's engine, driven by WebDriver on an X server of its own.
// Its methods fail the test when they cannot do their work.
type WebKit struct {
	t       testing.TB
	display string
	// session is the URL that commands go under.
	session string
}

// StartWebKit opens a window of the given size, which closes with the test.
func StartWebKit(t testing.TB, width, height int) *WebKit {
	t.Helper()
	driverPath := testtool.Path(t, "WebKitWebDriver")
	w := &WebKit{t: t, display: startX(t, width, height)}
	port := freePort(t)
	driver := exec.Command(driverPath, fmt.Sprint("--port=", port))
	driver.Env = append(os.Environ(), "DISPLAY="+w.display, "WEBKIT_DISABLE_COMPOSITING_MODE=1", "NO_AT_BRIDGE=1")
	start(t, driver)

	w.session = fmt.Sprint("http://127.0.0.1:", port)
	answers := func() bool { return w.send(http.MethodGet, "/status", nil, nil) == nil }
	require.Eventually(t, answers, patience, 50*time.Millisecond, "starting WebKitWebDriver")
	var created struct{ SessionID string }
	w.post("/session", object{"capabilities": object{}}, &created)
	w.session += "/session/" + created.SessionID
	t.Cleanup(func() { _ = w.send(http.MethodDelete, "", nil, nil) })
	w.post("/window/rect", object{"x": 0, "y": 0, "width": width, "height": height}, nil)
	return w
}

func start(t testing.TB, command *exec.Cmd) {
	t.Helper()
	require.NoError(t, command.Start())
	t.Cleanup(func() {
		_ = command.Process.Signal(os.Interrupt)
		_ = command.Wait()
	})
}

// startX starts Xvfb on a display that it finds free.
func startX(t testing.TB, width, height int) (display string) {
	t.Helper()
	size := fmt.Sprintf("%dx%dx24", width, height)
	server := exec.Command(testtool.Path(t, "Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", size)
	output, err := server.StdoutPipe()
	require.NoError(t, err)
	start(t, server)
	number, err := bufio.NewReader(output).ReadString('\n')
	require.NoError(t, err, "starting Xvfb")
	return ":" + strings.TrimSpace(number)
}

func freePort(t testing.TB) int {
	t.Helper()
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	require.NoError(t, err)
	require.NoError(t, listener.Close())
	return listener.Addr().(*net.TCPAddr).Port
}

type object map[string]any

func (w *WebKit) send(method, path string, body object, value any) error {
	var content bytes.Buffer
	if body != nil {
		if err := json.NewEncoder(&content).Encode(body); err != nil {
			return err
		}
	}
	request, err := http.NewRequest(method, w.session+path, &content)
	if err != nil {
		return err
	}
	response, err := (&http.Client{Timeout: 2 * patience}).Do(request)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	var answer struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: %s", path, answer.Value)
	}
	if value == nil {
		return nil
	}
	return json.Unmarshal(answer.Value, value)
}

func (w *WebKit) post(path string, body object, value any) {
	w.t.Helper()
	require.NoError(w.t, w.send(http.MethodPost, path, body, value))
}

func (w *WebKit) eval(expression string, value any) {
	w.t.Helper()
	w.post("/execute/sync", object{"script": "return " + expression, "args": []any{}}, value)
}

const recordErrors = `(window.scriptErrors = [], console.error = (error) => scriptErrors.push(String(error)),
	addEventListener("error", (event) => scriptErrors.push(event.message)),
	addEventListener("unhandledrejection", (event) => scriptErrors.push(String(event.reason))))`

// Open loads a page, and from then on records its script errors.
func (w *WebKit) Open(url string) {
	w.t.Helper()
	w.post("/url", object{"url": url}, nil)
	w.eval(recordErrors, nil)
}

// ScriptErrors gives the errors that the page has thrown or logged.
func (w *WebKit) ScriptErrors() (messages []string) {
	w.t.Helper()
	w.eval("scriptErrors", &messages)
	return messages
}

// Wait returns once a JavaScript expression is truthy.
func (w *WebKit) Wait(expression string) {
	w.t.Helper()
	deadline := time.Now().Add(patience)
	for time.Now().Before(deadline) {
		var holds bool
		w.eval("Boolean("+expression+")", &holds)
		if holds {
			return
		}
		time.Sleep(25 * time.Millisecond)
	}
	var text string
	w.eval("document.body.innerText", &text)
	w.t.Fatalf("%s never held; the page shows:\n%s", expression, text)
}

// Type waits for an element that takes keys, and sends them. "\r" is Enter.
func (w *WebKit) Type(selector, keys string) {
	w.t.Helper()
	w.Wait(fmt.Sprintf("document.querySelector(%q)?.readOnly === false", selector))
	var element map[string]string
	w.post("/element", object{"using": "css selector", "value": selector}, &element)
	for _, id := range element {
		w.post("/element/"+id+"/value", object{"text": strings.ReplaceAll(keys, "\r", "\ue007")}, nil)
	}
}

// Screenshot is like Page's. It has ImageMagick capture the X server, since the driver's own command hangs.
func (w *WebKit) Screenshot(name string) {
	w.t.Helper()
	folder := os.Getenv("ANTEDECK_SCREENSHOTS")
	if folder == "" {
		return
	}
	require.NoError(w.t, os.MkdirAll(folder, 0o750))
	w.Wait(`document.getAnimations().every((animation) => animation.effect.getTiming().iterations > 1)`)
	capture := exec.Command("import", "-display", w.display, "-window", "root", filepath.Join(folder, name+".png"))
	require.NoError(w.t, capture.Run())
}
