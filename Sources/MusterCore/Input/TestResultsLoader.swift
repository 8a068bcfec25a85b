import MusterCodecs
import MusterEvidence
import MusterModel
import MusterTracking

/// Reads the files of `--tests`, and warns of what they cannot show.
struct TestResultsLoader {
    /// Each file's name and hash.
    private(set) var reports: [(file: String, sha256: String)] = []
    private let workspace: Workspace
    private var evidence: TestEvidence
    private var blindSpots: Set<TestReport.BlindSpot> = []

    init(paths: [String], for project: Project, cited: Project.Citations) throws(Failure) {
        workspace = project.workspace
        let entries = paths.isEmpty ? [] : project.configuration.specifications
        evidence = TestEvidence(
            for: try entries.map { entry throws(Failure) in
                TestEvidence.Subject(
                    name: entry.name, ids: try project.tracker(for: entry).knownIDs,
                    hasExactTestNames: entry.hasExactTestNames, language: entry.output.language)
            },
            citedTests: paths.isEmpty
                ? CitedTests()
                : TestFileReader.citedTests(among: cited.paths, citations: cited.bySpecification, in: project.files))
        for path in paths { try load(path) }
    }

    /// The module's status with its tests' results.
    func status(of module: Generator.Module) -> SpecificationStatus {
        var status = module.status
        guard !reports.isEmpty else { return status }
        evidence.attach(to: &status)
        let unseen = status.requirements.filter { $0.tests.isEmpty && module.tests.xcTests.contains($0.id) }
        if blindSpots.contains(.xcTests), let first = unseen.first {
            workspace.warn(
                "the event stream holds no XCTest, which leaves \(counted(unseen.count, "requirement")) of \(status.name) "
                    + "without a result, such as \(first.id); add the file from 'swift test --parallel --xunit-output FILE'"
            )
        }
        return status
    }

    private mutating func load(_ path: String) throws(Failure) {
        let bytes = try InputReader(workspace: workspace, limit: 1 << 29).read(path)
        let report = try Failure.locating(path) { () throws(Diagnostic) in try TestReport(bytes) }
        let sorting = evidence.add(report.results)
        for warning in Self.warnings(about: report, sorting) {
            workspace.report(.warning(line: 1, warning), in: path)
        }
        blindSpots.formUnion(report.blindSpots)
        reports.append((Version.fileName(of: path), SHA256.hex(of: bytes)))
    }

    private static func warnings(about report: TestReport, _ sorting: TestEvidence.Sorting) -> [String] {
        var warnings = sorting.doubts.sorted()
        if sorting.outcomes.isEmpty, warnings.isEmpty {
            warnings.append(
                "\(counted(report.results.count, "test")) here, and none is named after a requirement or cites one")
        }
        warnings += report.gaps
        if report.isCutShort {
            warnings.append("the run never ended, as after a crash; a test that only started counts as failed")
        }
        guard sorting.outcomes.contains(.passed) else { return warnings }
        if report.blindSpots.contains(.xcTestSkips) {
            warnings.append(
                "SwiftPM writes a skipped XCTest or an expected failure as a pass, so a pass here may be neither run "
                    + "nor met; look for skips in the output of 'swift test'")
        }
        if report.blindSpots.contains(.knownIssues) {
            warnings.append(
                "Swift Testing's XML has a known issue or a cancelled test as a pass, so a pass here may be either; "
                    + "use 'swift test --event-stream-output-path FILE'")
        }
        return warnings
    }
}
