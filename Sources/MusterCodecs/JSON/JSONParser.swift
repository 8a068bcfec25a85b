import MusterText

/// Reads RFC 8259 JSON, and keeps each value's line for messages about it.
package struct JSONParser {
    private var rest: ArraySlice<UInt8>
    private var line: Int

    package static func parse(_ bytes: ArraySlice<UInt8>, firstLine: Int = 1) throws(Diagnostic) -> JSONValue {
        var parser = JSONParser(rest: bytes, line: firstLine)
        _ = parser.skip("\u{FEFF}")
        let value = try parser.value(depth: 0)
        parser.skipSpace()
        guard parser.rest.isEmpty else { throw parser.expected("the end of the JSON") }
        return value
    }

    private mutating func value(depth: Int) throws(Diagnostic) -> JSONValue {
        guard depth <= 200 else { throw .error(line: line, "the JSON is nested more than 200 deep") }
        skipSpace()
        let line = line
        return JSONValue(content: try content(depth: depth), line: line)
    }

    private mutating func content(depth: Int) throws(Diagnostic) -> JSONValue.Content {
        if skip("\"") { return .string(try string()) }
        if skip("{") { return .object(try members(depth: depth)) }
        if skip("[") {
            var elements: [JSONValue] = []
            while try continuesList(until: "]", isFirst: elements.isEmpty) {
                elements.append(try value(depth: depth + 1))
            }
            return .array(elements)
        }
        if skip("null") { return .null }
        if skip("true") { return .bool(true) }
        if skip("false") { return .bool(false) }
        let digits = String(decoding: rest.prefix { $0.isDigit || $0.isOne(of: "+-.eE") }, as: UTF8.self)
        guard let number = Double(digits) else { throw expected("a value") }
        rest = rest.dropFirst(digits.utf8.count)
        return .number(number)
    }

    private mutating func members(depth: Int) throws(Diagnostic) -> [JSONValue] {
        var members: [JSONValue] = []
        var keys: Set<String> = []
        while try continuesList(until: "}", isFirst: members.isEmpty) {
            skipSpace()
            guard skip("\"") else { throw expected("a key in double quotes") }
            let key = try string()
            // Reading only one of them would lose the other at the next write.
            guard keys.insert(key).inserted else { throw .error(line: line, "'\(key)' stands twice; keep one of them") }
            skipSpace()
            guard skip(":") else { throw expected("':'") }
            var member = try value(depth: depth + 1)
            member.key = key
            members.append(member)
        }
        return members
    }

    private mutating func continuesList(until end: String, isFirst: Bool) throws(Diagnostic) -> Bool {
        skipSpace()
        if skip(end) { return false }
        guard isFirst || skip(",") else { throw expected("',' or '\(end)'") }
        return true
    }

    private mutating func string() throws(Diagnostic) -> String {
        var bytes: [UInt8] = []
        while true {
            let plain = rest.prefix { $0 != 0x22 && $0 != 0x5C && $0 >= 0x20 }
            bytes += plain
            rest = rest[plain.endIndex...]
            if skip("\"") { break }
            guard skip("\\") else { throw expected("'\"' to end the string") }
            bytes += try escaped()
        }
        guard let text = String(validating: bytes, as: UTF8.self) else {
            throw .error(line: line, "a string is not UTF-8; save the file in that encoding")
        }
        return text
    }

    private mutating func escaped() throws(Diagnostic) -> [UInt8] {
        for (letter, meaning) in zip("\"\\/bfnrt".utf8, "\"\\/\u{8}\u{C}\n\r\t".utf8) where rest.first == letter {
            rest = rest.dropFirst()
            return [meaning]
        }
        guard skip("u") else { throw expected("an escape such as \\n or \\\\ after a backslash") }
        var units = [try codeUnit()]
        if UTF16.isLeadSurrogate(units[0]), skip("\\u") { units.append(try codeUnit()) }
        return Array(String(decoding: units, as: UTF16.self).utf8)
    }

    private mutating func codeUnit() throws(Diagnostic) -> UInt16 {
        let digits = rest.prefix(4).prefix(while: \.isLetterOrDigit)
        guard digits.count == 4, let unit = UInt16(String(decoding: digits, as: UTF8.self), radix: 16) else {
            throw expected("four hexadecimal digits")
        }
        rest = rest.dropFirst(4)
        return unit
    }

    private mutating func skip(_ text: String) -> Bool {
        guard rest.starts(with: text.utf8) else { return false }
        rest = rest.dropFirst(text.utf8.count)
        return true
    }

    private mutating func skipSpace() {
        while let byte = rest.first, byte.isOne(of: " \n\r\t") {
            if byte == .lineFeed { line += 1 }
            rest = rest.dropFirst()
        }
    }

    private func expected(_ what: String) -> Diagnostic {
        if ["<<<<<<<", "=======", ">>>>>>>", "|||||||"].contains(where: { rest.starts(with: $0.utf8) }) {
            return .error(line: line, "this is a merge conflict marker; resolve the conflict and run the command again")
        }
        let next = String(decoding: rest.prefix(12).prefix { $0 >= 0x20 }, as: UTF8.self)
        let found = rest.isEmpty ? "the text ends" : next.isEmpty ? "the line ends" : "found '\(next)'"
        return .error(line: line, "ill-formed JSON: expected \(what), but \(found)")
    }
}
