import MusterText

/// Writes JSON straight to a byte buffer, and places the commas, line breaks and indentation.
@usableFromInline
package struct JSONWriter: Sendable {
    @usableFromInline
    package enum Layout: Sendable {
        /// A member a line.
        case lines
        /// Everything on one line, nested containers included.
        case inline
    }

    private var sink: ByteSink
    private var depth: Int
    /// The depth of the outermost open inline container.
    private var inlineDepth: Int?
    private var isFirstMember = true
    private var followsKey = false

    /// A `depth` above zero starts a fragment: one value, indented for a container that deep.
    package init(depth: Int = 0, capacity: Int = 0) {
        self.depth = depth
        followsKey = true
        sink = ByteSink(capacity: capacity)
    }

    /// What has been written, after which the writer is spent.
    package mutating func takeBytes() -> [UInt8] { sink.take() }

    /// A whole JSON text: one object and a final line break.
    package static func document(capacity: Int = 0, _ members: (inout JSONWriter) -> Void) -> [UInt8] {
        var writer = JSONWriter(capacity: capacity)
        writer.object(.lines, members)
        return writer.ended()
    }

    /// The bytes, with the line break that ends a JSON text.
    package mutating func ended() -> [UInt8] {
        sink.append(.lineFeed)
        return sink.take()
    }

    /// Forgets the bytes so far but not the place, so that several writers can each write a part of one text.
    package mutating func dropWritten() { sink.removeAll() }

    // MARK: Containers

    @usableFromInline package mutating func beginObject(_ layout: Layout = .lines) { open(UInt8(ascii: "{"), layout) }
    @usableFromInline package mutating func endObject() { close(UInt8(ascii: "}")) }
    @usableFromInline package mutating func beginArray(_ layout: Layout = .lines) { open(UInt8(ascii: "["), layout) }
    @usableFromInline package mutating func endArray() { close(UInt8(ascii: "]")) }

    @inlinable package mutating func object(_ layout: Layout = .lines, _ members: (inout JSONWriter) -> Void) {
        beginObject(layout)
        members(&self)
        endObject()
    }

    @inlinable package mutating func array<Elements: Sequence>(
        _ key: StaticString, _ elements: Elements, layout: Layout = .lines,
        _ write: (inout JSONWriter, Elements.Element) -> Void
    ) {
        self.key(key)
        beginArray(layout)
        for element in elements { write(&self, element) }
        endArray()
    }

    // MARK: Members

    /// `key` must need no escaping.
    @usableFromInline package mutating func key(_ key: StaticString) {
        let bytes = UnsafeBufferPointer(start: key.utf8Start, count: key.utf8CodeUnitCount)
        if inlineDepth != nil, !isFirstMember {
            sink.append(bytes, after: ", \"", before: "\": ")
        } else {
            beginValue()
            sink.append(bytes, after: "\"", before: "\": ")
        }
        followsKey = true
    }

    package mutating func key(text: String) {
        string(text)
        append(": ")
        followsKey = true
    }

    package mutating func member(_ key: StaticString, _ value: String?) {
        guard let value else { return member(key, literal: "null") }
        self.key(key)
        string(value)
    }

    package mutating func member(_ key: StaticString, _ value: Int) {
        self.key(key)
        number(value)
    }

    package mutating func member(_ key: StaticString, _ value: Bool) {
        if value { member(key, literal: "true") } else { member(key, literal: "false") }
    }

    package mutating func member(_ key: StaticString, _ values: [String], layout: Layout = .inline) {
        guard values.isEmpty else { return array(key, values, layout: layout) { $0.string($1) } }
        member(key, literal: "[]")
    }

    @inline(__always) private mutating func member(_ key: StaticString, literal: StaticString) {
        self.key(key)
        append(literal)
        (isFirstMember, followsKey) = (false, false)
    }

    // MARK: Values

    package mutating func null() {
        beginValue()
        append("null")
    }

    package mutating func number(_ value: Int) {
        beginValue()
        if value < 0 { append("-") }
        appendDigits(of: value.magnitude)
    }

    private mutating func appendDigits(of value: UInt) {
        if value >= 10 { appendDigits(of: value / 10) }
        sink.append(UInt8(ascii: "0") + UInt8(value % 10))
    }

    /// Control and bidirectional characters are written as escapes, so that the JSON is safe on a terminal.
    package mutating func string(_ text: String) {
        beginValue()
        // Unlike `withUTF8`, this takes no copy of the string.
        guard text.utf8.withContiguousStorageIfAvailable({ appendQuoted($0) }) == nil else { return }
        Array(text.utf8).withUnsafeBufferPointer { appendQuoted($0) }
    }

    @inline(__always) private mutating func appendQuoted(_ utf8: UnsafeBufferPointer<UInt8>) {
        guard Self.plainLength(of: utf8) < utf8.count else { return sink.append(utf8, after: "\"", before: "\"") }
        append("\"")
        appendEscaped(utf8)
        append("\"")
    }

    /// How many bytes at the start are printable ASCII that needs no escape.
    @inline(__always) private static func plainLength(of utf8: UnsafeBufferPointer<UInt8>) -> Int {
        guard utf8.count >= 16 else {
            // Lower-case letters come first, since nearly all short strings are words.
            return utf8.firstIndex { !$0.isLowercaseLetter && ($0 &- 0x20 >= 0x5F || $0 == "\"" || $0 == "\\") }
                ?? utf8.count
        }
        var offset = 0
        while offset < utf8.count {
            // The last vector overlaps the one before it.
            offset = min(offset, utf8.count &- 16)
            let bytes = UnsafeRawBufferPointer(utf8).vector(at: offset)
            if let lane = ((bytes &- 0x20) .>= 0x5F .| bytes .== "\"" .| bytes .== "\\").firstLane {
                return offset + lane
            }
            offset &+= 16
        }
        return utf8.count
    }

    private mutating func appendEscaped(_ utf8: UnsafeBufferPointer<UInt8>) {
        var rest = utf8
        while true {
            let special = Self.plainLength(of: rest)
            sink.append(UnsafeBufferPointer(rebasing: rest[..<special]))
            guard special < rest.count else { return }
            var (bytes, decoder) = (rest[special...].makeIterator(), UTF8())
            guard case .scalarValue(let scalar) = decoder.decode(&bytes) else { return }
            appendEscaped(scalar)
            rest = UnsafeBufferPointer(rebasing: rest[(special + UTF8.width(scalar))...])
        }
    }

    private mutating func appendEscaped(_ scalar: Unicode.Scalar) {
        switch scalar {
        case "\"": append("\\\"")
        case "\\": append("\\\\")
        case "\n": append("\\n")
        case "\t": append("\\t")
        case _ where Printable.isHazard(scalar):
            append("\\u")
            sink.append(contentsOf: Array(String(scalar.value + 0x10000, radix: 16).utf8.dropFirst()))
        default: UTF8.encode(scalar) { sink.append($0) }
        }
    }

    // MARK: Layout

    private mutating func open(_ bracket: UInt8, _ layout: Layout) {
        beginValue()
        sink.append(bracket)
        depth += 1
        if layout == .inline, inlineDepth == nil { inlineDepth = depth }
        isFirstMember = true
    }

    private mutating func close(_ bracket: UInt8) {
        depth -= 1
        if inlineDepth == nil, !isFirstMember { breakLine() }
        if inlineDepth == depth + 1 { inlineDepth = nil }
        sink.append(bracket)
        isFirstMember = false
    }

    @inline(__always) private mutating func beginValue() {
        if !followsKey { separate() }
        (isFirstMember, followsKey) = (false, false)
    }

    private mutating func separate() {
        if inlineDepth == nil {
            if !isFirstMember { append(",") }
            breakLine()
        } else if !isFirstMember {
            append(", ")
        }
    }

    private mutating func breakLine() {
        sink.append(.lineFeed)
        sink.append(.space, count: 2 * depth)
    }

    @inline(__always) private mutating func append(_ text: StaticString) {
        text.withUTF8Buffer { sink.append($0) }
    }
}
