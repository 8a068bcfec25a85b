import MusterDiff
import MusterExtraction
import MusterModel
import MusterReaders
import Testing

/// The least that makes a few lines a whole document of each format.
package enum Fixture {
    package static func markdown(_ body: String) -> String { "# Kettles\n\n\(body)\n" }

    package static func kramdown(_ body: String) -> String {
        "---\ntitle: Kettles\ndocname: draft-example-kettles-01\n--- middle\n\n# Boiling\n\n\(body)\n"
    }

    package static func xml(_ body: String, prolog: String = "") -> String {
        "\(prolog)<rfc><middle><section title=\"Boiling\">\(body)</section></middle></rfc>\n"
    }

    package static func text(_ body: String) -> String { "\(titlePage)1.  Boiling\n\n\(body)\n" }

    package static let titlePage: String = """
        Example Working Group                                          A. Author
        Request for Comments: 99999                                     May 2031

                                        Kettles\n\n
        """

    package static let pageBreak: String = """
        \n\nAuthor                       Standards Track                    [Page 1]
        \u{C}
        RFC 99999                        Kettles                        May 2031\n\n
        """
}

/// Reads and extracts, with every left-out keyword explained.
package func extract(_ bytes: [UInt8], informal: Bool = false) throws(Diagnostic) -> Specification {
    try Extractor(includesInformal: informal, explains: true).extract(DocumentReader.read(bytes))
}

/// The marks of `expectMarked` are no part of the input.
package func extract(_ input: String, informal: Bool = false) throws(Diagnostic) -> Specification {
    try extract(Array(input.unmarked.utf8), informal: informal)
}

package func requirements(inMarkdown body: String) throws -> [Requirement] {
    try extract(Fixture.markdown(body)).requirements
}

/// Opens a document that has a client, a server and a proxy, and starts a new section for the sentence under test.
package let threeParties: String = "A client MUST wait. A server MUST wait. A proxy MUST wait.\n\n## Rest\n\n"

package func lastRequirement(inMarkdown body: String) throws -> Requirement {
    try #require(requirements(inMarkdown: body).last)
}

package func compare(markdown old: String, _ new: String, informal: Bool = false) throws -> Comparison {
    try Differ.compare(
        extract(Fixture.markdown(old), informal: informal), extract(Fixture.markdown(new), informal: informal))
}

/// Expects an error, and gives it for a closer look.
@discardableResult
package func expectRefusal(
    of bytes: some Sequence<UInt8>, saying cause: String, sourceLocation: SourceLocation = #_sourceLocation
) -> Diagnostic? {
    let error = #expect(throws: Diagnostic.self, sourceLocation: sourceLocation) { _ = try extract(Array(bytes)) }
    if let error { #expect(error.message.contains(cause), sourceLocation: sourceLocation) }
    return error
}

package func * (text: String, count: Int) -> String { String(repeating: text, count: count) }
