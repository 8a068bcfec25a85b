import Mustache
import MusterCore
import MusterModel
import MusterTemplates

extension Environment {
    func templates(_ arguments: Arguments) throws(Failure) -> TemplateFolder {
        try TemplateFolder(arguments.value(.templates), files: files, in: workspace)
    }

    /// Writes a result that comes from a template to where the command line says.
    func emit(_ arguments: Arguments, template: (inout TemplateSet) throws(TemplateError) -> [UInt8]) throws(Failure) {
        var templates = try templates(arguments)
        try emit(arguments, templates.render(template))
    }

    /// Refuses to pour a workbook onto a terminal.
    func checkDestination(_ arguments: Arguments) throws(Failure) {
        guard arguments.format == .xlsx, arguments.value(.output) ?? "-" == "-", standardOutput.isTerminal else {
            return
        }
        throw .usage("a workbook is no text; give -o FILE.xlsx")
    }

    func emit(_ arguments: Arguments, _ bytes: [UInt8]) throws(Failure) {
        try emit(to: arguments.value(.output)) { _ in bytes }
    }
}

extension Option {
    /// A user's pack can have any name, so any word passes here.
    static var language: Option {
        .value(
            "--language", "NAME", .suggestion(TemplateSet.builtInLanguages + [OutputLayout.noLanguage]),
            help: "the stubs' language: swift (the default), python, go, rust, a pack of yours, or none")
    }

    static var templates: Option {
        .value(
            "--templates", "DIR", .folder,
            help: "use the templates in DIR instead of the built-in ones of the same name")
    }
}
