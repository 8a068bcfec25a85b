import MusterModel

/// The results of a test run, as Swift Testing's event stream or as JUnit XML.
package struct TestReport: Sendable {
    package var results: [TestResult]
    /// The file ends before the run did.
    package var isCutShort: Bool = false
}

extension TestReport {
    /// The format is told from the content.
    package init(_ bytes: [UInt8]) throws(Diagnostic) {
        // Past white space and a byte order mark.
        switch bytes.first(where: { !$0.isBlank && $0 < 0x80 }).map(Unicode.Scalar.init) {
        case "{": self = try EventStream.report(in: bytes)
        case "<": self.init(results: try JUnitReader.results(in: bytes))
        case nil: throw .error(line: 1, "the file is empty; did the tests build?")
        default: throw .error(line: 1, "this is neither Swift Testing's event stream nor JUnit XML")
        }
    }
}
