package telnet

// Probe sends the command that does nothing. A client that has hung up looks
// like one that has only ended its input, until a write to it fails.
func (c *conn) Probe() error {
	const noOperation = 0xF1
	return c.send(func(out []byte) []byte { return append(out, iac, noOperation) })
}
