import MusterText

/// Takes single files out of a zip archive in memory.
package struct ZipReader {
    private struct Entry {
        var isEncrypted: Bool
        var method: Int
        var checksum: Int
        var compressedSize: Int
        var size: Int
        var offset: Int
    }

    private let bytes: [UInt8]
    private let expansionLimit: Int
    private var expandedSize = 0
    /// By their names in lower case, since a workbook's parts may be named in any.
    private var entries: [String: Entry] = [:]

    private static var damaged: Diagnostic { .error(line: 1, "the file is cut short or damaged; ask for it again") }

    package static func isArchive(_ bytes: [UInt8]) -> Bool { bytes.starts(with: "PK\u{3}\u{4}".utf8) }

    /// - Parameter expansionLimit: The most bytes that all files which are taken out may have together.
    package init(_ bytes: [UInt8], expansionLimit: Int) throws(Diagnostic) {
        self.bytes = bytes
        self.expansionLimit = expansionLimit
        // The closing record has 22 bytes, and a comment of up to 65,535 may follow it.
        let candidates = bytes.indices.dropLast(21).suffix(1 << 16)
        guard let end = candidates.last(where: { long(at: $0) == Zip.endSignature }) else { throw Self.damaged }
        var position = long(at: end + 16)
        for _ in 0..<short(at: end + 10) {
            let nameEnd = position + 46 + short(at: position + 28)
            guard long(at: position) == Zip.entrySignature, nameEnd <= bytes.count else { throw Self.damaged }
            let name = bytes[position + 46..<nameEnd].map { $0 == "\\" ? UInt8(ascii: "/") : $0.lowercasedLetter }
            entries[String(decoding: name, as: UTF8.self)] = entry(at: position, extraFieldsAt: nameEnd)
            position = nameEnd + short(at: position + 30) + short(at: position + 32)
        }
    }

    /// Nil where the archive has no such file.
    package mutating func file(_ name: String) throws(Diagnostic) -> [UInt8]? {
        guard let entry = entries[name.lowercased()] else { return nil }
        guard !entry.isEncrypted else { throw .error(line: 1, "the file has a password; save a copy without one") }
        expandedSize += entry.size
        guard expandedSize <= expansionLimit else {
            throw .error(line: 1, "the file expands to more than the limit of \(expansionLimit >> 20) MiB")
        }
        let start = entry.offset + 30 + short(at: entry.offset + 26) + short(at: entry.offset + 28)
        guard start + entry.compressedSize <= bytes.count else { throw Self.damaged }
        let data = bytes[start..<start + entry.compressedSize]
        let content = entry.method == Zip.stored ? Array(data) : Deflate.expand(data, to: entry.size)
        guard let content, content.count == entry.size, Deflate.checksum(of: content) == entry.checksum else {
            throw Self.damaged
        }
        return content
    }

    private func entry(at position: Int, extraFieldsAt extra: Int) -> Entry {
        // Writers that stream put small numbers, too, in the extra field that is meant for those of over 32 bits.
        var wideField = extra + 4
        func number(at place: Int) -> Int {
            guard long(at: place) == 0xFFFF_FFFF, short(at: extra) == 1 else { return long(at: place) }
            defer { wideField += 8 }
            return long(at: wideField)
        }
        let (size, compressedSize) = (number(at: position + 24), number(at: position + 20))
        return Entry(
            isEncrypted: short(at: position + 8) & 1 != 0, method: short(at: position + 10),
            checksum: long(at: position + 16), compressedSize: compressedSize, size: size,
            offset: number(at: position + 42))
    }

    private func short(at index: Int) -> Int { Int(bytes[orZero: index]) | Int(bytes[orZero: index + 1]) << 8 }

    private func long(at index: Int) -> Int { short(at: index) | short(at: index + 2) << 16 }
}
