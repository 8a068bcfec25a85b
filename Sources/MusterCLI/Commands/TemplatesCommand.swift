import MusterModel
import MusterTemplates

enum TemplatesCommand: Command {
    static var name: String { "templates" }

    static var syntax: Syntax {
        Syntax(
            summary: "List the built-in templates, or print one to start your own from",
            operands: [Operand("FILE", count: .optional, help: "a template's file name")],
            options: [.output],
            examples: ["muster templates", "muster templates Stub.swift.mustache -o Templates/Stub.swift.mustache"])
    }

    static func run(_ arguments: Arguments, in environment: Environment) throws(Failure) -> ExitStatus {
        let files = TemplateSet.builtInNames.map { $0 + TemplateSet.fileExtension }
        var text = files.map { $0 + "\n" }.joined()
        if let file = arguments.operands.first {
            let name =
                file.hasSuffix(TemplateSet.fileExtension)
                ? String(file.dropLast(TemplateSet.fileExtension.count)) : file
            guard let source = TemplateSet.builtIn(name) else {
                throw .usage("there is no template '\(file)'" + Suggestion.hint(for: file, among: files))
            }
            text = source
        }
        try environment.emit(arguments, Array(text.utf8))
        return .done
    }
}
