import Mustache
import MusterModel
import MusterRendering

/// The templates in force: the built-in ones, and those in a folder of the user's.
struct TemplateFolder {
    private var templates: TemplateSet
    private var paths: [String: String] = [:]
    /// The command's inputs, with the user's templates among them.
    private(set) var inputs: ProtectedFiles

    var hasOverrides: Bool { !paths.isEmpty }

    init(_ arguments: Arguments, in environment: Environment) throws(Failure) {
        try self.init(arguments.value(.templates), files: environment.files, in: environment)
    }

    init(_ folder: String?, files: FileSystem, in environment: Environment) throws(Failure) {
        var overrides: [String: String] = [:]
        inputs = environment.inputs
        if let folder {
            for file in try files.names(in: folder) where file.hasSuffix(TemplateSet.fileExtension) {
                let (name, path) = (String(file.dropLast(TemplateSet.fileExtension.count)), Path.join(folder, file))
                guard let source = String(validating: try files.readIfPresent(path) ?? [], as: UTF8.self) else {
                    throw Failure(path: path, "the template is not UTF-8")
                }
                (overrides[name], paths[name]) = (source, path)
                inputs.add(path, in: files, as: "a template")
            }
            if overrides.isEmpty {
                environment.report(
                    .warning(line: 1, "the folder holds no \(TemplateSet.fileExtension) file"), in: folder)
            }
        }
        templates = TemplateSet(overrides: overrides)
        try environment.checkResult(spares: inputs)
        let known = TemplateSet.builtInNames
        for (name, path) in paths.sorted(by: <) where !known.contains(name) {
            // Any other template could include it as a partial.
            guard !overrides.contains(where: { $0.key != name && $0.value.contains(name) }) else { continue }
            let hint = Suggestion.hint(for: Path.name(of: path), among: known.map { $0 + TemplateSet.fileExtension })
            environment.report(.warning(line: 1, "no template has this name, so it is not used" + hint), in: path)
        }
    }

    /// Runs `body`, and names the file of a template that fails.
    mutating func render<Value>(_ body: (inout TemplateSet) throws(TemplateError) -> Value) throws(Failure) -> Value {
        do {
            return try body(&templates)
        } catch {
            let path = paths[error.template] ?? error.template + TemplateSet.fileExtension
            throw Failure(path: path, line: error.line, error.message)
        }
    }
}

extension Environment {
    /// Writes a result that comes from a template to where the command line says.
    func emit(_ arguments: Arguments, template: (inout TemplateSet) throws(TemplateError) -> [UInt8]) throws(Failure) {
        var templates = try TemplateFolder(arguments, in: self)
        try emit(arguments, templates.render(template))
    }

    func emit(_ arguments: Arguments, _ bytes: [UInt8]) throws(Failure) {
        try emit(to: arguments.value(.output)) { _ in bytes }
    }
}

extension Option {
    static var templates: Option {
        .value(
            "--templates", "DIR", .folder,
            help: "use the templates in DIR instead of the built-in ones of the same name")
    }
}
