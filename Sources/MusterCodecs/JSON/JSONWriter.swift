import MusterText

/// Writes JSON straight to a byte buffer, and places the commas, line breaks and indentation.
package struct JSONWriter: Sendable {
    package enum Layout: Sendable {
        /// A member a line.
        case lines
        /// Everything on one line, nested containers included.
        case inline
    }

    package private(set) var bytes: [UInt8] = []
    private var depth: Int
    /// The depth of the outermost open inline container.
    private var inlineDepth: Int?
    private var isFirstMember = true
    private var followsKey = false

    /// A `depth` above zero starts a fragment: one value, indented for a container that deep.
    package init(depth: Int = 0, capacity: Int = 0) {
        self.depth = depth
        followsKey = true
        bytes.reserveCapacity(capacity)
    }

    /// A whole JSON text: one object and a final line break.
    package static func document(capacity: Int = 0, _ members: (inout JSONWriter) -> Void) -> [UInt8] {
        var writer = JSONWriter(capacity: capacity)
        writer.object(.lines, members)
        return writer.ended()
    }

    /// The bytes, with the line break that ends a JSON text.
    package mutating func ended() -> [UInt8] {
        bytes.append(.lineFeed)
        return bytes
    }

    /// Forgets the bytes so far but not the place, so that several writers can each write a part of one text.
    package mutating func dropWritten() { bytes.removeAll(keepingCapacity: true) }

    // MARK: Containers

    package mutating func beginObject(_ layout: Layout = .lines) { open(UInt8(ascii: "{"), layout) }
    package mutating func endObject() { close(UInt8(ascii: "}")) }
    package mutating func beginArray(_ layout: Layout = .lines) { open(UInt8(ascii: "["), layout) }
    package mutating func endArray() { close(UInt8(ascii: "]")) }

    package mutating func object(_ layout: Layout = .lines, _ members: (inout JSONWriter) -> Void) {
        beginObject(layout)
        members(&self)
        endObject()
    }

    package mutating func array<Elements: Sequence>(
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
    package mutating func key(_ key: StaticString) {
        beginValue()
        bytes.append(UInt8(ascii: "\""))
        append(key)
        append("\": ")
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
        bytes.append(contentsOf: String(value).utf8)
    }

    /// Control and bidirectional characters are written as escapes, so that the JSON is safe on a terminal.
    package mutating func string(_ text: String) {
        beginValue()
        bytes.append(UInt8(ascii: "\""))
        var text = text
        let isPlain = text.withUTF8 { utf8 in
            // With no early exit, the compiler tests many bytes at once.
            var (quotes, others): (UInt8, UInt8) = (0, 0)
            for byte in utf8 {
                quotes |= byte == 0x22 ? 1 : 0
                others |= (byte &- 0x20 >= 0x5F ? 1 : 0) | (byte == 0x5C ? 1 : 0)
            }
            guard others == 0 else { return false }
            var rest = utf8[...]
            while quotes != 0, let quote = rest.firstIndex(of: 0x22) {
                bytes.append(contentsOf: UnsafeBufferPointer(rebasing: rest[..<quote]))
                append("\\\"")
                rest = rest[(quote + 1)...]
            }
            bytes.append(contentsOf: UnsafeBufferPointer(rebasing: rest))
            return true
        }
        if !isPlain { appendEscaped(text) }
        bytes.append(UInt8(ascii: "\""))
    }

    private mutating func appendEscaped(_ text: String) {
        let utf8 = Array(text.utf8)
        var position = 0
        while true {
            let special = utf8.skip(in: position..<utf8.count) {
                !Printable.mayStartHazard($0) && $0 != "\"" && $0 != "\\"
            }
            bytes.append(utf8, position..<special)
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
            bytes.append(contentsOf: String(scalar.value + 0x10000, radix: 16).utf8.dropFirst())
        default: UTF8.encode(scalar) { bytes.append($0) }
        }
    }

    // MARK: Layout

    private mutating func open(_ bracket: UInt8, _ layout: Layout) {
        beginValue()
        bytes.append(bracket)
        depth += 1
        if layout == .inline, inlineDepth == nil { inlineDepth = depth }
        isFirstMember = true
    }

    private mutating func close(_ bracket: UInt8) {
        depth -= 1
        if inlineDepth == nil, !isFirstMember { breakLine() }
        if inlineDepth == depth + 1 { inlineDepth = nil }
        bytes.append(bracket)
        isFirstMember = false
    }

    private mutating func beginValue() {
        defer { (isFirstMember, followsKey) = (false, false) }
        if followsKey { return }
        if !isFirstMember { bytes.append(UInt8(ascii: ",")) }
        if inlineDepth == nil {
            breakLine()
        } else if !isFirstMember {
            bytes.append(UInt8(ascii: " "))
        }
    }

    private mutating func breakLine() {
        bytes.append(UInt8(ascii: "\n"))
        bytes.append(contentsOf: repeatElement(UInt8(ascii: " "), count: 2 * depth))
    }

    private mutating func append(_ text: StaticString) {
        text.withUTF8Buffer { bytes.append(contentsOf: $0) }
    }
}
