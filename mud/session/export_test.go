package session

// TakeHashingTurn stands for a hash that is being computed until finish is
// called. It reports false if no turn is free.
func (h *Host) TakeHashingTurn() (finish func(), ok bool) {
	t := h.hasher.ask(asker{})
	select {
	case <-t.come:
		return func() { h.hasher.leave(t) }, true
	default:
		h.hasher.leave(t)
		return nil, false
	}
}

// WaitingToHash counts the sessions in the queue for a hash.
func (h *Host) WaitingToHash() int { return h.hasher.queued() }

// Paced counts the players whose pace is remembered.
func (h *Host) Paced() int {
	h.paces.mu.Lock()
	defer h.paces.mu.Unlock()
	return len(h.paces.byPlayer)
}
