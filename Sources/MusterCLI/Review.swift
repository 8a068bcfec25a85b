import MusterCore
import MusterModel
import MusterReports
import MusterSystem

/// The dialogue of `muster review`. It holds the project only while it saves, never while it waits for a person.
struct Review {
    private enum Decision {
        case keep, skip, quit
        case answer(Assessment)
    }

    private let environment: Environment
    /// Whose own answers these are; nil for the common ones.
    private let role: String?
    private let total: Int
    private var waiting: [RequirementRecord]
    private var answered = 0

    init(_ records: [RequirementRecord], role: String?, in environment: Environment) {
        self.role = role
        self.environment = environment
        total = records.count
        waiting = records
    }

    mutating func run() throws(Failure) {
        while let record = waiting.first {
            try environment.emit(to: nil) { record.card($0, position: total - waiting.count + 1, count: total) }
            let (decision, chosen) = try ask(about: record)
            if case .quit = decision { break }
            try carryOut(decision, for: chosen)
            let done = Set(chosen.map(\.reference))
            waiting.removeAll { done.contains($0.reference) }
        }
        let rest = total - answered
        let command = "muster review" + (role.map { " --role \($0)" } ?? "")
        try environment.print(
            "\n\(counted(answered, "answer")) saved"
                + (rest > 0 ? "; '\(command)' goes on with the other \(rest).\n" : ".\n"))
    }

    private func ask(about record: RequirementRecord) throws(Failure) -> (Decision, [RequirementRecord]) {
        let group = waiting.filter(record.isInGroup)
        let canKeep = record.tracked.assessment != nil
        var keys = (canKeep ? ["k keep"] : []) + ["s supported", "p partial", "u unsupported", "n not applicable"]
        keys += ["space skip", "q quit"]
        var prompt = "  " + keys.joined(separator: " · ") + "\n"
        if group.count > 1 {
            let others = group.dropFirst().prefix(5).map(\.tracked.id.text) + (group.count > 6 ? ["…"] : [])
            let kinship = record.tracked.isStale ? "with this same edit" : "of this section"
            prompt += "  A capital answers all \(group.count) \(kinship): also \(others.joined(separator: ", "))\n"
        }
        try environment.print(prompt)
        while true {
            guard let key = try reading({ terminal throws(SystemError) in try terminal.readKey() }) else {
                return (.quit, [])
            }
            guard let decision = Self.decision(for: key.lowercasedLetter, canKeep: canKeep) else { continue }
            return (decision, key.isUppercaseLetter ? group : [record])
        }
    }

    private static func decision(for key: UInt8, canKeep: Bool) -> Decision? {
        switch key {
        case "k" where canKeep: .keep
        case "s": .answer(.supported)
        case "p": .answer(.partial)
        case "u": .answer(.unsupported)
        case "n": .answer(.notApplicable)
        case " ": .skip
        // The last two are Control-C and Control-D.
        case "q", "\u{3}", "\u{4}": .quit
        default: nil
        }
    }

    private mutating func carryOut(_ decision: Decision, for records: [RequirementRecord]) throws(Failure) {
        var (assessment, note): (Assessment?, String?) = (nil, nil)
        switch decision {
        case .skip, .quit: return try environment.print("  skipped\n")
        case .keep: break
        case .answer(let chosen):
            let hasNote = records.contains { $0.tracked.note != nil }
            try environment.print(
                "  \(chosen.rawValue); note (Return \(hasNote ? "keeps the earlier one" : "for none")): ")
            let typed = try reading { terminal throws(SystemError) in try terminal.readLine() }
            (assessment, note) = (chosen, typed.allSatisfy(\.isWhitespace) ? nil : typed)
        }
        var project = try Project.open(in: environment.workspace, toWrite: true)
        try project.checkUnchanged(records)
        let details = AnswerDetails(role: role)
        for saved in try project.assess(records.map(\.reference), as: assessment, note: note, details: details) {
            try environment.print("  saved \(saved.id): \(saved.assessment.rawValue)\n")
            answered += 1
        }
    }

    private func reading<Value>(_ read: (FileDescriptor) throws(SystemError) -> Value) throws(Failure) -> Value {
        do {
            return try read(environment.workspace.standardInput)
        } catch {
            throw Failure("cannot read from the terminal: \(error)")
        }
    }
}
