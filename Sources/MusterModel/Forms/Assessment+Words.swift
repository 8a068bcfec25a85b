extension Assessment {
    /// What a form offers for it.
    package var label: String {
        switch self {
        case .supported: "Yes"
        case .partial: "Partial"
        case .unsupported: "No"
        case .notApplicable: "N/A"
        }
    }

    /// The end of a message about words that are no answer.
    package static var advice: String { "write Yes, No, Partial or N/A" }

    /// The answer that people mean by `words`, in any case. Nil where that would be a guess, as with "Yes?", "x" or "-".
    package init?(words: String) {
        let letters = String(words.lowercased().filter { !$0.isWhitespace && !"-_./\u{2011}\u{FE0F}".contains($0) })
        switch letters {
        case "yes", "y", "supported", "fullysupported", "true": self = .supported
        case "partial", "partially", "partly", "partiallysupported", "partlysupported": self = .partial
        case "no", "n", "unsupported", "notsupported", "false": self = .unsupported
        case "na", "notapplicable", "doesnotapply": self = .notApplicable
        default: return nil
        }
    }
}
