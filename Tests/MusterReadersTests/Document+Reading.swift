import MusterModel
import MusterReaders

func read(_ input: String) throws -> Document { try DocumentReader.read(Array(input.utf8)) }

extension Document {
    var blockTexts: [String] { blocks.map { text.string($0.range) } }

    /// Each span as its kind or its target, and its text.
    var spanTexts: [String] {
        spans.map { span in
            switch span.kind {
            case .code: "code: \(text.string(span.range))"
            case .reference(let target): "\(target): \(text.string(span.range))"
            case .superscript: "superscript: \(text.string(span.range))"
            case .struckOut(let words): "struck: \(words)"
            }
        }
    }
}
