import MusterCore
import MusterModel
import MusterSystem

/// What the build plugin runs.
enum TypesCommand: Command {
    static var name: String { "types" }

    private static var root: Option {
        .value("--project", "DIR", .folder, help: "the project's folder (default: this one)")
    }
    private static var target: Option {
        .value("--target", "DIR", .folder, help: "the sources that the types will join: leave out those that are there")
    }

    static var syntax: Syntax {
        Syntax(
            summary: "Write a project's checklist types as one Swift file, for a build system",
            discussion: "A target that is named after one of the specifications gets only that one's types.",
            options: [
                root, target, .role(help: "cover it in place of the project's roles", isRepeatable: true),
                .output,
            ],
            examples: ["muster types -o Checklists.swift"])
    }

    static func run(_ arguments: Arguments, in environment: Environment) throws(Failure) -> ExitStatus {
        var workspace = environment.workspace
        if let root = arguments.value(root) { workspace.files = FileSystem(directory: environment.files.resolve(root)) }
        let project = try Project.open(in: workspace, toWrite: false)
        let target = try arguments.value(target).map { folder throws(Failure) in
            (name: Path.name(of: folder), files: Set(try environment.files.files(under: folder).map(Path.name)))
        }
        try environment.emit(arguments, project.types(for: target, roles: arguments.roles))
        return .done
    }
}
