package telnet

import (
	"bytes"
	"compress/flate"
	"hash"
	"hash/adler32"
	"sync"
)

// deflaters are shared, as each costs over 700 KiB. A write is compressed by
// itself and flushed, and such pieces join up into one valid stream.
var deflaters = sync.Pool{New: func() any {
	deflater, _ := flate.NewWriter(nil, flate.BestSpeed) // fails only for a bad level
	return deflater
}}

// zlibStream is MCCP2's side of one connection.
type zlibStream struct{ checksum hash.Hash32 }

// startCompression appends the mark after which all is compressed.
func startCompression(out []byte) ([]byte, *zlibStream) {
	const zlibHeader = "\x78\x01"
	return append(appendSubnegotiation(out, optionMCCP2, nil), zlibHeader...), &zlibStream{adler32.New()}
}

// compress returns plain as the next piece of the stream, in plain's memory.
func (z *zlibStream) compress(plain []byte) []byte {
	if len(plain) == 0 {
		return plain
	}
	deflater, _ := deflaters.Get().(*flate.Writer)
	defer deflaters.Put(deflater)
	packed := bytes.NewBuffer(plain[len(plain):])
	deflater.Reset(packed)
	// Nothing here can fail, as all of it is in memory.
	_, _ = z.checksum.Write(plain)
	_, _ = deflater.Write(plain)
	_ = deflater.Flush()
	return append(plain[:0], packed.Bytes()...)
}

// end appends the stream's last block, after which all is plain again.
func (z *zlibStream) end(out []byte) []byte {
	const emptyLastBlock = "\x01\x00\x00\xff\xff"
	return z.checksum.Sum(append(out, emptyLastBlock...))
}
