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
        if document.isHTML { try Self.checkPage(document) }
        let isXML =
            !document.isHTML && url.hasSuffix(".xml") && document.source.has("<rfc", in: document.source.indices)
        self.url = url
        self.bytes = bytes
        gaps = isXML ? document.warnings : []
        if document.isHTML { return }
        if isXML ? !(document.blocks.isEmpty && gaps.isEmpty) : Self.isShapedLikeSpecification(document) { return }
        guard try Extractor().extract(document).requirements.isEmpty else { return }
        let opening = document.source.collapsedString(0..<min(60, document.source.count))
        throw .error(line: 1, "it has no title page, first section or requirement, and begins '\(opening)'")
    }

    /// An error page can be long, and can say that something is REQUIRED. It has no numbered sections.
    private static func checkPage(_ document: Document) throws(Diagnostic) {
        let numbers = document.sections.compactMap(\.number)
        let requirements = try Extractor().extract(document).requirements.count
        guard numbers.contains("1") ? numbers.count < 3 && requirements == 0 : requirements < 3 else { return }
        let title =
            document.title.isEmpty ? document.text.collapsedString(document.text.indices.prefix(60)) : document.title
        throw .error(line: 1, "it is an HTML page with no numbered sections, and begins '\(title)'")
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
