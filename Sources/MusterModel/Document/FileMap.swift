/// For a document that was joined from several files: which file, and which line of it, each of its own lines is.
package struct FileMap: Sendable {
    private var runs: [(firstLine: Int, file: String, lineInFile: Int)] = []

    package init() {}

    package var isEmpty: Bool { runs.isEmpty }

    /// Says that the lines from `firstLine` on are those of `file` from `lineInFile` on. Call it in rising order.
    package mutating func start(at firstLine: Int, file: String, lineInFile: Int = 1) {
        runs.append((firstLine, file, lineInFile))
    }

    package mutating func append(_ other: FileMap, after lineCount: Int) {
        runs += other.runs.map { ($0.firstLine + lineCount, $0.file, $0.lineInFile) }
    }

    package func place(ofLine line: Int) -> (file: String, line: Int)? {
        let after = runs.partitionPoint { $0.firstLine > line }
        guard let run = runs[..<after].last else { return nil }
        return (run.file, run.lineInFile + line - run.firstLine)
    }

    /// `diagnostic`, with the path and the line of its own file.
    package func placing(_ diagnostic: Diagnostic, path: (String) -> String) -> Diagnostic {
        guard let (file, line) = place(ofLine: diagnostic.line) else { return diagnostic }
        var placed = diagnostic
        (placed.path, placed.line) = (path(file), line)
        return placed
    }
}

extension Specification {
    /// Turns each line of the joined document into a file and a line of it.
    ///
    /// - Parameter path: How a message names one of the files.
    package mutating func place(by files: FileMap, path: (String) -> String) {
        for index in requirements.indices {
            guard let (file, line) = files.place(ofLine: requirements[index].line) else { continue }
            (requirements[index].file, requirements[index].line) = (file, line)
        }
        for index in sections.indices { sections[index].file = files.place(ofLine: sections[index].line)?.file }
        for index in exclusions.indices {
            guard let (file, line) = files.place(ofLine: exclusions[index].line) else { continue }
            (exclusions[index].file, exclusions[index].line) = (file, line)
        }
        warnings = warnings.map { files.placing($0, path: path) }
    }
}
