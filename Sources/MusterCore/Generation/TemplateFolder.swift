import Mustache
import MusterGeneration
import MusterModel
import MusterSystem
import MusterTemplates

/// The templates in force: the built-in ones, and those in a folder of the user's.
package struct TemplateFolder {
    private var templates: TemplateSet
    private var overrides: [String: String] = [:]
    private var paths: [String: String] = [:]
    /// The command's inputs, with the user's templates among them.
    package private(set) var inputs: ProtectedFiles

    package var hasOverrides: Bool { !paths.isEmpty }

    /// - Parameter isQuiet: For a second reading of the folder, whose warnings have been given.
    package init(_ folder: String?, files: FileSystem, in workspace: Workspace, isQuiet: Bool = false) throws(Failure) {
        inputs = workspace.inputs
        if let folder {
            for path in try Self.templateFiles(in: folder, of: files) {
                guard let name = TemplateSet.name(ofFile: Path.name(of: path)) else { continue }
                guard let source = String(validating: try files.readIfPresent(path) ?? [], as: UTF8.self) else {
                    throw Failure(path: path, "the template is not UTF-8")
                }
                (overrides[name], paths[name]) = (source, path)
                inputs.add(path, in: files, as: "a template")
            }
            if overrides.isEmpty, !isQuiet {
                workspace.report(
                    .warning(line: 1, "the folder holds no \(TemplateSet.fileExtension) file"), in: folder)
            }
        }
        templates = TemplateSet(overrides: overrides)
        try workspace.checkResult(spares: inputs)
        if hasOverrides, !isQuiet { try reportUnusedTemplates(in: workspace) }
    }

    private func reportUnusedTemplates(in workspace: Workspace) throws(Failure) {
        var known = TemplateSet.builtInNames
        for language in languages { known += try readPack(language)?.templates ?? [] }
        for (name, path) in paths.sorted(by: <) where !known.contains(name) && !name.hasSuffix(TemplateSet.packEnding) {
            // Any other template could include it as a partial.
            guard !overrides.contains(where: { $0.key != name && $0.value.contains(name) }) else { continue }
            let hint = Suggestion.hint(for: Path.name(of: path), among: known.map(TemplateSet.fileName))
            workspace.report(.warning(line: 1, "no template has this name, so it is not used" + hint), in: path)
        }
    }

    /// The folder may be laid out as muster's own Templates/ is, or hold a folder for each pack. The files that lie in
    /// it directly come last, and so win.
    private static func templateFiles(in folder: String, of files: FileSystem) throws(Failure) -> [String] {
        func paths(in place: String) throws(Failure) -> [String] {
            try files.names(in: place).map { Path.join(place, $0) }
        }
        func isFolder(_ path: String) -> Bool { files.kind(of: path) == .folder }
        let own = try paths(in: folder)
        let packs = Path.join(folder, "Packs")
        let described = own.filter {
            files.kind(of: Path.join($0, Path.name(of: $0) + TemplateSet.packEnding)) == .file
        }
        let subfolders = [Path.join(folder, "Reports")] + (isFolder(packs) ? try paths(in: packs) : []) + described
        return try subfolders.filter(isFolder).map(paths).joined() + own
    }

    private var languages: [String] {
        Set(TemplateSet.builtInLanguages + overrides.keys.compactMap(TemplateSet.language(describedIn:))).sorted()
    }

    /// The pack of a language, and nil for `none`.
    ///
    /// - Parameter file: Where the language is named, if not on the command line.
    package func pack(for language: String, configuredIn file: String? = nil) throws(Failure) -> Pack? {
        guard language != OutputLayout.noLanguage else { return nil }
        guard let pack = try readPack(language) else {
            let known = (languages + [OutputLayout.noLanguage]).joined(separator: ", ")
            let message =
                "there is no pack for the language '\(language)'; use one of \(known), or put "
                + "\(language)\(TemplateSet.packEnding) among your templates"
            throw file.map { Failure(path: $0, message) } ?? .usage(message)
        }
        guard source(of: pack.stubTemplate) != nil else {
            let path = paths[language + TemplateSet.packEnding] ?? language
            throw Failure(path: path, "this pack has no \(TemplateSet.fileName(of: pack.stubTemplate))")
        }
        return pack
    }

    private func readPack(_ language: String) throws(Failure) -> Pack? {
        let name = language + TemplateSet.packEnding
        guard let description = source(of: name) else { return nil }
        return try Failure.locating(paths[name] ?? name) { () throws(Diagnostic) in
            try Pack(language: language, description: Array(description.utf8))
        }
    }

    private func source(of name: String) -> String? { overrides[name] ?? TemplateSet.builtIn(name) }

    /// Copies the built-in pack of `language` into `folder`, as the pack `name`. It replaces no file.
    package static func copyPack(_ language: String, as name: String, to folder: String, in workspace: Workspace)
        throws(Failure) -> [String]
    {
        let builtIn = try TemplateFolder(nil, files: workspace.files, in: workspace)
        guard let pack = try builtIn.pack(for: language) else { throw .usage("'\(language)' has no templates") }
        guard RequirementID(validating: name) != nil, name != OutputLayout.noLanguage else {
            throw .usage("'\(name)' cannot name a pack; use lower-case letters, digits and hyphens")
        }
        guard pack.isSwift == (name == OutputLayout.swift) else {
            throw .usage("the Swift pack works only under its own name; for a new language, start from another")
        }
        var plan = FilePlan(files: workspace.files, sparing: workspace.inputs, isChecking: false)
        for template in [language + TemplateSet.packEnding] + pack.templates {
            guard let source = TemplateSet.builtIn(template) else { continue }
            let renamed =
                template == pack.projectFile?.name
                ? template
                : template.split(separator: ".").map { $0 == language ? name : String($0) }.joined(separator: ".")
            let path = Path.join(folder, TemplateSet.fileName(of: renamed))
            guard workspace.files.kind(of: path) == nil else {
                throw Failure(path: path, "this file is there already; move it, or give --out another folder")
            }
            try plan.replace(path, holding: nil, with: Array(source.utf8))
        }
        try plan.apply()
        return plan.steps.map(\.path)
    }

    /// Runs numbered jobs on all cores, and returns their files in that order.
    func renderSideBySide(
        count: Int, job: @escaping @Sendable (Int, inout TemplateSet) throws(TemplateError) -> [RenderedFile]
    ) throws(Failure) -> [[RenderedFile]] {
        var results: [Result<[RenderedFile], TemplateError>] = []
        OrderedWork<Result<[RenderedFile], TemplateError>>.run(count: count, threads: Cores.count) {
            [overrides] index in
            var templates = TemplateSet(overrides: overrides)
            do throws(TemplateError) {
                return .success(try job(index, &templates))
            } catch {
                return .failure(error)
            }
        } deliver: { _, result in
            results.append(result)
            return true
        }
        return try results.map { result throws(Failure) in try result.mapError(failure).get() }
    }

    private func failure(_ error: TemplateError) -> Failure {
        let path = paths[error.template] ?? error.template + TemplateSet.fileExtension
        return Failure(path: path, line: error.line, error.message)
    }

    /// Runs `body`, and names the file of a template that fails.
    package mutating func render<Value>(_ body: (inout TemplateSet) throws(TemplateError) -> Value) throws(Failure)
        -> Value
    {
        do {
            return try body(&templates)
        } catch {
            throw failure(error)
        }
    }
}
