import MusterEvidence
import MusterGeneration
import MusterModel
import MusterStorage
import MusterSystem
import MusterTracking

extension Project {
    /// What the code cites. Called with a module, it gives that module's status its citations.
    struct Citations {
        /// Of all files that were searched.
        var paths: [String]
        var bySpecification: [String: [CodeCitation]]
        fileprivate var attach: (Generator.Module) -> Generator.Module

        func callAsFunction(_ module: Generator.Module) -> Generator.Module { attach(module) }
    }

    /// Searches the code. Generated files are made without citations, so that they stay as they are when a line of code
    /// moves.
    func citing() throws(Failure) -> Citations {
        let search = try CodeSearch(self)
        let linker = try search.linked(to: trackers())
        let searching = configuration.specifications.filter { !$0.code.isEmpty }.map(\.name)
        let unreached = searching.filter { linker.citations[$0] == nil }
        if let name = unreached.first, !linker.otherDocuments.isEmpty {
            let others = linker.otherDocuments.sorted { ($1.value, $0.key) < ($0.value, $1.key) }.prefix(5).map(\.key)
            let message =
                "nothing cites \(name), but the code cites \(others.joined(separator: ", ")); "
                + "if one of those is the same document, add it to \"citedAs\""
            workspace.report(.warning(line: 1, message), in: ConfigurationFile.name)
        }
        let repository = configuration.repository
        return Citations(paths: search.paths, bySpecification: linker.citations) { module in
            var module = module
            module.status.repository = repository
            if searching.contains(module.status.name) {
                module.status.attach(linker.citations[module.status.name] ?? [])
            }
            return module
        }
    }

    /// Lets `tracker`, which has just moved on from `before`, remember the text that it left, and finds the citations of
    /// what changed. A project without code is spared the larger lock.
    func followCitations(from before: Tracker, to tracker: inout Tracker) throws(Failure) -> [AffectedCitation] {
        guard try !entry(named: tracker.name).code.isEmpty else { return [] }
        tracker.lock.remember(before.lock)
        let (search, others) = (try CodeSearch(self), try trackers().filter { $0.name != before.name })
        return AffectedCitation.all(
            of: tracker.name, before: search.linked(to: [before] + others),
            after: search.linked(to: [tracker] + others), old: before.lock, new: tracker.lock)
    }
}

extension Configuration.Entry {
    /// Going by the extension of its first glob, or else by the language of its stubs.
    var commentMark: String {
        let suffix = code.first.flatMap { Path.name(of: $0).split(separator: ".").dropFirst().last }
        switch suffix?.lowercased() ?? output.language {
        case "py", "python", "rb", "sh", "pl", "ex", "exs", "jl", "nim", "r", "tcl": return "#"
        case "hs", "lua", "sql", "adb", "ads", "vhd", "elm": return "--"
        case "erl": return "%"
        case "clj", "el", "lisp", "scm": return ";;"
        default: return "//"
        }
    }
}
