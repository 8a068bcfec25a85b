/// A pattern for paths: `*` and `?` within a name, `[a-c]` for one of some characters, `{a,b}` for one of some texts,
/// and `**` for any depth of folders.
package struct Glob: Sendable {
    private enum Part: Equatable {
        case byte(UInt8)
        case anyByte, anyRun
        case oneOf([UInt8])
    }

    /// Each alternative of the braces, name by name. Nil stands for `**`.
    private let alternatives: [[[Part]?]]

    package init(_ pattern: String) {
        alternatives = Self.expandingBraces(Array(pattern.utf8)).map { Self.names($0).map { Self.parts(of: $0) } }
    }

    /// As in .gitignore: braces are plain characters, and so is any character after a backslash.
    package init(gitPattern pattern: String) {
        alternatives = [Self.names(Array(pattern.utf8)).map { Self.parts(of: $0, hasEscapes: true) }]
    }

    package static func isPattern(_ text: String) -> Bool { text.utf8.contains { $0.isOne(of: "*?[{") } }

    package func matches(_ path: String) -> Bool { matches(names: Self.names(Array(path.utf8))[...]) }

    /// For a path that is cut into its names already.
    package func matches(names: ArraySlice<[UInt8]>) -> Bool {
        alternatives.contains { Self.match($0, names, isAnyRun: { $0 == nil }, fits: Self.fits) }
    }

    /// Whether anything in or below the folder with these names could match.
    package func mayMatch(below folder: ArraySlice<[UInt8]>) -> Bool {
        alternatives.contains { pattern in
            let fixed = pattern.prefix { $0 != nil }
            return (fixed.count < pattern.count || folder.count < pattern.count)
                && zip(fixed, folder).allSatisfy(Self.fits)
        }
    }

    private static func parts(of name: [UInt8], hasEscapes: Bool = false) -> [Part]? {
        guard !name.equals("**", in: name.indices) else { return nil }
        var parts: [Part] = []
        var index = 0
        while index < name.count {
            if name[index] == "[", let close = name.find("]", in: index..<name.count) {
                parts.append(.oneOf(Array(name[index + 1..<close])))
                index = close
            } else if name[index] == "\\", hasEscapes, index + 1 < name.count {
                index += 1
                parts.append(.byte(name[index]))
            } else {
                parts.append(name[index] == "*" ? .anyRun : name[index] == "?" ? .anyByte : .byte(name[index]))
            }
            index += 1
        }
        return parts
    }

    private static func fits(_ pattern: [Part]?, _ name: [UInt8]) -> Bool {
        match(pattern ?? [], name[...], isAnyRun: { $0 == .anyRun }) { part, byte in
            switch part {
            case .byte(let wanted): byte == wanted
            case .anyByte, .anyRun: true
            case .oneOf(let members): isInClass(byte, members)
            }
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
    private static func match<Piece, Element>(
        _ pattern: [Piece], _ elements: ArraySlice<Element>, isAnyRun: (Piece) -> Bool, fits: (Piece, Element) -> Bool
    ) -> Bool {
        var (part, element) = (0, elements.startIndex)
        var retry: (part: Int, element: Int)?
        while element < elements.endIndex {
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
