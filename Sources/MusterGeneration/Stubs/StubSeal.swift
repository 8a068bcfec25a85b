import MusterModel

/// The comment above a stub that proves it untouched: a checksum of its lines, its module and its file's name.
struct StubSeal {
    private let opening: [UInt8]
    private let start: Word

    init(module: String, fileName: String, pack: Pack) {
        opening = Array("\(pack.quoting.comment) muster stub ".utf8)
        start = Word(module.utf8).followed(by: Word(fileName.utf8))
    }

    /// `stub` after the blank lines that it starts with, or one, and its seal.
    func sealing(_ stub: [UInt8]) -> [UInt8] {
        let lines = SourceLines(stub)
        let filled = lines.indices.filter { !lines.isBlank($0) }
        guard let first = filled.first, let last = filled.last else { return [] }
        let sum = (first...last).reduce(start) { $0.followed(by: Word(keepingCaseOf: stub, lines[$1])) }
        var sealed = [UInt8](repeating: .lineFeed, count: max(first, 1))
        sealed.reserveCapacity(stub.count + 48)
        sealed += stub[lines[first].prefix(lines.indentation(of: first))]
        sealed += opening + Self.digits(of: sum) + [.lineFeed]
        sealed += stub[lines[first].lowerBound..<lines[last].upperBound].filter { $0 != "\r" }
        sealed.append(.lineFeed)
        return sealed
    }

    /// The lines of each stub that is still as its seal says, with the seal's own.
    func intactStubs(in lines: SourceLines) -> [Range<Int>] {
        var stubs: [Range<Int>] = []
        var open: (line: Int, expected: UInt64, sum: Word)?
        for index in lines.indices {
            if let expected = checksum(onLine: index, of: lines) {
                open = (index, expected, start)
            } else if var stub = open {
                stub.sum = stub.sum.followed(by: Word(keepingCaseOf: lines.bytes, lines[index]))
                open = stub.sum.hash == stub.expected ? nil : stub
                let isAligned = lines.indentation(of: stub.line) == lines.indentation(of: stub.line + 1)
                if open == nil, isAligned { stubs.append(stub.line..<index + 1) }
            }
        }
        return stubs
    }

    private func checksum(onLine index: Int, of lines: SourceLines) -> UInt64? {
        let line = lines[index].dropFirst(lines.indentation(of: index))
        guard line.count == opening.count + 16, lines.bytes[line].starts(with: opening) else { return nil }
        return UInt64(lines.bytes.string(line.suffix(16)), radix: 16)
    }

    private static func digits(of sum: Word) -> [UInt8] {
        let digits = String(sum.hash, radix: 16).utf8
        return [UInt8](repeating: UInt8(ascii: "0"), count: 16 - digits.count) + digits
    }
}
