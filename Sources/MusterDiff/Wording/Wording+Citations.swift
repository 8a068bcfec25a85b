import MusterModel

extension Wording {
    /// "[RFC8446]", "RFC 8446" or "[TLS]", as opposed to a section or a figure.
    func citesDocument(_ token: Token) -> Bool {
        token.kind == .citation && text[token.range.lowerBound].isOne(of: "[R")
    }

    /// "[RFC8446]" and "RFC 8446" have one name.
    func nameOfDocument(_ token: Token) -> Word { Word(text[token.range].lazy.filter(\.isLetterOrDigit)) }

    var citedDocuments: [Word] { tokens.filter(citesDocument).map(nameOfDocument) }

    /// The number of each RFC that it cites: from the words, or from the target of a label such as "[TLS]".
    var citedRFCs: [Int] {
        tokens.filter(citesDocument).compactMap { token in
            if let number = Self.numberOfRFC(text[token.range]) { return number }
            let first = spans.partitionPoint { $0.range.lowerBound >= token.range.lowerBound }
            guard first < spans.count, spans[first].range.overlaps(token.range),
                case .reference(let target) = spans[first].kind
            else { return nil }
            return Self.numberOfRFC(target.utf8)
        }
    }

    private static func numberOfRFC(_ name: some Sequence<UInt8>) -> Int? {
        let letters = name.filter(\.isLetterOrDigit)
        return letters.has(caselessPrefix: "rfc", in: letters.indices) ? Int(letters.string(3..<letters.count)) : nil
    }
}

extension [Int] {
    /// Whether one of these RFCs gave way to another. One that only came, or only went, does not count.
    func hasReplacement(in others: [Int]) -> Bool {
        guard self != others else { return false }
        var balance: [Int: Int] = [:]
        for number in self { balance[number, default: 0] += 1 }
        for number in others { balance[number, default: 0] -= 1 }
        return balance.values.contains { $0 > 0 } && balance.values.contains { $0 < 0 }
    }
}
