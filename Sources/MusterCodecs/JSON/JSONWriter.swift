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
        beginValue()
        key.withUTF8Buffer { sink.append($0, after: "\"", before: "\": ") }
        followsKey = true
    }

    package mutating func key(text: String) {
        string(text)
        append(": ")
        followsKey = true
    }

    package mutating func member(_ key: StaticString, _ value: String?) {
        self.key(key)
        if let value { string(value) } else { null() }
    }

    package mutating func member(_ key: StaticString, _ value: Int) {
        self.key(key)
        number(value)
    }

    package mutating func member(_ key: StaticString, _ value: Bool) {
        self.key(key)
        beginValue()
        append(value ? "true" : "false")
    }

    package mutating func member(_ key: StaticString, _ values: [String], layout: Layout = .inline) {
        array(key, values, layout: layout) { $0.string($1) }
    }

    // MARK: Values

    package mutating func null() {
        beginValue()
        append("null")
    }

    package mutating func number(_ value: Int) {
        beginValue()
        var digits = String(value)
        digits.withUTF8 { sink.append($0) }
    }

    /// Control and bidirectional characters are written as escapes, so that the JSON is safe on a terminal.
    package mutating func string(_ text: String) {
        beginValue()
        var text = text
        let isPlain = text.withUTF8 { utf8 in
            // With no early exit, the compiler tests many bytes at once.
            var (quotes, others): (UInt8, UInt8) = (0, 0)
            for byte in utf8 {
                quotes |= byte == 0x22 ? 1 : 0
                others |= (byte &- 0x20 >= 0x5F ? 1 : 0) | (byte == 0x5C ? 1 : 0)
            }
            guard others == 0 else { return false }
            guard quotes != 0 else {
                sink.append(utf8, after: "\"", before: "\"")
                return true
            }
            var rest = utf8[...]
            append("\"")
            while let quote = rest.firstIndex(of: 0x22) {
                sink.append(UnsafeBufferPointer(rebasing: rest[..<quote]), before: "\\\"")
                rest = rest[(quote + 1)...]
            }
            sink.append(UnsafeBufferPointer(rebasing: rest), before: "\"")
            return true
        }
        guard !isPlain else { return }
        append("\"")
        appendEscaped(text)
        append("\"")
    }

    private mutating func appendEscaped(_ text: String) {
        let utf8 = Array(text.utf8)
        var position = 0
        while true {
            let special = utf8.skip(in: position..<utf8.count) {
                !Printable.mayStartHazard($0) && $0 != "\"" && $0 != "\\"
            }
            utf8[position..<special].withUnsafeBufferPointer { sink.append($0) }
            guard special < utf8.count else { return }
            position = utf8.skip(in: special + 1..<utf8.count) { !$0.startsScalar }
            for scalar in utf8.string(special..<position).unicodeScalars { appendEscaped(scalar) }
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

    private mutating func beginValue() {
        defer { (isFirstMember, followsKey) = (false, false) }
        if followsKey { return }
        if inlineDepth == nil {
            if !isFirstMember { append(",") }
            breakLine()
        } else if !isFirstMember {
            append(", ")
        }
    }

    private mutating func breakLine() {
        sink.append(UInt8(ascii: "\n"))
        for _ in 0..<depth { append("  ") }
    }

    @inline(__always) private mutating func append(_ text: StaticString) {
        text.withUTF8Buffer { sink.append($0) }
    }
}
