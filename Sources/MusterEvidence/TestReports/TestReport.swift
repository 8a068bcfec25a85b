import MusterModel

/// The results of a test run, in any of the formats that muster reads.
package struct TestReport: Sendable {
    /// What a kind of report does not show.
    package enum BlindSpot: CaseIterable, Sendable {
        /// SwiftPM's XML for XCTest has a skipped test and an expected failure as passes.
        case xcTestSkips
        /// Swift Testing's XML has a known issue and a cancelled test as passes.
        case knownIssues
        /// The event stream holds no XCTest at all.
        case xcTests
    }

    package var results: [TestResult]
    /// The file ends before the run did.
    package var isCutShort: Bool = false
    package var blindSpots: Set<BlindSpot> = []
    /// Why results are missing, each as a sentence for a warning.
    package var gaps: [String] = []
}

extension TestReport {
    /// The format is told from the content.
    package init(_ bytes: [UInt8]) throws(Diagnostic) {
        // Past white space and a byte order mark.
        switch bytes.first(where: { !$0.isBlank && $0 < 0x80 }).map(Unicode.Scalar.init) {
        case "<": self = try JUnitReader.report(in: bytes)
        case nil: throw .error(line: 1, "the file is empty; did the tests build?")
        case let first: self = try Self.report(ofLinesIn: bytes, startsWithJSON: first == "{")
        }
    }

    private static func report(ofLinesIn bytes: [UInt8], startsWithJSON: Bool) throws(Diagnostic) -> TestReport {
        var lines = bytes.lineRanges()
        if bytes.has(prefix: "\u{FEFF}", in: lines[0]) { lines[0] = lines[0].dropFirst("\u{FEFF}".utf8.count) }
        if GoTestEvents.isFormat(of: bytes, lines: lines) { return try GoTestEvents.report(in: bytes, lines: lines) }
        // With --message-format json, cargo starts with JSON too.
        if startsWithJSON, !bytes.has(prefix: "{\"reason\"", in: lines[0]) { return try EventStream.report(in: bytes) }
        if let report = try CargoOutput.report(in: bytes, lines: lines) { return report }
        throw .error(
            line: 1,
            "this is neither JUnit XML, Swift Testing's event stream, nor the output of 'go test -json' or 'cargo test'"
        )
    }
}
