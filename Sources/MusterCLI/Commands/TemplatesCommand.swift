import MusterCore
import MusterModel
import MusterTemplates

enum TemplatesCommand: Command {
    static var name: String { "templates" }

    private static var language: Option {
        .value(
            "--language", "NAME", .choice(TemplateSet.builtInLanguages),
            help: "copy this language's pack of stub templates")
    }
    private static var folder: Option {
        .value("--out", "DIR", .folder, help: "with --language: the folder to copy it to")
    }
    private static var newName: Option {
        .value("--as", "NAME", help: "with --language: the language that the copy is for")
    }

    static var syntax: Syntax {
        Syntax(
            summary: "List the built-in templates, or copy one or a language's pack to start your own from",
            operands: [Operand("FILE", count: .optional, help: "a template's file name")],
            options: [.output, language, folder, newName],
            examples: [
                "muster templates", "muster templates Stub.swift.mustache -o Templates/Stub.swift.mustache",
                "muster templates --language python --as ruby --out Templates",
            ])
    }

    static func run(_ arguments: Arguments, in environment: Environment) throws(Failure) -> ExitStatus {
        if [language, folder, newName].contains(where: arguments.has) {
            return try copyPack(arguments, in: environment)
        }
        let files = TemplateSet.builtInNames.map(TemplateSet.fileName)
        var text = files.map { $0 + "\n" }.joined()
        if let file = arguments.operands.first {
            guard let source = TemplateSet.builtIn(TemplateSet.name(ofFile: file) ?? file) else {
                throw .usage("there is no template '\(file)'" + Suggestion.hint(for: file, among: files))
            }
            text = source
        }
        try environment.emit(arguments, Array(text.utf8))
        return .done
    }

    private static func copyPack(_ arguments: Arguments, in environment: Environment) throws(Failure) -> ExitStatus {
        guard let language = arguments.value(language), let folder = arguments.value(folder),
            arguments.operands.isEmpty,
            !arguments.has(.output)
        else { throw .usage("to copy a pack, give --language NAME and --out DIR, and no file") }
        let paths = try TemplateFolder.copyPack(
            language, as: arguments.value(newName) ?? language, to: folder, in: environment.workspace)
        try environment.print(paths.map { Printable.line($0) + "\n" }.joined())
        return .done
    }
}
