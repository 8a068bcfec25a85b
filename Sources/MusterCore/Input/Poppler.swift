import MusterModel
import MusterReaders
import MusterSystem

/// Runs poppler's programs on a PDF. They get its bytes, never its name, and write no file.
struct Poppler {
    private let pdf: [UInt8]
    private let variables: [String: String]

    /// Nil for anything but a PDF, and then no program is run.
    static func content(of bytes: [UInt8], in workspace: Workspace) throws(Diagnostic) -> PDFContent? {
        guard PDFContent.isPDF(bytes) else { return nil }
        let poppler = Poppler(pdf: bytes, variables: workspace.variables())
        return PDFContent(layout: try poppler.layout(), embeddedXML: try poppler.embeddedXML())
    }

    private func layout() throws(Diagnostic) -> [UInt8] {
        // Hidden text is that which OCR has put behind a scan.
        let result = try run(
            "pdftohtml", ["-xml", "-i", "-hidden", "-stdout", "-enc", "UTF-8", "/dev/stdin", "-"],
            limit: ReadingLimits.pdfOutput)
        let errors = Array(result.errors.utf8)
        if errors.has("password", in: errors.indices) || errors.has("not allowed", in: errors.indices) {
            throw .error(
                line: 1, "this PDF is encrypted, or forbids copying its text; ask its publisher for an open copy")
        }
        // poppler goes on after damage, and would give only the text that is left.
        guard result.status == 0, !Self.signsOfLoss.contains(where: { errors.has($0, in: errors.indices) }) else {
            let cause =
                result.errors.split(separator: "\n").first.map { " (pdftohtml says \"\($0.prefix(120))\")" } ?? ""
            throw .error(line: 1, "this PDF is damaged\(cause); get a fresh copy")
        }
        return result.output
    }

    private static let signsOfLoss: [StaticString] = [
        "flate stream", "Flate", "Weird page contents", "Kid object", "Failed to create page",
        "Page count in top-level",
    ]

    /// The PDF of an RFC from 8650 on carries the XML that it was made from.
    private func embeddedXML() throws(Diagnostic) -> [UInt8]? {
        let list = try run("pdfdetach", ["-list", "/dev/stdin"], limit: 1 << 20).output
        // Each line is "1: rfc9000.xml".
        let entries = list.lineRanges().filter { list.has(suffix: ".xml", in: $0) }
        let entry = entries.first { list.has(": rfc", in: $0) || list.has(": draft-", in: $0) }
        guard let entry, let number = Int(list.string(entry.lowerBound..<list.skip(in: entry) { $0.isDigit })) else {
            return nil
        }
        let saved = try run(
            "pdfdetach", ["-save", String(number), "-o", "/dev/stdout", "/dev/stdin"], limit: ReadingLimits.fileSize)
        return saved.status == 0 ? saved.output : nil
    }

    private func run(_ program: String, _ arguments: [String], limit: Int) throws(Diagnostic) -> Subprocess {
        do {
            return try Subprocess.run(
                program, arguments, file: pdf, variables: variables, outputLimit: limit,
                seconds: ReadingLimits.pdfSeconds)
        } catch {
            switch error {
            case .notFound:
                throw .error(
                    line: 1,
                    "this is a PDF, and reading one needs \(program) on the PATH; install the package poppler-utils")
            case .tooLarge:
                throw .error(
                    line: 1, "this PDF unpacks to more than \(limit >> 20) MiB of text, which is muster's limit")
            case .timedOut:
                throw .error(
                    line: 1,
                    "\(program) took more than \(ReadingLimits.pdfSeconds) seconds over this PDF, which is muster's limit"
                )
            default: throw .error(line: 1, "cannot run \(program): \(error)")
            }
        }
    }
}
