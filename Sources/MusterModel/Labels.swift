extension Heading {
    /// "7.3 Loopback Redirection", or the title alone where the section has no number.
    package var label: String {
        if number == title || title.isEmpty { return number }
        // A lone "A" would read as the title's first word.
        return isAppendix && number.utf8.count == 1 ? "Appendix \(number). \(title)" : "\(number) \(title)"
    }

    /// The titles of the sections around it: "Grants › Implicit Grant". Empty at the top level.
    package var parentTrail: String { parents.joined(separator: Self.trailSeparator) }

    /// The label, and where it stands: "4.2.2 Response (in Grants › Implicit Grant)".
    package var fullLabel: String { parents.isEmpty ? label : "\(label) (in \(parentTrail))" }

    /// Its ancestors' titles and its own, for a column of a table.
    package var pathTrail: String { path.joined(separator: Self.trailSeparator) }

    private static var trailSeparator: String { " › " }

    /// How a sentence refers to it: `section 7.3`, `Appendix B.1` or `section "Booking › Security"`. A title may stand
    /// many times in a document, so it comes with its parent's.
    package var place: String {
        if isAppendix { return "Appendix \(number)" }
        return isNumbered ? "section \(number)" : "section \"\(path.suffix(2).joined(separator: Self.trailSeparator))\""
    }

    package var isAppendix: Bool {
        let first = number.utf8.prefix { $0 != "." }
        return number != title && first.count == 1 && first.allSatisfy(\.isUppercaseLetter)
    }
}

extension Requirement {
    /// "line 12", or "intro.md:12" in a folder.
    package var location: String { file.map { "\($0):\(line)" } ?? "line \(line)" }

    /// Its section as a sentence refers to it, with its file where it has one.
    package var place: String { heading.place + (file.map { " of \($0)" } ?? "") }

    /// Its sentence has another keyword, so the sentence alone does not say which duty is meant.
    package var sharesSentence: Bool {
        let bytes = Array(sentence.utf8)
        var (count, position) = (0, 0)
        while position < bytes.count {
            let end = bytes.skip(in: position..<bytes.count) { $0.isLetterOrDigit }
            let isInCapitals = end > position + 1 && bytes[end - 1].isUppercaseLetter
            if isInCapitals, Keyword(rawValue: bytes.string(position..<end)) != nil { count += 1 }
            position = end + 1
        }
        return count > 1
    }
}

extension Roles {
    /// "client, server", or "unassigned".
    package var label: String { isEmpty ? "unassigned" : members.map(\.rawValue).joined(separator: ", ") }
}

extension Sequence {
    /// The elements under their sections' headings, each section once, in order of first appearance.
    package func groupedBySection(_ heading: (Element) -> Heading) -> [(heading: Heading, members: [Element])] {
        var groups: [(heading: Heading, members: [Element])] = []
        var places: [Heading: Int] = [:]
        for element in self {
            let key = heading(element)
            if let place = groups.last?.heading == key ? groups.count - 1 : places[key] {
                groups[place].members.append(element)
            } else {
                places[key] = groups.count
                groups.append((key, [element]))
            }
        }
        return groups
    }
}
