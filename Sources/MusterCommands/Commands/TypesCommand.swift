import MusterRendering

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
            options: [root, target, .output],
            examples: ["muster types -o Checklists.swift"])
    }

    static func run(_ arguments: Arguments, in environment: Environment) throws(Failure) -> ExitStatus {
        var inProject = environment
        if let root = arguments.value(root) { inProject.files = FileSystem(directory: environment.files.resolve(root)) }
        let project = try Project.open(in: inProject, toWrite: false)
        var trackers = try project.trackers()
        if let target = arguments.value(target) {
            if let namesake = trackers.first(where: { $0.name == Path.name(of: target) }) { trackers = [namesake] }
            let present = Set(try environment.files.files(under: target).map(Path.name))
            trackers.removeAll { present.contains("\($0.name)Requirements.swift") }
        }
        var templates = try project.templates()
        var bytes: [UInt8] = []
        for tracker in trackers {
            let files = try templates.render(PackageRenderer(tracker.status).sources)
            for file in files where file.policy != .remove { bytes += file.bytes + "\n".utf8 }
        }
        try environment.emit(arguments, bytes)
        return .done
    }
}
