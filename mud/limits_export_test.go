package mud

// TakeHashingTurn stands for a hash that is being computed until finish is
// called. It reports false if no turn is free.
func (s *Server) TakeHashingTurn() (finish func(), ok bool) {
	t := s.hasher.ask(asker{})
	select {
	case <-t.come:
		return func() { s.hasher.leave(t) }, true
	default:
		s.hasher.leave(t)
		return nil, false
	}
}

// WaitingToHash counts the sessions in the queue for a hash.
func (s *Server) WaitingToHash() int {
	s.hasher.mu.Lock()
	defer s.hasher.mu.Unlock()
	return len(s.hasher.waiting)
}

// Paced counts the players whose pace is remembered.
func (s *Server) Paced() int {
	s.paces.mu.Lock()
	defer s.paces.mu.Unlock()
	return len(s.paces.byPlayer)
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
