internal import CLibXML2
import MusterModel

/// Reads JUnit XML with libxml2, which is told to open nothing that the file names.
final class JUnitReader {
    private var results: [TestResult] = []
    private var firstError: Diagnostic?

    static func results(in bytes: [UInt8]) throws(Diagnostic) -> [TestResult] {
        let reader = JUnitReader()
        bytes.withUnsafeBytes { reader.parse($0) }
        if let error = reader.firstError { throw error }
        return reader.results
    }

    private func parse(_ buffer: UnsafeRawBufferPointer) {
        xmlInitParser()
        let options = Int32(XML_PARSE_NONET.rawValue | XML_PARSE_BIG_LINES.rawValue)
        let text = buffer.baseAddress?.assumingMemoryBound(to: CChar.self)
        guard let cursor = xmlReaderForMemory(text, Int32(clamping: buffer.count), nil, nil, options) else {
            return fail(line: 1, "libxml2 cannot start reading the file")
        }
        defer { xmlFreeTextReader(cursor) }
        xmlTextReaderSetStructuredErrorHandler(
            cursor,
            { context, error in
                guard let context, let error = error?.pointee, error.level == XML_ERR_FATAL else { return }
                let cause = error.message.map { String(cString: $0).prefix { $0 != "\n" } } ?? ""
                Unmanaged<JUnitReader>.fromOpaque(context).takeUnretainedValue()
                    .fail(line: Int(error.line), "ill-formed XML: \(cause)")
            }, Unmanaged.passUnretained(self).toOpaque())
        var caseDepth: Int32?
        while firstError == nil {
            let status = xmlTextReaderRead(cursor)
            guard status == 1 else { return status == 0 ? () : fail(line: 1, "ill-formed XML") }
            guard xmlTextReaderNodeType(cursor) == XML_READER_TYPE_ELEMENT.rawValue else { continue }
            let depth = xmlTextReaderDepth(cursor)
            let element = xmlTextReaderConstLocalName(cursor).map { String(cString: $0) } ?? ""
            if depth <= caseDepth ?? -1 { caseDepth = nil }
            if depth == 0, !["testsuites", "testsuite"].contains(element) {
                fail(line: 1, "this is not JUnit XML: its root is <\(element)>, not <testsuites>")
            } else if element == "testcase" {
                caseDepth = depth
                startCase { attribute($0, at: cursor) }
            } else if caseDepth == depth - 1 {
                note(element)
            }
        }
    }

    private func startCase(attribute: (String) -> String) {
        // GoogleTest and CTest say in an attribute what others say in a child element.
        let states = [attribute("status"), attribute("result")].map { $0.lowercased() }
        let hasFailed = states.contains(where: ["fail", "failed", "failure", "error"].contains)
        let isSkipped = states.contains(where: ["notrun", "disabled", "skipped", "suppressed", "pending"].contains)
        let outcome: TestResult.Outcome = hasFailed ? .failed : isSkipped ? .skipped : .passed
        results.append(TestResult(name: attribute("name"), container: attribute("classname"), outcome: outcome))
    }

    private func note(_ element: String) {
        guard let last = results.indices.last else { return }
        if element == "failure" || element == "error" { results[last].outcome = .failed }
        if element == "skipped", results[last].outcome == .passed { results[last].outcome = .skipped }
    }

    private func attribute(_ name: String, at cursor: xmlTextReaderPtr) -> String {
        guard xmlTextReaderMoveToAttribute(cursor, name) == 1 else { return "" }
        defer { xmlTextReaderMoveToElement(cursor) }
        return xmlTextReaderConstValue(cursor).map { String(cString: $0) } ?? ""
    }

    private func fail(line: Int, _ message: String) {
        firstError = firstError ?? .error(line: max(line, 1), message)
    }
}
