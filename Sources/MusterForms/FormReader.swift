import MusterModel
import MusterSheets

/// Reads a form that has been filled in. Its format is told from its content.
package enum FormReader {
    /// The most bytes that the file may have.
    package static var sizeLimit: Int { 64 << 20 }

    package static func read(_ bytes: [UInt8]) throws(Diagnostic) -> ReturnedForm {
        var builder = FormBuilder()
        if ZipReader.isArchive(bytes) {
            for sheet in try WorkbookReader.sheets(bytes) { try TableForm.read(sheet, into: &builder) }
        } else if bytes.starts(with: oldExcelSignature) {
            throw .error(line: 1, "this is an xls file, or a workbook with a password; save it as xlsx, with none")
        } else {
            try read(text: UnicodeInput(bytes).text, into: &builder)
        }
        guard builder.isForm else {
            throw .error(
                line: 1,
                "this is no form: it has no header row with the columns 'id' and 'answer', "
                    + "and no rows of a page or of Markdown from 'muster checklist'")
        }
        return builder.form
    }

    private static var oldExcelSignature: [UInt8] { [0xD0, 0xCF, 0x11, 0xE0] }

    private static func read(text: [UInt8], into builder: inout FormBuilder) throws(Diagnostic) {
        if text.first(where: { !$0.isBlank }) == UInt8(ascii: "<") { PageForm.read(text, into: &builder) }
        if builder.isForm { return }
        // The header shows which separator is in use: only that one makes cells of its words.
        let lines = text.split { $0.isOne(of: "\r\n") }.prefix(TableForm.headerSearchDepth)
        for line in lines {
            for separator in CSVReader.separators {
                guard let row = try? CSVReader.grid(Array(line), separator: separator).rows.first,
                    TableForm.isHeader(row)
                else { continue }
                return try TableForm.read(CSVReader.grid(text, separator: separator), into: &builder)
            }
        }
        MarkdownForm.read(text, into: &builder)
    }
}
