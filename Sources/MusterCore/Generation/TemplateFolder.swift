import Mustache
import MusterModel
import MusterSystem
import MusterTemplates

/// The templates in force: the built-in ones, and those in a folder of the user's.
package struct TemplateFolder {
    private var templates: TemplateSet
    private var paths: [String: String] = [:]
    /// The command's inputs, with the user's templates among them.
    package private(set) var inputs: ProtectedFiles

    package var hasOverrides: Bool { !paths.isEmpty }

    package init(_ folder: String?, files: FileSystem, in workspace: Workspace) throws(Failure) {
        var overrides: [String: String] = [:]
        inputs = workspace.inputs
        if let folder {
            for path in try Self.templateFiles(in: folder, of: files) {
                let name = String(Path.name(of: path).dropLast(TemplateSet.fileExtension.count))
                guard let source = String(validating: try files.readIfPresent(path) ?? [], as: UTF8.self) else {
                    throw Failure(path: path, "the template is not UTF-8")
                }
                (overrides[name], paths[name]) = (source, path)
                inputs.add(path, in: files, as: "a template")
            }
            if overrides.isEmpty {
                workspace.report(
                    .warning(line: 1, "the folder holds no \(TemplateSet.fileExtension) file"), in: folder)
            }
        }
        templates = TemplateSet(overrides: overrides)
        try workspace.checkResult(spares: inputs)
        let known = TemplateSet.builtInNames
        for (name, path) in paths.sorted(by: <) where !known.contains(name) {
            // Any other template could include it as a partial.
            guard !overrides.contains(where: { $0.key != name && $0.value.contains(name) }) else { continue }
            let hint = Suggestion.hint(for: Path.name(of: path), among: known.map { $0 + TemplateSet.fileExtension })
            workspace.report(.warning(line: 1, "no template has this name, so it is not used" + hint), in: path)
        }
    }

    /// Those that lie in `folder` itself come last, and so win.
    private static func templateFiles(in folder: String, of files: FileSystem) throws(Failure) -> [String] {
        var paths: [String] = []
        let subfolders = TemplateSet.folders.map { Path.join(folder, $0) }.filter { files.kind(of: $0) == .folder }
        for place in subfolders + [folder] {
            paths += try files.names(in: place).filter { $0.hasSuffix(TemplateSet.fileExtension) }.map {
                Path.join(place, $0)
            }
        }
        return paths
    }

    /// Stops the command unless there is a pack of that name.
    func check(language: String) throws(Failure) {
        let known = [OutputLayout.swift, OutputLayout.noLanguage]
        guard !known.contains(language) else { return }
        throw .usage("there is no language '\(language)'; use one of \(known.joined(separator: ", "))")
    }

    /// Runs `body`, and names the file of a template that fails.
    package mutating func render<Value>(_ body: (inout TemplateSet) throws(TemplateError) -> Value) throws(Failure)
        -> Value
    {
        do {
            return try body(&templates)
        } catch {
            let path = paths[error.template] ?? error.template + TemplateSet.fileExtension
            throw Failure(path: path, line: error.line, error.message)
        }
    }
}
