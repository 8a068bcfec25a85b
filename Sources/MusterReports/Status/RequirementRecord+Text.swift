import MusterCodecs
import MusterModel
import MusterTemplates

extension RequirementRecord {
    /// The result of `muster show`.
    package func text(_ display: Display) -> [UInt8] {
        var text = TerminalText(display)
        addHeading(to: &text)
        text.blankLine()
        text.statement(Statement(tracked.requirement), indent: 2)
        if tracked.requirement.sharesSentence {
            text.line(TextRun("clause: \(tracked.requirement.clause)", .dim), indent: 2, hang: 2)
        }
        text.blankLine()
        text.line(TextRun("Answer and evidence" + (role.map { " (\($0))" } ?? ""), .bold))
        let state =
            tracked.staleSince.map { "stale: \($0.explanation)" } ?? (tracked.assessment == nil ? "unanswered" : nil)
        if let state { text.line(TextRun(state, .yellow), indent: 4) }
        text.remarks(on: tracked)
        if let testLocation {
            text.line("test or stub: \(testLocation)", indent: 4)
        } else if tracked.tests.isEmpty, !tracked.citations.contains(where: { $0.kind == .test }) {
            text.line("no test was found", indent: 4)
        } else {
            for test in tracked.tests where test.outcome == .skipped {
                text.line("test skipped: \(test.name)", indent: 4)
            }
        }
        for citation in tracked.citations {
            let remarks = [citation.problem, citation.reason].compactMap { $0.map { " (\($0))" } }
            text.line("\(citation.label): \(citation.place)\(remarks.joined())", indent: 4, hang: 2)
        }
        text.blankLine()
        text.line(TextRun("History", .bold))
        if let origin { text.line(TextRun(origin), indent: 2) }
        if !tracked.formerIDs.isEmpty {
            text.line("renamed from \(tracked.formerIDs.map(\.text).joined(separator: ", "))", indent: 2)
        }
        for step in history {
            text.line(TextRun(step.revision.explanation), indent: 2)
            if let wordDiff = step.change?.wordDiff { text.wordDiff(wordDiff, indent: 4) }
        }
        if isRetired { text.line("it is no longer in the document", indent: 2) }
        return text.bytes
    }

    /// What `muster review` shows before it asks: the old wording and the new, and the earlier answer.
    package func card(_ display: Display, position: Int, count: Int) -> [UInt8] {
        var text = TerminalText(display)
        text.blankLine()
        let reason =
            tracked.staleSince.map { "stale: \($0.explanation)" } ?? addedIn.map { "new in \($0)" } ?? "unanswered"
        text.line(TextRun("[\(position)/\(count)] ", .bold), TextRun(reason, .yellow))
        addHeading(to: &text)
        if let wordDiff = sinceAnswer?.wordDiff {
            text.wordDiff(wordDiff, indent: 4)
        } else {
            if let before = sinceAnswer?.old {
                text.line(TextRun("it stood in \(before.heading.fullLabel)", .dim), indent: 4)
            }
            text.statement(Statement(tracked.requirement), indent: 4)
        }
        if let focus = sinceAnswer?.focus { text.line(TextRun("clause: \(focus)", .dim), indent: 4, hang: 2) }
        text.remarks(on: tracked)
        return text.bytes
    }

    package var json: [UInt8] {
        JSONWriter.document { writer in
            writer.member("formatVersion", JSONWriter.formatVersion)
            writer.member("spec", specification)
            writer.member("version", version)
            writer.member("role", role)
            writer.key("requirement")
            writer.tracked(tracked)
            writer.member("retired", isRetired)
            writer.member("testLocation", testLocation)
            writer.member("addedIn", addedIn)
            writer.array("history", history) { writer, step in
                writer.object { writer in
                    writer.member("version", step.revision.version)
                    writer.member("cause", step.revision.cause.rawValue)
                    writer.key("before")
                    writer.requirement(step.revision.before)
                }
            }
        }
    }

    private var origin: String? {
        if tracked.isAdded { return "the project added it" }
        if let addedIn { return "it came with \(addedIn)" }
        // It was there from the start, or came with an update by release 0.1.0, which kept no record of that.
        return history.isEmpty && tracked.formerIDs.isEmpty && !isRetired ? "no change is recorded" : nil
    }

    private func addHeading(to text: inout TerminalText) {
        let requirement = tracked.requirement
        text.line(
            TextRun(tracked.id.text, .cyan), "  ", TextRun(requirement.keywordText, requirement.level.style),
            TextRun("  \(requirement.partyLabel)", .dim))
        let location = isPaged ? "page \(requirement.line)" : requirement.location
        let line = tracked.isAdded || isRetired ? "" : ", \(location)"
        text.line(TextRun("\(specification) (\(version)), \(requirement.heading.fullLabel)\(line)", .dim), hang: 2)
    }
}
