import MusterModel

/// Hands the document's own ids to the requirements whose keywords they cover.
enum Marks {
    /// More marks than this over one keyword tell nobody anything.
    private static let mostAtOnce: Int = 16

    static func assign(to requirements: inout [Requirement], in document: Document) {
        guard !document.marks.isEmpty else { return }
        var upcoming = document.marks[...]
        var open: [Mark] = []
        for index in requirements.indices {
            guard let keyword = keywordStart(of: requirements[index], in: document.text) else { continue }
            open.removeAll { $0.range.upperBound <= keyword }
            while let next = upcoming.first, next.range.lowerBound <= keyword {
                upcoming.removeFirst()
                if next.range.contains(keyword), open.count < mostAtOnce { open.append(next) }
            }
            for mark in open where !requirements[index].marks.contains(mark.name) {
                requirements[index].marks.append(mark.name)
            }
        }
    }

    /// A requirement counts its keyword's offset in scalars, with each run of blanks as one.
    private static func keywordStart(of requirement: Requirement, in text: [UInt8]) -> Int? {
        guard let sentence = requirement.range else { return nil }
        var remaining = requirement.keywordOffset
        var followsBlank = true
        return text.skip(in: sentence) { byte in
            if byte.startsScalar && !(byte.isBlank && followsBlank) { remaining -= 1 }
            followsBlank = byte.isBlank
            return remaining >= 0
        }
    }
}
