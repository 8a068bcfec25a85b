import CStandard
import Mustache
import MusterDiff
import MusterExtraction
import MusterModel
import MusterReaders

/// What the fuzzer's bytes are taken for. An opening holds them to one reader, whatever they mutate into.
enum Target: String {
    case any, text, markdown, xml, html, bikeshed, pdf, mustache

    static let chosen: Target = getenv("MUSTER_FUZZ_TARGET").flatMap { Target(rawValue: String(cString: $0)) } ?? .any

    func document(_ bytes: [UInt8]) -> [UInt8] {
        switch self {
        case .text: Array("Request for Comments: 1          A. Author\n\n".utf8) + bytes
        case .markdown: bytes.starts(with: "---".utf8) ? bytes : Array("# Title\n\n".utf8) + bytes
        case .xml: bytes.starts(with: "<?".utf8) ? bytes : Array("<rfc><middle>".utf8) + bytes + "</middle></rfc>".utf8
        case .html: Array("<!DOCTYPE html>".utf8) + bytes
        case .bikeshed: Array("<pre class=metadata>\nTitle: T\n</pre>\n".utf8) + bytes
        case .any, .pdf, .mustache: bytes
        }
    }
}

func specification(_ bytes: [UInt8]) -> Specification? {
    // muster sees a PDF only as poppler describes it.
    let document =
        try? Target.chosen == .pdf
        ? DocumentReader.read(PDFContent(layout: bytes)) : DocumentReader.read(Target.chosen.document(bytes))
    return document.flatMap { try? Extractor(includesInformal: true, explains: true).extract($0) }
}

func fuzzDocument(_ bytes: [UInt8]) {
    guard let whole = specification(bytes) else { return }
    precondition(Set(whole.requirements.map(\.id)).count == whole.requirements.count, "two requirements share an id")
    for requirement in whole.requirements {
        let marked = requirement.sentence.unicodeScalars.dropFirst(requirement.keywordOffset).prefix(3)
        precondition(
            String(marked).uppercased() == requirement.keyword.rawValue.prefix(3), "the offset misses the keyword")
    }
    let itself = Differ.compare(whole, whole)
    precondition(itself.changes.allSatisfy { $0.kind == .unchanged }, "a document differs from itself")

    // Losing a few bytes in the middle makes a second version, which the input alone decides.
    let middle = bytes.count / 2
    guard let edited = specification(Array(bytes[..<middle] + bytes[middle...].dropFirst(7))) else { return }
    let changes = Differ.compare(whole, edited).changes
    precondition(Set(changes.compactMap(\.old)) == Set(whole.requirements), "an old requirement is lost")
    precondition(Set(changes.compactMap(\.new)) == Set(edited.requirements), "a new requirement is lost")
}

func fuzzTemplate(_ bytes: [UInt8]) {
    let template = String(decoding: bytes, as: UTF8.self)
    var engine = Mustache(sizeLimit: 1 << 16) { $0 == "main" ? template : "{{name}}\n" }
    let data: TemplateValue = ["name": "a < b", "yes": true, "no": false, "list": ["one"]]
    _ = try? engine.render("main", with: data, escape: { $0 })
}

@_cdecl("LLVMFuzzerTestOneInput")
public func testOneInput(_ start: UnsafePointer<UInt8>?, _ count: Int) -> CInt {
    let bytes = Array(UnsafeBufferPointer(start: start, count: count))
    if Target.chosen == .mustache { fuzzTemplate(bytes) } else { fuzzDocument(bytes) }
    return 0
}
