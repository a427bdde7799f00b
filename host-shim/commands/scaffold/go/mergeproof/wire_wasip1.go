package mergeproof

import (
	"strings"
	"unsafe"
)

// The component model lays out a record as Go lays out a struct. So each type whose name starts
// with "wire" has the fields of its type in wit/check.wit, in their order.

type wireList[T any] struct {
	address, length uint32
}

type wireString = wireList[byte]

type wireOption[T any] struct {
	isSome bool
	value  T
}

// wireResult is a result<list<T>, string>. On an error, the list is the message's bytes.
type wireResult[T any] struct {
	isErr bool
	list  wireList[T]
}

// wireStep keeps an index where a key has its address.
type wireStep struct {
	isIndex bool
	key     wireString
}

type wirePath = wireList[wireStep]

func (l wireList[T]) items() []T {
	return unsafe.Slice((*T)(unsafe.Add(nil, l.address)), l.length)
}

func liftList[W, T any](list wireList[W], lift func(W) T) []T {
	lifted := make([]T, list.length)
	for position, item := range list.items() {
		lifted[position] = lift(item)
	}
	return lifted
}

// askList is ask for a host function that gives a list.
func askList[W, T any](question func(answer unsafe.Pointer), lift func(W) T) []T {
	return ask(question, func(list wireList[W]) []T { return liftList(list, lift) })
}

func liftString(text wireString) string {
	return string(text.items())
}

func liftOptionalString(text wireOption[wireString]) string {
	if !text.isSome {
		return ""
	}
	return liftString(text.value)
}

func liftStep(step wireStep) any {
	if step.isIndex {
		return int(step.key.address)
	}
	return liftString(step.key)
}

func liftPath(path wirePath) Path {
	return liftList(path, liftStep)
}

func liftPaths(paths wireList[wirePath]) []Path {
	return liftList(paths, liftPath)
}

func newList[W any](length int) wireList[W] {
	memory := allocate(uintptr(length) * unsafe.Sizeof(*new(W)))
	return wireList[W]{uint32(uintptr(memory)), uint32(length)}
}

func lowerList[T, W any](items []T, lower func(T) W) wireList[W] {
	list := newList[W](len(items))
	for position, item := range items {
		list.items()[position] = lower(item)
	}
	return list
}

func lowerString(text string) wireString {
	// The host refuses anything but UTF-8, and a slice of a Go string need not be.
	text = strings.ToValidUTF8(text, "\uFFFD")
	list := newList[byte](len(text))
	copy(list.items(), text)
	return list
}

// lowerResult puts the result of an export where the host can read it.
func lowerResult[W any](result W) unsafe.Pointer {
	list := newList[W](1)
	list.items()[0] = result
	return unsafe.Pointer(&list.items()[0])
}
