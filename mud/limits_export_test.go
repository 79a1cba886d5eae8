package mud

// TakeHashingTurn stands for a hash that is being computed until finish is
// called. It reports false if no turn is free.
func (s *Server) TakeHashingTurn() (finish func(), ok bool) {
	select {
	case s.hasher.turns <- struct{}{}:
		return func() { <-s.hasher.turns }, true
	default:
		return nil, false
	}
}

// LongestQueue is the most bytes that wait for any one listener.
func (s *Server) LongestQueue() (bytes int) {
	s.sessions.mu.Lock()
	defer s.sessions.mu.Unlock()
	for o := range s.sessions.outboxes {
		o.mu.Lock()
		bytes = max(bytes, o.bytes)
		o.mu.Unlock()
	}
	return bytes
}

// IgnoreDescriptorLimit is for connections in memory, which use no descriptors.
func (s *Server) IgnoreDescriptorLimit() {
	s.seats.mu.Lock()
	defer s.seats.mu.Unlock()
	s.seats.affordable = 0
}
