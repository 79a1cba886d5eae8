package web

import (
	"context"
	"crypto/rand"
	"sync"
	"time"

	"github.com/coder/websocket"

	"barnmud/mud/session"
	"barnmud/world/limit"
)

// stays finds a page's stay by its id, which is as secret as a token.
type stays struct {
	mu    sync.Mutex
	live  map[string]*stay
	ended map[string]ending
	// byToken has the latest live stay that each token began.
	byToken map[string]*stay
}

// ending is what is kept of a stay, for a page that did not see its end.
type ending struct {
	lost
	// farewell is the reason and the close, unless the page was simply away too long.
	farewell []event
}

// stayFor attaches a socket to the stay that its hello names, or else to a new
// one. It returns nil if the page must not come back by itself.
func (t *Transport) stayFor(sock *socket, hello request, visitor session.Visitor) *stay {
	if hello.Stay != nil && *hello.Stay != "" {
		st, end := t.stays.resume(sock, hello)
		if st != nil {
			return st
		}
		sock.send(append([]event{{Lost: &end.lost}}, end.farewell...)...)
		if end.farewell != nil {
			_ = sock.ws.Close(websocket.StatusNormalClosure, "")
			return nil
		}
	}
	visitor.Token, visitor.Yields, visitor.Forms = *hello.Hello, hello.Yields, hello.Stay != nil
	st := &stay{
		transport: t, id: rand.Text(), visitor: visitor, session: t.Host.NewSession(visitor), resumable: hello.Stay != nil,
		lines: make(chan typedLine, limit.UnansweredLines), acknowledged: make(chan struct{}, 1),
		finished: make(chan struct{}), exchange: exchange{scene: 1},
	}
	st.aborted, st.abort = context.WithCancel(context.Background())
	if earlier := t.stays.add(st); earlier != nil {
		earlier.endIfUnseen()
	}
	st.attach(sock, 0)
	go func() {
		// Play does not call finish if the server has stopped.
		finish := sync.OnceFunc(st.finish)
		defer finish()
		st.session.Play(st, finish)
	}()
	return st
}

// endIfUnseen ends a stay whose page never learnt its id. The page has tried
// again, and must not be told that it is playing somewhere else.
func (st *stay) endIfUnseen() {
	st.mu.Lock()
	unseen := st.seen == 0
	st.mu.Unlock()
	if unseen {
		st.Abort()
		<-st.finished
	}
}

// add returns the stay that the same token began before, if there is one.
func (all *stays) add(st *stay) (earlier *stay) {
	all.mu.Lock()
	defer all.mu.Unlock()
	if all.live == nil {
		all.live, all.ended, all.byToken = map[string]*stay{}, map[string]ending{}, map[string]*stay{}
	}
	all.live[st.id] = st
	if token := st.visitor.Token; token != "" && st.resumable {
		earlier, all.byToken[token] = all.byToken[token], st
	}
	return earlier
}

// resume returns the stay that sock now serves, or else how it ended.
func (all *stays) resume(sock *socket, hello request) (*stay, ending) {
	all.mu.Lock()
	st := all.live[*hello.Stay]
	all.mu.Unlock()
	if st != nil {
		if hello.Seen != nil && st.attach(sock, *hello.Seen) {
			return st, ending{}
		}
		if st.isAborted() {
			<-st.finished
		}
	}
	all.mu.Lock()
	defer all.mu.Unlock()
	return nil, all.ended[*hello.Stay]
}

// end is called on the stay's own goroutine.
func (all *stays) end(st *stay) {
	all.mu.Lock()
	defer all.mu.Unlock()
	if all.byToken[st.visitor.Token] == st {
		delete(all.byToken, st.visitor.Token)
	}
	id := st.id
	if delete(all.live, id); !st.resumable || !st.entered || len(all.ended) >= limit.Connections {
		return
	}
	end := ending{lost: lost{Known: true, Done: st.done, Taken: st.taken}}
	if st.closed.Close != nil {
		end.farewell = []event{st.lastLine, st.closed}
	}
	all.ended[id] = end
	time.AfterFunc(limit.EndRemembered, func() {
		all.mu.Lock()
		defer all.mu.Unlock()
		delete(all.ended, id)
	})
}
