/// A pattern for paths: `*` and `?` within a name, `[a-c]` for one of some characters, `{a,b}` for one of some texts,
/// and `**` for any depth of folders.
package struct Glob: Sendable {
    /// Each alternative of the braces, name by name.
    private let alternatives: [[[UInt8]]]

    package init(_ pattern: String) {
        alternatives = Self.expandingBraces(Array(pattern.utf8)).map(Self.names)
    }

    package static func isPattern(_ text: String) -> Bool { text.utf8.contains { $0.isOne(of: "*?[{") } }

    package func matches(_ path: String) -> Bool {
        let names = Self.names(Array(path.utf8))
        return alternatives.contains { pattern in
            Self.match(pattern, names, isAnyRun: { $0 == Array("**".utf8) }) { Self.matches(name: $1, $0) }
        }
    }

    private static func matches(name: [UInt8], _ pattern: [UInt8]) -> Bool {
        var parts: [ArraySlice<UInt8>] = []
        var start = 0
        while start < pattern.count {
            let last = pattern[start] == "[" ? pattern.find("]", in: start..<pattern.count) ?? start : start
            parts.append(pattern[start...last])
            start = last + 1
        }
        return match(parts, name, isAnyRun: { $0.elementsEqual("*".utf8) }) { part, byte in
            part.count == 1
                ? part.first == byte || part.elementsEqual("?".utf8)
                : isInClass(byte, Array(part.dropFirst().dropLast()))
        }
    }

    private static func isInClass(_ byte: UInt8, _ members: [UInt8]) -> Bool {
        let isNegated = members[orZero: 0].isOne(of: "!^")
        let isMember = members.indices.dropFirst(isNegated ? 1 : 0).contains { index in
            let isRange = members[index] == "-" && index > 0 && index + 1 < members.count
            return isRange ? members[index - 1] <= byte && byte <= members[index + 1] : members[index] == byte
        }
        return isMember != isNegated
    }

    /// After a mismatch it goes back only to the latest wildcard, so no pattern takes exponential time.
    private static func match<Part, Element>(
        _ pattern: [Part], _ elements: [Element], isAnyRun: (Part) -> Bool, fits: (Part, Element) -> Bool
    ) -> Bool {
        var (part, element) = (0, 0)
        var retry: (part: Int, element: Int)?
        while element < elements.count {
            if part < pattern.count, isAnyRun(pattern[part]) {
                part += 1
                retry = (part, element + 1)
            } else if part < pattern.count, fits(pattern[part], elements[element]) {
                (part, element) = (part + 1, element + 1)
            } else if let next = retry {
                (part, element) = next
                retry = (next.part, next.element + 1)
            } else {
                return false
            }
        }
        return pattern[part...].allSatisfy(isAnyRun)
    }

    private static func names(_ path: [UInt8]) -> [[UInt8]] {
        path.split(separator: UInt8(ascii: "/")).map(Array.init).filter { $0 != Array(".".utf8) }
    }

    private static func expandingBraces(_ pattern: [UInt8]) -> [[UInt8]] {
        guard let open = pattern.find("{", in: pattern.indices), let close = pattern.find("}", in: open..<pattern.count)
        else { return [pattern] }
        let choices = pattern[open + 1..<close].split(separator: UInt8(ascii: ","), omittingEmptySubsequences: false)
        let endings = expandingBraces(Array(pattern[(close + 1)...])).prefix(mostAlternatives)
        return choices.flatMap { choice in endings.map { Array(pattern[..<open] + choice) + $0 } }
    }

    private static let mostAlternatives: Int = 1000
}
