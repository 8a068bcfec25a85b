import MusterCodecs
import MusterText

/// Reads the cells of an xlsx file, whichever program wrote it.
package struct WorkbookReader {
    /// The most bytes that the parts which are read may expand to.
    package static var expansionLimit: Int { 128 << 20 }

    private struct Link {
        var kind: String
        var path: String
    }

    private var archive: ZipReader

    /// Every worksheet, in the order of their tabs.
    package static func sheets(_ bytes: [UInt8]) throws(Diagnostic) -> [Grid] {
        var reader = WorkbookReader(archive: try ZipReader(bytes, expansionLimit: expansionLimit))
        return try reader.sheets()
    }

    private mutating func sheets() throws(Diagnostic) -> [Grid] {
        guard let book = try links(from: "").values.first(where: { $0.kind == "officeDocument" }) else {
            throw .error(line: 1, "this archive is no xlsx workbook; save it as xlsx or CSV")
        }
        var tabs: [(name: String, link: String)] = []
        try parse(book.path) { element in
            if element.name == "sheet" { tabs.append((element["name"] ?? "", element["id"] ?? "")) }
            return nil
        }
        let links = try links(from: book.path)
        let cells = CellCollector()
        if let strings = links.values.first(where: { $0.kind == "sharedStrings" }) {
            try parse(strings.path, visit: cells.start, text: cells.add, leave: cells.end)
        }
        var grids: [Grid] = []
        for tab in tabs {
            guard let link = links[tab.link], link.kind == "worksheet" else { continue }
            try parse(link.path, visit: cells.start, text: cells.add, leave: cells.end)
            if let problem = cells.problem { throw .error(line: 1, problem) }
            grids.append(Grid(name: tab.name, rows: cells.takeRows()))
        }
        guard !grids.isEmpty else { throw .error(line: 1, "this file has no worksheet; save it as xlsx or CSV") }
        return grids
    }

    /// The parts that the one at `path` refers to, by the ids that it has for them.
    private mutating func links(from path: String) throws(Diagnostic) -> [String: Link] {
        let components = path.split(separator: "/")
        let folder = components.dropLast()
        let list = (folder + ["_rels", (components.last ?? "") + ".rels"]).joined(separator: "/")
        var links: [String: Link] = [:]
        try parse(list, isOptional: true) { element in
            guard let id = element["Id"], let target = element["Target"], let kind = element["Type"] else { return nil }
            var resolved = target.hasPrefix("/") ? [] : Array(folder)
            for step in target.split(separator: "/") where step != "." {
                if step == ".." { _ = resolved.popLast() } else { resolved.append(step) }
            }
            links[id] = Link(kind: String(kind.split(separator: "/").last ?? ""), path: resolved.joined(separator: "/"))
            return nil
        }
        return links
    }

    private mutating func parse(
        _ path: String, isOptional: Bool = false, visit: @escaping (XMLElementParser.Element) -> String?,
        text: ((UnsafeBufferPointer<UInt8>) -> Void)? = nil, leave: ((String) -> Void)? = nil
    ) throws(Diagnostic) {
        guard let bytes = try archive.file(path) else {
            if isOptional { return }
            throw .error(line: 1, "the workbook is damaged: it lacks its part \(path)")
        }
        do {
            try XMLElementParser.parse(bytes[...], as: "a workbook", visit: visit, text: text, leave: leave)
        } catch {
            throw .error(line: 1, "cannot read the workbook's part \(path): \(error.message)")
        }
    }
}
