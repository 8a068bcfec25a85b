import MusterModel

/// The results of a test run, as Swift Testing's event stream or as JUnit XML.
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
}

extension TestReport {
    /// The format is told from the content.
    package init(_ bytes: [UInt8]) throws(Diagnostic) {
        // Past white space and a byte order mark.
        switch bytes.first(where: { !$0.isBlank && $0 < 0x80 }).map(Unicode.Scalar.init) {
        case "{": self = try EventStream.report(in: bytes)
        case "<": self = try JUnitReader.report(in: bytes)
        case nil: throw .error(line: 1, "the file is empty; did the tests build?")
        default: throw .error(line: 1, "this is neither Swift Testing's event stream nor JUnit XML")
        }
    }
}
