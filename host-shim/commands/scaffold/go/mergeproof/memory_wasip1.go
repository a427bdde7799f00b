package mergeproof

import (
	"sync"
	"unsafe"
)

// The host writes its answers into memory that it gets from cabi_realloc, and a component may not
// call out while that runs. Go's collector reads the clock, which is such a call. So this memory
// lies outside Go's heap, where taking it can start no collection.
var arena struct {
	// A goroutine holds this from its question until it has copied the answer.
	sync.Mutex
	start, next, end uintptr
}

const (
	// alignment is the greatest that any type of the interface needs.
	alignment = 8
	pageSize  = 64 << 10
)

// sbrk grows the memory. Growing it behind the runtime's back would corrupt the heap.
//
//go:linkname sbrk runtime.sbrk
func sbrk(size uintptr) unsafe.Pointer

// The WASI adapter took its memory while the runtime started, and keeps it. So start a new block.
func init() {
	arena.start, arena.next, arena.end = 0, 0, 0
}

//go:wasmexport cabi_realloc
//go:nosplit
func realloc(old unsafe.Pointer, oldSize, _, size uintptr) unsafe.Pointer {
	memory := allocate(size)
	copy(unsafe.Slice((*byte)(memory), size), unsafe.Slice((*byte)(old), oldSize))
	return memory
}

//go:nosplit
func allocate(size uintptr) unsafe.Pointer {
	size = (size + alignment - 1) &^ (alignment - 1)
	if arena.start == 0 || size > arena.end-arena.next {
		// Earlier blocks may still be in use. Doubling bounds what they waste.
		block := max(size, 2*(arena.end-arena.start), pageSize)
		arena.start = uintptr(sbrk(block))
		if arena.start == 0 {
			panic("out of memory")
		}
		arena.next = arena.start
		arena.end = arena.start + block
	}
	address := arena.next
	arena.next += size
	return unsafe.Add(nil, address)
}

// ask calls a host function that writes a W, and copies that into Go's heap as a T.
func ask[W, T any](question func(answer unsafe.Pointer), lift func(W) T) T {
	arena.Lock()
	defer arena.Unlock()
	arena.next = arena.start
	answer := allocate(unsafe.Sizeof(*new(W)))
	growStack()
	question(answer)
	return lift(*(*W)(answer))
}

// growStack makes room for cabi_realloc beforehand, since growing a stack may read the clock too.
//
//go:noinline
func growStack() {
	var room [1024]byte
	keep(&room)
}

//go:noinline
func keep(*[1024]byte) {}
