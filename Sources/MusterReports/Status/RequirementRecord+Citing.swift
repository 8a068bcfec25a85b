import MusterModel

extension RequirementRecord {
    /// The result of `muster show --cite`: a comment that names the requirement, and quotes it so that a later wording
    /// makes it outdated.
    package var citation: [UInt8] {
        // A backslash would join the next line to a comment in C, and can start an escape even in one of Java's.
        let sentence = Printable.line(tracked.requirement.sentence).map { $0 == "\\" ? "∖" : $0 }
        let rows = sentence.split(separator: " ").map { String($0) }.reduce(into: [String]()) { rows, word in
            let fits = rows.last.map { $0.count + word.count < Self.quoteWidth } == true
            rows.append(fits ? rows.removeLast() + " " + word : word)
        }
        let lines = ["muster: \(isIDShared ? reference : tracked.id.text)"] + rows.map { "> \($0)" }
        return Array(lines.map { "\(commentMark) \($0)\n" }.joined().utf8)
    }

    /// Leaves room for an indent within the line lengths that formatters allow.
    private static var quoteWidth: Int { 72 }
}
