package mergeproof

import (
	"errors"
	"unsafe"
)

// host is the evidence of a real run. Its methods for plans have a file of their own.
type host struct{}

type wireObject struct {
	id                                uint32
	apiVersion, kind, namespace, name wireString
}

type wireDocument struct {
	label, text wireString
	values      wireResult[wireString]
}

type wireSpan struct {
	line, start, end uint32
}

type wireDocumentMasks struct {
	text   wireList[wireSpan]
	values wireList[wireList[wirePath]]
}

type wireAncestry struct {
	kind uint8
	why  wireString
}

// The first two kinds of wireAncestry. The others come with a reason.
const (
	ancestryYes = iota
	ancestryNo
)

//go:wasmimport mergeproof:check/context@1.1.0 has-evidence
func hasEvidence(name string) bool

//go:wasmimport mergeproof:check/context@1.1.0 commit
func commit(answer unsafe.Pointer)

//go:wasmimport mergeproof:check/context@1.1.0 stack
func stack(answer unsafe.Pointer)

//go:wasmimport mergeproof:check/objects@1.1.0 list-objects
func listObjects(name string, answer unsafe.Pointer)

//go:wasmimport mergeproof:check/objects@1.1.0 object-content
func objectContent(id uint32, answer unsafe.Pointer)

//go:wasmimport mergeproof:check/objects@1.1.0 object-masks
func objectMasks(id uint32, answer unsafe.Pointer)

//go:wasmimport mergeproof:check/documents@1.1.0 list-documents
func listDocuments(name string, answer unsafe.Pointer)

//go:wasmimport mergeproof:check/documents@1.1.0 list-document-masks
func listDocumentMasks(name string, answer unsafe.Pointer)

//go:wasmimport mergeproof:check/repository@1.1.0 is-ancestor
func isAncestor(ancestor, descendant string, answer unsafe.Pointer)

func (host) Has(name string) bool {
	return hasEvidence(name)
}

func (host) Commit() string {
	return ask(commit, liftOptionalString)
}

func (host) Stack() string {
	return ask(stack, liftOptionalString)
}

func (host) Objects(name string) []Object {
	return askList(func(answer unsafe.Pointer) { listObjects(name, answer) }, liftObject)
}

func (host) Content(object Object) Values {
	values := ask(func(answer unsafe.Pointer) { objectContent(object.id, answer) }, liftJSON)
	values.masked = askList(func(answer unsafe.Pointer) { objectMasks(object.id, answer) }, liftPath)
	return values
}

func (host) Documents(name string) []Document {
	documents := askList(func(answer unsafe.Pointer) { listDocuments(name, answer) }, liftDocument)
	return ask(
		func(answer unsafe.Pointer) { listDocumentMasks(name, answer) },
		func(masks wireList[wireDocumentMasks]) []Document {
			for position := range documents {
				documents[position].mask(masks.items()[position])
			}
			return documents
		},
	)
}

func (host) IsAncestor(ancestor, descendant string) (bool, error) {
	var err error
	isYes := ask(
		func(answer unsafe.Pointer) { isAncestor(ancestor, descendant, answer) },
		func(ancestry wireAncestry) bool {
			if ancestry.kind > ancestryNo {
				err = errors.New(liftString(ancestry.why))
			}
			return ancestry.kind == ancestryYes
		},
	)
	return isYes, err
}

func liftObject(object wireObject) Object {
	return Object{
		id:         object.id,
		APIVersion: liftString(object.apiVersion),
		Kind:       liftString(object.kind),
		Namespace:  liftString(object.namespace),
		Name:       liftString(object.name),
	}
}

func liftDocument(sent wireDocument) Document {
	document := Document{Label: liftString(sent.label), Text: liftString(sent.text)}
	if sent.values.isErr {
		document.Err = errors.New(liftString(wireString(sent.values.list)))
	} else {
		document.Values = liftList(sent.values.list, liftJSON)
	}
	return document
}

func (d *Document) mask(masks wireDocumentMasks) {
	d.HasMasked = masks.text.length > 0
	for position, paths := range masks.values.items() {
		d.Values[position].masked = liftPaths(paths)
		d.HasMasked = d.HasMasked || paths.length > 0
	}
}
