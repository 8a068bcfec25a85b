/// Something that people come to muster for, with the commands that do it.
struct Job {
    let title: String
    let commands: [any Command.Type]

    /// Each command stands under one, in the order in which it is usually needed.
    static var all: [Job] {
        [
            Job(
                title: "Read a specification",
                commands: [FetchCommand.self, ExtractCommand.self, DiffCommand.self, HistoryCommand.self]),
            Job(
                title: "Follow a draft",
                commands: [
                    InitCommand.self, AssessCommand.self, UpdateCommand.self, ReviewCommand.self, CorrectCommand.self,
                ]),
            Job(title: "Compare vendors", commands: [ChecklistCommand.self, CompareCommand.self, ImportCommand.self]),
            Job(
                title: "Prove it with code and tests",
                commands: [StatusCommand.self, ShowCommand.self, GenerateCommand.self, TypesCommand.self]),
            Job(title: "Set up", commands: [TemplatesCommand.self, CompletionsCommand.self]),
        ]
    }
}
