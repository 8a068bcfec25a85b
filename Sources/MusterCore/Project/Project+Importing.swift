import MusterForms
import MusterModel
import MusterTracking

extension Project {
    package struct ImportedAnswer: Sendable {
        /// The id, or `Name/id` in a project of several specifications.
        package var reference: String
        package var before: TrackedRequirement
        package var after: TrackedRequirement
    }

    package struct Import: Sendable {
        package var changed: [ImportedAnswer] = []
        package var unchangedCount: Int = 0
        package var blankCount: Int = 0
        /// Answers to what is certainly another role's duty, which are not recorded.
        package var othersCount: Int = 0
    }

    /// Records the answers of a returned form, or none if any row is in doubt, and saves unless it is a dry run.
    ///
    /// - Parameter role: The role or the party whose own answers these are.
    package mutating func importForm(_ path: String, role: String?, isDryRun: Bool) throws(Failure) -> Import {
        let form = try Pipeline(workspace).form(at: path)
        var trackers = try trackers()
        let placed = try place(form, from: path, in: trackers)
        var result = Import(blankCount: form.rows.count(where: \.isBlank))
        for (row, owner, locked) in placed {
            let name = try Self.name(ofRole: role, in: trackers[owner])
            let earlier = trackers[owner].answers[locked.id]
            let imported = trackers[owner].take(row, for: locked, role: name)
            // An answer that the role has already can still be changed.
            if let name, earlier?.byRole[name] == nil,
                let addressee = Addressee(named: name, among: trackers[owner].lock.parties),
                let remark = Self.remark(on: imported.after, unlessItConcerns: addressee)
            {
                trackers[owner].answers[locked.id] = earlier
                workspace.report(.warning(line: row.line, remark + ", so this row is left out"), in: path)
                result.othersCount += 1
                continue
            }
            if let warning = Self.warning(about: imported, from: row) {
                workspace.report(.warning(line: row.line, warning), in: path)
            }
            guard imported.outcome == .recorded else {
                result.unchangedCount += 1
                continue
            }
            let reference = (trackers.count > 1 ? trackers[owner].name + "/" : "") + locked.id.text
            result.changed.append(ImportedAnswer(reference: reference, before: imported.before, after: imported.after))
        }
        for tracker in trackers { store(tracker) }
        if isDryRun { _ = try plan() } else { try save() }
        return result
    }

    /// Finds the requirement of each row that says something. Reports every problem before it gives up.
    private func place(
        _ form: ReturnedForm, from path: String, in trackers: [Tracker]
    ) throws(Failure) -> [(row: ReturnedForm.Row, owner: Int, locked: LockedRequirement)] {
        var finder = RowFinder(trackers)
        var problems = form.problems
        var placed: [(row: ReturnedForm.Row, owner: Int, locked: LockedRequirement)] = []
        for row in form.rows {
            do throws(Diagnostic) {
                let found = try finder.find(row)
                guard !row.isBlank else { continue }
                placed.append((row, found.owner, found.locked))
                guard found.isRetired else { continue }
                let message = "\(row.reference) is retired; its answer is kept with it, and counts for nothing"
                workspace.report(.warning(line: row.line, message), in: path)
            } catch {
                // A row that says nothing loses nothing.
                if row.isBlank { workspace.report(.warning(line: row.line, error.message), in: path) }
                if !row.isBlank { problems.append(error) }
            }
        }
        guard !problems.isEmpty else { return placed }
        for problem in problems.sorted(by: { $0.line < $1.line }) { workspace.report(problem, in: path) }
        throw Failure("nothing was imported; put \(counted(problems.count, "row")) right and run the command again")
    }

    private static func warning(about imported: Tracker.Imported, from row: ReturnedForm.Row) -> String? {
        switch imported.outcome {
        case .superseded:
            "\(row.reference) is answered for an older wording here, so the project's current answer stays"
        case .unchanged: nil
        case .recorded where imported.after.isStale && row.assessment != nil:
            "\(row.reference) is answered for another wording than the project has, so the answer is stale"
        case .recorded: remarks(on: imported.after, was: imported.before, hasNewNote: row.note != nil).first
        }
    }
}
