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

    /// - Parameters:
    ///   - testReports: The paths of files with test results.
    ///   - names: The specifications to show; none for all.
    package func status(
        testReports: [String] = [], of names: [String] = [], role: String? = nil, section: String? = nil
    ) throws(Failure) -> Standing {
        try reportStrayAnswers()
        let outdated = try reportOutdatedDocuments(among: names)
        let cited = try citing()
        let results = try TestResultsLoader(paths: testReports, for: self, cited: cited)
        let specifications = try statuses(of: names, role: role, section: section) { results.status(of: cited($0)) }
        return Standing(
            specifications: try specifications.map(dated), testReports: results.reports, outdatedDocuments: outdated)
    }

    /// Those of the named specifications that have the section, each narrowed to it and to the role's own answers.
    func statuses(
        of names: [String], role: String?, section: String?, using status: (Generator.Module) -> SpecificationStatus
    ) throws(Failure) -> [SpecificationStatus] {
        let wanted = try entries(named: names).map(\.name)
        var scoped = self
        for index in configuration.specifications.indices {
            if let role { scoped.configuration.specifications[index].scope = [role] }
        }
        var statuses: [SpecificationStatus] = []
        for module in try scoped.modules() where wanted.contains(module.status.name) {
            let lock = try tracker(for: entry(named: module.status.name)).lock
            var narrowed = status(module)
            if let role {
                let addressee = try Addressee.named(role, among: lock.parties, of: lock.document.file)
                narrowed = narrowed.keeping { $0.concerns(addressee) }.seen(by: addressee)
            }
            let part = section.map { narrowed.narrowed(toSection: $0, of: lock.sections) } ?? narrowed
            if let part { statuses.append(part) }
        }
        if let section, statuses.isEmpty {
            throw Failure("there is no section '\(section)' in \(wanted.joined(separator: " or "))")
        }
        return statuses
    }

    /// With its expired waivers marked. Where nothing is waived, the date is not even looked at.
    func dated(_ status: SpecificationStatus) throws(Failure) -> SpecificationStatus {
        let rows = status.requirements + status.checklistItems.joined()
        return rows.contains { $0.holdsForAnyRole { $0.until != nil } } ? status.dated(try workspace.today()) : status
    }

    /// One form, with the answers so far.
    ///
    /// - Parameter names: The specifications that it is for; none for all.
    package func checklists(of names: [String], for role: String?) throws(Failure) -> [Checklist] {
        try reportOutdatedDocuments()
        let statuses = try entries(named: names).map { entry throws(Failure) in
            var entry = entry
            entry.scope = [role ?? Role.server.rawValue]
            return try dated(tracker(for: entry).status)
        }
        return try workspace.checklists(of: statuses, at: statuses.map(\.document.file), for: role)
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
    /// - Parameter roles: Whom to cover in place of the project's own roles, if any.
    package func types(for target: (name: String, files: Set<String>)?, roles: [String] = []) throws(Failure) -> [UInt8]
    {
        var trackers = try trackers()
        if let target {
            if let namesake = trackers.first(where: { $0.name == target.name }) { trackers = [namesake] }
            trackers.removeAll { target.files.contains(SwiftPackage.requirementsFile(of: $0.name)) }
        }
        var templates = try templates()
        var bytes: [UInt8] = []
        for var tracker in trackers {
            if !roles.isEmpty {
                tracker.scope = try tracker.lock.parties.audience(named: roles, of: tracker.lock.document.file).map(
                    \.name)
            }
            let files = try templates.render(PackageRenderer(tracker.status).sources)
            for file in files where file.policy != .remove { bytes += file.bytes + "\n".utf8 }
        }
        return bytes
    }
}
