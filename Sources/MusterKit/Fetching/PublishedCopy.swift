import MusterExtraction
import MusterModel
import MusterReaders

/// A download that has been read, and is a specification.
package struct PublishedCopy: Sendable {
    package let url: String
    package let bytes: [UInt8]
    /// What the reader could not get from XML, such as the files that it includes.
    package let gaps: [Diagnostic]

    package init(_ bytes: [UInt8], from url: String) throws(Diagnostic) {
        let document = try DocumentReader.read(bytes)
        let isXML = url.hasSuffix(".xml") && document.source.has("<rfc", in: document.source.indices)
        self.url = url
        self.bytes = bytes
        gaps = isXML ? document.warnings : []
        if isXML ? !(document.blocks.isEmpty && gaps.isEmpty) : Self.isShapedLikeSpecification(document) { return }
        guard try Extractor().extract(document).requirements.isEmpty else { return }
        let opening = document.source.collapsedString(0..<min(60, document.source.count))
        throw .error(line: 1, "it has no title page, first section or requirement, and begins '\(opening)'")
    }

    /// Any message reads as plain text, so more is asked of it than that the reader takes it.
    private static func isShapedLikeSpecification(_ document: Document) -> Bool {
        if document.sections.contains(where: { $0.number == "1" }) { return true }
        // Early RFCs are letters with no sections. Unlike an error page, they are long or say what they are.
        let lines = document.source.lineRanges().count { !document.source.trimmed($0).isEmpty }
        let opening = document.source.prefix(2_000).map(\.lowercasedLetter)
        let marks: [StaticString] = [
            "working group", "request for comment", "network information center", "internet-draft", "internet draft",
        ]
        return lines >= 40 || (lines >= 5 && marks.contains { opening.has($0, in: opening.indices) })
    }
}
