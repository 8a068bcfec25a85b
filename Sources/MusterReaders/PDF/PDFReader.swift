import MusterModel

/// What poppler's programs say of a PDF. Readers run no programs, so their caller gets it.
package struct PDFContent: Sendable {
    /// The output of `pdftohtml -xml`.
    package var layout: [UInt8]
    /// The source that an RFC's PDF carries as an attachment.
    package var embeddedXML: [UInt8]?

    package init(layout: [UInt8], embeddedXML: [UInt8]? = nil) {
        self.layout = layout
        self.embeddedXML = embeddedXML
    }

    package static func isPDF(_ bytes: [UInt8]) -> Bool {
        bytes.has(prefix: "%PDF-", in: bytes.trimmed(bytes.indices.prefix(4096)))
    }
}

/// Reads a PDF. Every line in the result is the number of a page.
enum PDFReader {
    static func read(_ content: PDFContent) throws(Diagnostic) -> Document {
        let pages = try PDFPage.pages(in: content.layout)
        guard !pages.isEmpty else { throw .error(line: 1, "this PDF is damaged: it has no pages; get a fresh copy") }
        var document: Document
        if var embedded = content.embeddedXML.flatMap({ try? XMLReader.read(UnicodeInput($0)) }),
            embedded.warnings.isEmpty,
            case let finder = PageFinder(pages), finder.isPrint(of: embedded)
        {
            finder.paginate(&embedded)
            document = embedded
        } else {
            let warnings = try checkText(of: pages)
            document =
                try PrintedText(pages).map { printed throws(Diagnostic) in try printed.read() }
                ?? TypesetPDF.read(pages)
            document.warnings += warnings
        }
        document.isPaged = true
        return document
    }

    /// Refuses a PDF with no text to read, and warns of pages that have none.
    private static func checkText(of pages: [PDFPage]) throws(Diagnostic) -> [Diagnostic] {
        let blank = pages.indices.filter { pages[$0].fragments.isEmpty }
        guard blank.count < pages.count else {
            throw .error(
                line: 1,
                "this PDF has no text, only pictures, as a scan has; run OCR on it (`ocrmypdf`), or use another form of the document"
            )
        }
        let texts = pages.lazy.flatMap(\.fragments).map(\.text)
        let (readable, all) = texts.reduce((0, 0)) {
            ($0.0 + $1.count(where: { $0.isLetterOrDigit || $0 == " " }), $0.1 + $1.count)
        }
        var warnings: [Diagnostic] = []
        if readable * 4 < all {
            warnings.append(
                .warning(
                    line: 1,
                    "most of this PDF's text is not in Latin letters; its fonts may not say what their signs mean"))
        }
        if let first = blank.first {
            let subject = blank.count == 1 ? "this page has" : "this page and \(counted(blank.count - 1, "other")) have"
            warnings.append(
                .warning(line: first + 1, "\(subject) no text, so any requirements in a picture there are missing"))
        }
        return warnings
    }
}
