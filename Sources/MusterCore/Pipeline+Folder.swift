import MusterModel
import MusterReaders
import MusterSystem

extension Pipeline {
    /// Reads each file of a folder, with what it includes, and joins the documents.
    func join(_ folder: Source.Folder, operand: String) throws(Failure) -> JoinedDocument {
        let includes = Includes(Dictionary(folder.files.map { ($0.path, $0.bytes) }) { first, _ in first })
        var joined = JoinedDocument()
        var titles: [(name: String, title: String)] = []
        for file in includes.roots(among: folder.files.map(\.path)) where !FolderContents.isSchema(file) {
            let assembly = try Failure.locating(folder.path(of: file)) { () throws(Diagnostic) in
                try includes.assemble(file)
            }
            do throws(Diagnostic) {
                let part = try document(from: assembly.bytes)
                joined.append(part, of: file, lines: assembly.lines)
                titles.append((part.name, part.title))
            } catch {
                let placed = assembly.lines.placing(error, path: folder.path)
                guard FolderContents.hasRules(assembly.bytes) || FolderContents.isNamedAsDocument(file) else {
                    continue
                }
                throw Failure(
                    path: placed.path ?? operand, line: placed.line, placed.message + "; a glob can leave the file out")
            }
        }
        guard !titles.isEmpty else { throw Failure(path: operand, "no file here is a document that muster reads") }
        if titles.count == 1 { joined.name(titles[0].name, title: titles[0].title) }
        return joined
    }
}
