import MusterModel
import MusterSystem

/// How outputs name the documents that they are about.
package enum Version {
    /// A SPEC argument without its folders, which are no part of the input and so stay out of every output.
    package static func fileName(of operand: String) -> String {
        if operand == "-" { return "standard input" }
        func name(of path: String) -> String {
            let folder = FolderReader.split(path).folder
            return folder.isEmpty && Glob.isPattern(path) ? path : Path.name(of: folder)
        }
        guard let object = GitObject(operand), !Path.isAbsolute(operand) else { return name(of: operand) }
        let file = name(of: object.path)
        return file.isEmpty || file == "." ? object.revision : "\(object.revision):\(file)"
    }

    /// For each version: the name given to it, or else the one that it gives itself, or else its file's. Where two
    /// files have the same name, each gets as many of its folders as tell them apart.
    static func names(of specifications: [Specification], from operands: [String], given: [String]) throws(Failure)
        -> [String]
    {
        guard given.isEmpty || given.count == operands.count else {
            throw .usage("give --as once for each of the \(operands.count) versions, oldest first")
        }
        let files = operands.map(fileName)
        return specifications.indices.map { index in
            if !given.isEmpty { return given[index] }
            let own = specifications[index].name
            if !own.isEmpty, specifications.count(where: { $0.name == own }) == 1 { return own }
            let namesakes = operands.indices.filter { files[$0] == files[index] && operands[$0] != operands[index] }
            let path = Path.components(of: operands[index])
            let shared = namesakes.map {
                zip(path.reversed(), Path.components(of: operands[$0]).reversed()).prefix(while: ==).count
            }
            if let shared = shared.max() { return path.suffix(shared + 1).joined(separator: "/") }
            let short = shortened(files[index])
            return files.count { shortened($0) == short } == 1 ? short : files[index]
        }
    }

    /// In `kettles-14:kettles.md` the revision says it all.
    private static func shortened(_ name: String) -> String {
        func words(_ text: Substring) -> [Substring] { text.split { !$0.isLetter && !$0.isNumber } }
        guard let colon = name.firstIndex(of: ":") else { return name }
        let file = name[colon...].dropFirst()
        let stem = words(file[..<(file.lastIndex(of: ".") ?? file.endIndex)])
        let revision = words(name[..<colon])
        let holdsStem = !stem.isEmpty && revision.indices.contains { revision[$0...].starts(with: stem) }
        return holdsStem ? String(name[..<colon]) : name
    }
}
