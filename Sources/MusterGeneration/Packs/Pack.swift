import MusterCodecs
import MusterModel

/// What muster has to know of a language to write its stubs and to find them again. It is read from `NAME.pack.json`,
/// whose keys docs/generating.md lists.
package struct Pack: Sendable {
    /// The file that makes a folder a project of the language.
    package struct ProjectFile: Sendable {
        package var name: String
        /// Whether one in a folder above will do.
        package var isInherited: Bool
        /// What it has to hold for the runner to find the stubs.
        package var requiredText: String?
    }

    /// An import that the stubs need.
    struct Import: Sendable {
        /// Text that is in a file which has the import.
        var text: String
        /// Text that is in a file which uses it.
        var use: String
    }

    package let language: String
    /// The globs of the files that can hold tests.
    package let search: [String]
    /// The names of folders that hold no tests of the project's own.
    package let skippedFolders: [String]
    package let projectFile: ProjectFile?
    package let syntax: TestSyntax
    let folder: NamePattern?
    let file: NamePattern
    let test: NamePattern
    let reservedWords: Set<String>
    let quoting: Quoting
    let requiredImport: Import?

    package init(language: String, description: [UInt8]) throws(Diagnostic) {
        let root = try JSONParser.parse(description[...])
        try root.allowKeys(
            "folder", "file", "test", "reserved", "comment", "blockComments", "strings", "longStrings", "rawStrings",
            "quotes", "escapes", "unicodeEscape", "commentEscapes", "declarations", "annotation", "search", "skip",
            "import", "manifest")
        self.language = language
        folder = try root["folder"].map { value throws(Diagnostic) in try NamePattern(value, allowing: [.name]) }
        file = try NamePattern(root.required("file"), allowing: [.name, .section])
        guard !file.literalText.utf8.contains(UInt8(ascii: "/")) else {
            throw try root.required("file").error("'file' is a name; give its folder as 'folder'")
        }
        test = try NamePattern(root.required("test"), allowing: [.id])
        guard test.has(.id) else { throw try root.required("test").error("'test' needs the id, as in {id:snake}") }
        reservedWords = Set(try root["reserved"]?.string().split(separator: " ").map(String.init) ?? [])
        syntax = try TestSyntax(root, namePrefix: test.prefix)
        quoting = try Quoting(root)
        search = try root.strings("search")
        skippedFolders = try root.strings("skip")
        requiredImport = try root["import"].map { value throws(Diagnostic) in
            try value.allowKeys("text", "use")
            return Import(text: try value.required("text").word(), use: try value.required("use").word())
        }
        projectFile = try root["manifest"].map { value throws(Diagnostic) in
            try value.allowKeys("file", "inherited", "needs")
            return ProjectFile(
                name: try value.required("file").word(), isInherited: try value["inherited"]?.bool() ?? false,
                requiredText: try value["needs"]?.word())
        }
    }

    package var isSwift: Bool { language == OutputLayout.swift }

    package var stubTemplate: String { "Stub.\(language)" }
    var headerTemplate: String { "TestFile.\(language)" }
    var footerTemplate: String { "TestFileEnd.\(language)" }

    /// The names of the templates that it may have.
    package var templates: [String] {
        [stubTemplate, headerTemplate, footerTemplate] + [projectFile?.name].compactMap { $0 }
    }

    /// Where a new module's stubs go, if not in the usual place.
    package func testsFolder(of module: String) -> String? { folder?.filled(with: [.name: module.nameWords]) }

    /// Whether a file of that name can hold tests.
    package func isSource(_ name: String) -> Bool { name.hasSuffix(file.fileExtension) }

    /// A test's name for each id. One that is no identifier, or is taken, gets an underscore.
    package func testNames(for ids: [RequirementID]) -> [RequirementID: String] {
        var taken = reservedWords
        var names = [RequirementID: String](minimumCapacity: ids.count)
        // In an order that the document's does not affect, so that moving a sentence renames nothing.
        for id in test.canCollide ? ids.sorted(by: { ($0.text.utf8.count, $0) < ($1.text.utf8.count, $1) }) : ids {
            var name = test.filled(with: id)
            if name.utf8.first?.isDigit == true, !test.keepsHyphens { name = "_" + name }
            while !taken.insert(name).inserted { name += "_" }
            names[id] = name
        }
        return names
    }

    /// A test file's name for each section. It comes from the title, which outlasts the number.
    func fileNames(for headings: [Heading], of module: String) -> [Heading: String] {
        // In lower case, for file systems that tell no case.
        var taken: Set<String> = []
        var ordinals: [String: Int] = [:]
        var names: [Heading: String] = [:]
        let style = file.style(of: .section)
        for heading in headings {
            guard let style else {
                names[heading] = fileName(of: module, section: "")
                continue
            }
            let title = style.joined(heading.title.asciiWords.fitting(separatorWidth: 0))
            let numberWords = heading.number == heading.title ? [] : heading.number.asciiWords
            let number = numberWords.fitting(separatorWidth: 1).joined(separator: "_")
            let base = title.isEmpty ? style.appending(number, to: style.joined(["section"])) : title
            var name = taken.contains(base.lowercased()) && !title.isEmpty ? style.appending(number, to: base) : base
            while !taken.insert(name.lowercased()).inserted {
                let ordinal = ordinals[base.lowercased(), default: 1] + 1
                ordinals[base.lowercased()] = ordinal
                name = "\(base)_\(ordinal)"
            }
            names[heading] = fileName(of: module, section: name)
        }
        return names
    }

    private func fileName(of module: String, section: String) -> String {
        file.filled { field, style in field == .section ? section : style.joined(module.nameWords) }
    }

    /// The name to try where the file `name` cannot take stubs. The number goes before the ending that runners look for.
    func fileName(_ name: String, numbered number: Int) -> String {
        let ending = file.has(.section) || file.has(.name) ? file.ending : file.fileExtension
        return "\(name.dropLast(ending.count))_\(number)\(ending)"
    }
}

extension [String] {
    /// As many whole words as make a short name.
    fileprivate func fitting(separatorWidth: Int) -> [String] {
        var words = prefix(1).map { String($0.prefix(48)) }
        var width = words.first?.utf8.count ?? 0
        for word in dropFirst() {
            guard width + word.utf8.count <= 48 else { break }
            words.append(word)
            width += separatorWidth + word.utf8.count
        }
        return words
    }
}

extension JSONValue {
    /// A string that is not empty.
    func word() throws(Diagnostic) -> String {
        let text = try string()
        guard !text.isEmpty else { throw error("this text cannot be empty") }
        return text
    }
}
