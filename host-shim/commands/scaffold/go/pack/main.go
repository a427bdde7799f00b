// Pack joins the data segments of a WebAssembly module, in place.
//
// Go's linker makes tens of thousands of them, to leave out runs of zeros. mergeproof compiles code
// for each at the start of every run, which takes three times as long as compiling the check.
package main

import (
	"bytes"
	"encoding/binary"
	"log"
	"os"
)

const (
	headerSize  = 8
	dataSection = 11
	// A segment starts with a flag and i32.const, and its offset ends with end.
	segmentStart = "\x00\x41"
	offsetEnd    = "\x0b"
)

func main() {
	path := os.Args[1]
	module, err := os.ReadFile(path)
	if err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile(path, pack(bytes.NewBuffer(module)), 0o644); err != nil {
		log.Fatal(err)
	}
}

func pack(module *bytes.Buffer) []byte {
	packed := bytes.Clone(module.Next(headerSize))
	for module.Len() > 0 {
		id := module.Next(1)[0]
		section := module.Next(readNumber(module))
		if id == dataSection {
			section = joinSegments(bytes.NewBuffer(section))
		}
		packed = appendSized(append(packed, id), section)
	}
	return packed
}

func joinSegments(section *bytes.Buffer) []byte {
	var memory []byte
	for range readNumber(section) {
		expect(section, segmentStart)
		offset := readNumber(section)
		expect(section, offsetEnd)
		content := section.Next(readNumber(section))
		if missing := offset + len(content) - len(memory); missing > 0 {
			memory = append(memory, make([]byte, missing)...)
		}
		copy(memory[offset:], content)
	}
	const oneSegmentAtZero = "\x01" + segmentStart + "\x00" + offsetEnd
	return appendSized([]byte(oneSegmentAtZero), memory)
}

func expect(section *bytes.Buffer, want string) {
	if string(section.Next(len(want))) != want {
		log.Fatal("a data segment is not as Go's linker writes it; take this step out of the Makefile")
	}
}

func readNumber(buffer *bytes.Buffer) int {
	number, err := binary.ReadUvarint(buffer)
	if err != nil {
		log.Fatal(err)
	}
	return int(number)
}

func appendSized(output, content []byte) []byte {
	output = binary.AppendUvarint(output, uint64(len(content)))
	return append(output, content...)
}
