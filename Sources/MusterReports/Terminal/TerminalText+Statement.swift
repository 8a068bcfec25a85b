import MusterModel
import MusterTemplates

extension Level {
    package var style: TextRun.Style {
        switch self {
        case .must: .red
        case .should: .yellow
        case .may: .green
        }
    }
}

extension TerminalText {
    /// Adds the sentence with its keyword in its level's colour, then a line for each item.
    package mutating func statement(_ statement: Statement, indent: Int) {
        var runs: [TextRun] = []
        if let context = statement.context { runs += [TextRun(context.plain, .dim), " "] }
        if let term = statement.term { runs += [TextRun(term, .bold), ": "] }
        runs += [
            TextRun(statement.beforeKeyword.plain), TextRun(statement.keyword, statement.level.style),
            TextRun(statement.afterKeyword.plain), TextRun(statement.marksLabel, .dim),
        ]
        line(runs, indent: indent)
        for item in statement.list { line("- \(item.text.plain)", indent: indent + 2 + 2 * item.depth, hang: 2) }
    }
}
