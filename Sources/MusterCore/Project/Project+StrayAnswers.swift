import MusterModel
import MusterStorage
import MusterTracking

extension Project {
    /// Warns of answers that no report will show.
    package func reportStrayAnswers() throws(Failure) {
        let names = Set(configuration.specifications.map(\.name))
        var warnings = answeredNames.filter { !names.contains($0) }.map {
            (key: $0, message: "'\($0)' is not in \(ConfigurationFile.name), so its answers are kept but not used")
        }
        // A hint costs a search of all ids, and many strays come from a merge and not from slips of the pen.
        var hintsLeft = 3
        for tracker in try trackers() {
            reportUnknownParties(of: tracker)
            for id in tracker.strayIDs {
                let hint = hintsLeft > 0 ? Suggestion.hint(for: id.text, among: tracker.currentIDs.map(\.text)) : ""
                hintsLeft -= 1
                warnings.append(
                    (id.text, "\(tracker.name) has no requirement '\(id)', so its answer is kept but not used" + hint))
            }
        }
        guard !warnings.isEmpty, let bytes = try files.readIfPresent(AnswersFile.name) else { return }
        let lines = Self.linesOfKeys(in: bytes)
        for (key, message) in warnings {
            workspace.report(.warning(line: lines[key] ?? 1, message), in: AnswersFile.name)
        }
    }

    func reportUnknownParties(of tracker: Tracker) {
        for name in tracker.unknownParties {
            let message =
                "\(tracker.name) has no party '\(name)', so it covers everybody; \(tracker.lock.parties.listing)"
            workspace.report(.warning(line: 1, message), in: ConfigurationFile.name)
        }
    }

    /// For each key that opens a line, the first such line.
    private static func linesOfKeys(in json: [UInt8]) -> [String: Int] {
        var lines: [String: Int] = [:]
        for (index, line) in json.split(separator: .lineFeed, omittingEmptySubsequences: false).enumerated() {
            let key = String(decoding: line.drop { $0 != "\"" }.dropFirst().prefix { $0 != "\"" }, as: UTF8.self)
            if lines[key] == nil { lines[key] = index + 1 }
        }
        return lines
    }
}
