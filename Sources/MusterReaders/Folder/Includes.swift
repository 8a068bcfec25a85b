import MusterModel

/// Puts the text of a folder's files in the place of the directives that include them. A directive whose target is
/// none of those files stays, and its reader warns of it.
package struct Includes: Sendable {
    package struct Assembly: Sendable {
        package var bytes: [UInt8] = []
        package var lines: FileMap = FileMap()
        fileprivate var line = 1
    }

    private struct Directive {
        var range: Range<Int>
        var file: String
    }

    private let contents: [String: [UInt8]]
    private var directives: [String: [Directive]] = [:]

    /// - Parameter contents: Each file's bytes, by its path from the folder.
    package init(_ contents: [String: [UInt8]]) {
        self.contents = contents
        for (file, bytes) in contents {
            directives[file] = IncludeDirectives.all(in: bytes).compactMap { range, target in
                Self.resolve(target, from: file).first { $0 != file && contents[$0] != nil }.map {
                    Directive(range: range, file: $0)
                }
            }
        }
    }

    /// Those of `files` that are read for themselves, in order: all that no other includes. Of files that include each
    /// other, the first is.
    package func roots(among files: [String]) -> [String] {
        let included = Set(files.flatMap { directives[$0] ?? [] }.map(\.file))
        var (roots, reached): (Set<String>, Set<String>) = ([], [])
        for file in files.filter({ !included.contains($0) }) + files where !reached.contains(file) {
            roots.insert(file)
            var waiting = [file]
            while let next = waiting.popLast() {
                if reached.insert(next).inserted { waiting += directives[next]?.map(\.file) ?? [] }
            }
        }
        return files.filter(roots.contains)
    }

    package func assemble(_ file: String) throws(Diagnostic) -> Assembly {
        var assembly = Assembly()
        try append(file, within: [], to: &assembly)
        return assembly
    }

    private func append(_ file: String, within outer: [String], to assembly: inout Assembly) throws(Diagnostic) {
        let bytes = contents[file] ?? []
        guard outer.count < ReadingLimits.nesting else { throw ReadingLimits.tooDeep(line: 1) }
        // Each include costs its line breaks too, so that empty files cannot multiply without end.
        guard assembly.bytes.count + bytes.count <= ReadingLimits.fileSize, assembly.line <= ReadingLimits.lines else {
            throw .error(
                line: 1,
                "with what it includes, this file is past muster's limit of \(ReadingLimits.fileSize >> 20) MiB")
        }
        var (position, lineInFile) = (outer.isEmpty ? 0 : Self.endOfPreamble(bytes), 1)
        func copy(upTo end: Int) {
            assembly.lines.start(at: assembly.line, file: file, lineInFile: lineInFile)
            assembly.bytes.append(bytes, position..<end)
            let breaks = bytes[position..<end].count { $0 == .lineFeed }
            (assembly.line, lineInFile) = (assembly.line + breaks, lineInFile + breaks)
        }
        for directive in directives[file] ?? []
        where directive.range.lowerBound >= position && !outer.contains(directive.file) {
            copy(upTo: directive.range.lowerBound)
            assembly.breakLine()
            try append(directive.file, within: outer + [file], to: &assembly)
            assembly.breakLine()
            lineInFile += bytes[directive.range].count { $0 == .lineFeed }
            position = directive.range.upperBound
        }
        copy(upTo: bytes.count)
    }

    /// A byte order mark and an XML declaration may stand only at the start of the whole.
    private static func endOfPreamble(_ bytes: [UInt8]) -> Int {
        let start = bytes.has(prefix: "\u{FEFF}", in: bytes.indices) ? 3 : 0
        guard bytes.has(prefix: "<?xml", in: start..<bytes.count) else { return start }
        return bytes.find(text: "?>", in: start..<bytes.count).map { $0 + 2 } ?? start
    }

    /// Tools look beside the including file, or in the folder that they run in. xml2rfc also adds ".xml".
    private static func resolve(_ target: String, from file: String) -> [String] {
        [Array(file.split(separator: "/").dropLast()), []].compactMap { folder -> String? in
            var names = folder
            for name in target.split(separator: "/") where name != "." {
                if name != ".." { names.append(name) } else if names.popLast() == nil { return nil }
            }
            return target.hasPrefix("/") ? nil : names.joined(separator: "/")
        }.flatMap { [$0, $0 + ".xml"] }
    }
}

extension Includes.Assembly {
    fileprivate mutating func breakLine() {
        bytes.append(.lineFeed)
        line += 1
    }
}
