import MusterGeneration
import MusterModel
import MusterTracking

// What a project gives without a change to its answers: its status, its checklists and its generated files.
extension Project {
    package struct Standing: Sendable {
        package var specifications: [SpecificationStatus]
        /// The name and the hash of each file of test results.
        package var testReports: [(file: String, sha256: String)]
        /// How many documents have changed since they were locked.
        package var outdatedDocuments: Int
    }

    /// - Parameter testReports: The paths of files with test results.
    package func status(testReports: [String] = []) throws(Failure) -> Standing {
        try reportStrayAnswers()
        let outdated = try reportOutdatedDocuments()
        let results = try TestResultsLoader(paths: testReports, for: self)
        return Standing(
            specifications: try modules().map(results.status), testReports: results.reports, outdatedDocuments: outdated
        )
    }

    /// One form, with the answers so far.
    ///
    /// - Parameter names: The specifications that it is for; none for all.
    package func checklists(of names: [String], for role: String?) throws(Failure) -> [Checklist] {
        try reportOutdatedDocuments()
        let statuses = try entries(named: names).map { entry throws(Failure) in
            var entry = entry
            entry.scope = [role ?? Role.server.rawValue]
            return try tracker(for: entry).status
        }
        return try statuses.preparedAsForm(wording: Fingerprint.init).map { status throws(Failure) in
 try workspace.checklist(of: status, at: status.document.file, for: role)
}
    }

    /// In the project's order, and each once. No names stand for all.
    func entries(named names: [String]) throws(Failure) -> [Configuration.Entry] {
        let wanted = try names.map(entry)
        return configuration.specifications.filter { wanted.isEmpty || wanted.contains($0) }
    }

    /// Brings the generated files up to date. With `isChecking`, it only plans.
    package func generate(templates: String?, isChecking: Bool) throws(Failure) -> FilePlan {
        try reportStrayAnswers()
        try reportOutdatedDocuments()
        return isChecking ? try plan(templates: templates, isChecking: true) : try save(templates: templates)
    }

    /// The checklist types as one file.
    ///
    /// - Parameter target: The folder of the sources that they will join, and the names of the files there. One that is
    ///   named after a specification gets only that one's types, and none gets those that it has.
    package func types(for target: (name: String, files: Set<String>)?) throws(Failure) -> [UInt8] {
        var trackers = try trackers()
        if let target {
            if let namesake = trackers.first(where: { $0.name == target.name }) { trackers = [namesake] }
            trackers.removeAll { target.files.contains(SwiftPackage.requirementsFile(of: $0.name)) }
        }
        var templates = try templates()
        var bytes: [UInt8] = []
        for tracker in trackers {
            let files = try templates.render(PackageRenderer(tracker.status).sources)
            for file in files where file.policy != .remove { bytes += file.bytes + "\n".utf8 }
        }
        return bytes
    }
}
