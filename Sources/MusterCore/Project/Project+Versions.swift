import MusterDiff
import MusterModel
import MusterTracking

extension Project {
    /// The project around the current folder, for a command that needs none and so does without one that is damaged.
    static func enclosing(_ workspace: Workspace) -> Project? {
        guard root(from: workspace.files) != nil else { return nil }
        do {
            return try open(in: workspace, toWrite: false)
        } catch {
            workspace.warn(
                "the project's ids are not used: " + (error.location.map { $0 + ": " } ?? "") + error.message)
            return nil
        }
    }

    /// The specification that `versions` are versions of: the one that shares most requirements with the first or the
    /// last. Nil where they are of another document altogether.
    /// - Parameter versions: Gives them as they are to be compared with an entry.
    func entry(for versions: (Configuration.Entry) -> [Specification])
        -> (entry: Configuration.Entry, tracker: Tracker)?
    {
        var best: (shared: Int, entry: Configuration.Entry, tracker: Tracker)?
        for entry in configuration.specifications {
            guard let tracker = try? tracker(for: entry) else { continue }
            let read = versions(entry)
            let ends = read.prefix(1) + read.dropFirst().suffix(1)
            for comparison in ends.map({ Differ.compare(tracker.lock.specification, $0) })
            where !comparison.looksUnrelated {
                let shared = comparison.changes.count { $0.old != nil && $0.new != nil && !$0.isDoubtful }
                if shared > best?.shared ?? 0 { best = (shared, entry, tracker) }
            }
        }
        return best.map { ($0.entry, $0.tracker) }
    }
}
