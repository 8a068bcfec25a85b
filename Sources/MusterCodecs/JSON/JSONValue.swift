import MusterText

/// A parsed value. Asking it for what it is not gives an error at its line.
package struct JSONValue: Sendable {
    package enum Content: Sendable {
        case null
        case bool(Bool)
        case number(Double)
        case string(String)
        case array([JSONValue])
        case object([JSONValue])
    }

    package var content: Content
    package var line: Int
    /// Its key, where it is an object's member.
    package var key: String = ""

    /// A member, also one that is null.
    package func member(_ key: String) -> JSONValue? {
        guard case .object(let members) = content else { return nil }
        return members.first { $0.key == key }
    }

    /// A member, unless it is null.
    package subscript(key: String) -> JSONValue? {
        guard let member = member(key) else { return nil }
        if case .null = member.content { return nil }
        return member
    }

    package func required(_ key: String) throws(Diagnostic) -> JSONValue {
        guard let member = self[key] else { throw error("'\(key)' is missing") }
        return member
    }

    package func string() throws(Diagnostic) -> String {
        guard case .string(let text) = content else { throw mismatch("a string") }
        return text
    }

    package func bool() throws(Diagnostic) -> Bool {
        guard case .bool(let flag) = content else { throw mismatch("true or false") }
        return flag
    }

    package func int() throws(Diagnostic) -> Int {
        guard case .number(let number) = content, let int = Int(exactly: number) else {
            throw mismatch("a whole number")
        }
        return int
    }

    package func choice<Choice: RawRepresentable<String> & CaseIterable>() throws(Diagnostic) -> Choice {
        let word = try string()
        if let choice = Choice(rawValue: word) { return choice }
        let words = Choice.allCases.map(\.rawValue)
        throw error(
            "'\(word)' is not one of \(words.joined(separator: ", "))" + Suggestion.hint(for: word, among: words))
    }

    /// The elements of the list under `key`; none where it is missing.
    package func list<Element>(_ key: String, _ read: (JSONValue) throws(Diagnostic) -> Element) throws(Diagnostic)
        -> [Element]
    {
        guard let member = self[key] else { return [] }
        guard case .array(let elements) = member.content else { throw member.mismatch("a list") }
        return try elements.map(read)
    }

    package func strings(_ key: String) throws(Diagnostic) -> [String] {
        try list(key) { value throws(Diagnostic) in try value.string() }
    }

    package func members() throws(Diagnostic) -> [JSONValue] {
        guard case .object(let members) = content else { throw mismatch("an object") }
        return members
    }

    /// Refuses any other key: it is a slip, and would be lost at the next write.
    package func allowKeys(_ keys: String...) throws(Diagnostic) {
        guard let unknown = try members().first(where: { !keys.contains($0.key) }) else { return }
        let hint = Suggestion.hint(for: unknown.key, among: keys)
        let advice = hint.isEmpty ? "; the keys here are \(keys.joined(separator: ", "))" : hint
        throw unknown.error("unknown key '\(unknown.key)'" + advice)
    }

    package func error(_ message: String) -> Diagnostic {
        .error(line: line, message)
    }

    private func mismatch(_ expected: String) -> Diagnostic {
        error("\(key.isEmpty ? "this value" : "'\(key)'") must be \(expected)")
    }
}
