import MusterModel

/// The results of a test run, as Swift Testing's event stream or as JUnit XML.
package enum TestReport {
    /// The format is told from the content.
    package static func results(in bytes: [UInt8]) throws(Diagnostic) -> [TestResult] {
        // Past white space and a byte order mark.
        switch bytes.first(where: { !$0.isBlank && $0 < 0x80 }).map(Unicode.Scalar.init) {
        case "{": return try EventStream.results(in: bytes)
        case "<": return try JUnitReader.results(in: bytes)
        case nil: throw .error(line: 1, "the file is empty; did the tests build?")
        default: throw .error(line: 1, "this is neither Swift Testing's event stream nor JUnit XML")
        }
    }
}
