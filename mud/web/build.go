package web

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"

	"barnmud/mud/studio"
	"barnmud/world/limit"
	"barnmud/world/record"
)

// tokenHeader is not Authorization, which a proxy may want for a password of its own. No
// other site's page can send it, as nothing here answers a preflight.
const tokenHeader = "X-Barnmud-Token" //nolint:gosec // the name of a header

func (t *Transport) serveBuild(w http.ResponseWriter, _ *http.Request) {
	writePage(w, http.StatusOK, "build.html", t.masthead())
}

func (t *Transport) routeBuilding(routes *http.ServeMux) {
	routes.HandleFunc("GET /build", t.serveBuild)
	routes.HandleFunc("POST /build/decode", forAuthor(t, authorRequest.decode))
	routes.HandleFunc("GET /build/works", forAuthor(t, authorRequest.list))
	routes.HandleFunc("GET /build/works/{name}", forAuthor(t, authorRequest.open))
	routes.HandleFunc("PUT /build/works/{name}", forAuthor(t, authorRequest.save))
	routes.HandleFunc("DELETE /build/works/{name}", forAuthor(t, authorRequest.delete))
	routes.HandleFunc("POST /build/works/{name}/undo", forAuthor(t, authorRequest.undo))
	routes.HandleFunc("POST /build/works/{name}/redo", forAuthor(t, authorRequest.redo))
	routes.HandleFunc("POST /build/works/{name}/check", forAuthor(t, authorRequest.check))
	routes.HandleFunc("POST /build/works/{name}/publish", forAuthor(t, authorRequest.publish))
	routes.HandleFunc("POST /build/works/{name}/unpublish", forAuthor(t, authorRequest.unpublish))
}

// authorRequest is a request of an author who is signed in.
type authorRequest struct {
	*http.Request
	studio *studio.Studio
	author record.PlayerRef
	// name is that of the adventure, where the route has one.
	name string
}

// trouble is the body of every refusal.
type trouble struct {
	status   int
	Sentence string `json:"error"`
	// A conflict has the saved draft, and the text that would have replaced it.
	Theirs *draftView `json:"theirs,omitempty"`
	Mine   string     `json:"mine,omitempty"`
}

func (t trouble) Error() string { return t.Sentence }

type reply interface {
	struct{} | trouble | textView | shelfView | draftView | verdictView | outcomeView
}

// forAuthor holds a request to the socket's rules for origins and addresses, and reads
// nothing of its body until it is known whose it is.
func forAuthor[Reply reply](t *Transport, serve func(authorRequest) (Reply, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		visitor, release, ok := t.admit(w, r)
		if !ok {
			return
		}
		defer release()
		author, err := t.Host.SignedIn(r.Header.Get(tokenHeader), visitor.Address)
		if refusal := studio.Refusal(""); errors.As(err, &refusal) {
			err = trouble{status: http.StatusUnauthorized, Sentence: refusal.Error()}
		}
		var answer Reply
		if err == nil {
			// A file may be slow to come, and a check may wait its turn.
			deadline, connection := time.Now().Add(limit.Upload), http.NewResponseController(w)
			_, _ = connection.SetReadDeadline(deadline), connection.SetWriteDeadline(deadline.Add(limit.Handshake)) // a failure leaves the usual ones
			ctx, cancel := context.WithDeadline(r.Context(), deadline)
			defer cancel()
			answer, err = serve(authorRequest{r.WithContext(ctx), t.Host.Studio, author, r.PathValue("name")})
		}
		if err != nil {
			refusal := t.troubleOf(err)
			writeJSON(w, refusal.status, refusal)
			return
		}
		writeJSON(w, http.StatusOK, answer)
	}
}

func (t *Transport) troubleOf(err error) (known trouble) {
	var refusal studio.Refusal
	var busy studio.Busy
	status := http.StatusUnprocessableEntity
	switch {
	case errors.As(err, &known):
		return known
	case errors.As(err, &busy), errors.Is(err, studio.ErrTooFast):
		status = http.StatusTooManyRequests
	case errors.Is(err, studio.ErrNoSuchWork):
		status = http.StatusNotFound
	case errors.Is(err, studio.ErrConflict):
		status = http.StatusConflict
	case errors.Is(err, context.Canceled), errors.Is(err, context.DeadlineExceeded):
		return trouble{status: http.StatusServiceUnavailable, Sentence: "The server is busy. Try again in a minute."}
	case !errors.As(err, &refusal):
		t.buildWarnings.Do(func() { t.Host.Log().Error("cannot serve an author", "cause", err) })
		return trouble{status: http.StatusInternalServerError, Sentence: "The server could not do that."}
	}
	return trouble{status: status, Sentence: err.Error()}
}

func writeJSON[Reply reply](w http.ResponseWriter, status int, answer Reply) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(answer) // fails only if the reader has gone
}

var errTooLarge = trouble{
	status:   http.StatusRequestEntityTooLarge,
	Sentence: fmt.Sprintf("An adventure may be no larger than %s, which is the limit.", limit.SpellBytes(limit.WorkBytes)),
}

func (r authorRequest) readBody(most int64) ([]byte, error) {
	if r.ContentLength > most {
		return nil, errTooLarge
	}
	body, err := io.ReadAll(io.LimitReader(r.Body, most+1))
	switch {
	case err != nil:
		return nil, trouble{status: http.StatusRequestTimeout, Sentence: "The request did not arrive whole."}
	case int64(len(body)) > most:
		return nil, errTooLarge
	}
	return body, nil
}

func (r authorRequest) readChange() (c change, err error) {
	body, err := r.readBody(limit.ChangeBytes)
	switch {
	case err != nil:
		return c, err
	case json.Unmarshal(body, &c) != nil, c.Base < 0, len(c.Ops) > limit.ChangeOps:
		return c, trouble{status: http.StatusBadRequest, Sentence: "The request makes no sense. Reload the page."}
	case len(c.Text) > limit.WorkBytes:
		return c, errTooLarge
	}
	return c, nil
}
