import MusterModel

/// What kramdown's `{: #anchor title="Frames"}` and mmark's `{#anchor}` say of a block.
struct BlockAttributes {
    private let text: [UInt8]

    init(_ written: String) {
        text = Array(written.utf8)
    }

    /// Parts "Title {#anchor}".
    static func split(_ heading: String) -> (title: String, attributes: String) {
        guard heading.utf8.last == UInt8(ascii: "}") else { return (heading, "") }
        let text = Array(heading.utf8)
        guard let open = text.lastIndex(of: UInt8(ascii: "{")), text[open + 1].isOne(of: "#:.") else {
            return (heading, "")
        }
        let title = text.trimmed(0..<open)
        return (text.collapsedString(0..<text.skipBack(in: title) { $0 == "#" }), text.string(open..<text.count))
    }

    var anchor: String? {
        guard let mark = text.find("#", in: text.indices), text[orZero: mark - 1].isOne(of: "{: ") else {
            return value(of: "anchor") ?? value(of: "id")
        }
        return text.string(mark + 1..<text.skip(in: mark + 1..<text.count) { !$0.isBlank && $0 != "}" })
    }

    func value(of key: StaticString) -> String? {
        var position = 0
        while let equals = text.find("=", in: position..<text.count) {
            let quote = text[orZero: equals + 1]
            position = equals + 1
            guard quote.isOne(of: "\"'") else { continue }
            position = text.skip(in: equals + 2..<text.count) { $0 != quote }
            let name = text.skipBack(in: 0..<equals) { $0.isLetter || $0 == "-" }..<equals
            if text.equals(key, in: name) { return text.collapsedString(equals + 2..<position) }
        }
        return nil
    }
}

/// The anchors that tools derive from a heading.
struct AutomaticAnchors {
    private var uses = HashedTable<Int>()

    /// kramdown-rfc and mmark drop what stands before the first letter and keep one hyphen of several, unlike GitHub.
    /// All count repeats: `request-1`.
    mutating func next(for title: String, asGitHub: Bool) -> String {
        var anchor: [UInt8] = []
        anchor.reserveCapacity(title.utf8.count)
        for scalar in title.unicodeScalars {
            if !scalar.isASCII {
                if asGitHub && scalar.properties.isAlphabetic { anchor += scalar.properties.lowercaseMapping.utf8 }
                continue
            }
            let byte = UInt8(ascii: scalar)
            let isKept = byte.isLetterOrDigit || byte.isOne(of: " -") || asGitHub && byte == "_"
            guard isKept, asGitHub || byte.isLetter || !anchor.isEmpty else { continue }
            if !asGitHub, !byte.isLetterOrDigit, anchor.last == UInt8(ascii: "-") { continue }
            anchor.append(byte == " " ? UInt8(ascii: "-") : byte.lowercasedLetter)
        }
        let key = Word(anchor).hash
        let earlier = uses[key] ?? 0
        uses[key, default: 0] += 1
        return earlier == 0 ? anchor.string(anchor.indices) : "\(anchor.string(anchor.indices))-\(earlier)"
    }
}
