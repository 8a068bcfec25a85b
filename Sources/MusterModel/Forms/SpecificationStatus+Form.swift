extension [SpecificationStatus] {
    /// The specifications of one form, with a `FormEntry` on each row.
    package func preparedAsForm(wording: (Requirement) -> Fingerprint) -> [SpecificationStatus] {
        var owners: [RequirementID: Int] = [:]
        for row in flatMap({ $0.requirements + $0.checklistItems.joined() }) { owners[row.id, default: 0] += 1 }
        return map { specification in
            func prepared(_ rows: [TrackedRequirement]) -> [TrackedRequirement] {
                zip(rows, Self.repetitions(among: rows)).map { row, repetition in
                    var row = row
                    row.form = FormEntry(
                        reference: owners[row.id] == 1 ? row.id.text : "\(specification.name)/\(row.id)",
                        stamp: FormStamp(wording: wording(row.requirement), id: row.id),
                        link: specification.document.link(to: row.requirement.heading), repetition: repetition)
                    return row
                }
            }
            var result = specification
            result.requirements = prepared(specification.requirements)
            result.checklistItems = specification.checklistItems.map(prepared)
            return result
        }
    }

    private static func repetitions(among rows: [TrackedRequirement]) -> [Int?] {
        let readings = rows.map(\.requirement).map { row -> [String?] in
            [
                row.heading.fullLabel, row.context, row.term, row.sentence, row.ownPart,
                row.items.joined(separator: "\n"),
            ]
        }
        let totals = Dictionary(readings.map { ($0, 1) }, uniquingKeysWith: +)
        var seen: [[String?]: Int] = [:]
        return readings.map { reading in
            seen[reading, default: 0] += 1
            return totals[reading] == 1 ? nil : seen[reading]
        }
    }
}

extension DocumentIdentity {
    /// Where an RFC, or a numbered revision of an Internet-Draft, is published; with the section, if that has a number.
    package func link(to heading: Heading) -> String? {
        let isRFC = name.hasPrefix("rfc") && UInt(name.dropFirst(3)) != nil
        let revision = name.split(separator: "-").last ?? ""
        let isDraft = name.hasPrefix("draft-") && revision.count == 2 && UInt(revision) != nil
        guard isRFC || isDraft, Self.isSafeInAddress(name) else { return nil }
        let page = (isRFC ? "https://www.rfc-editor.org/rfc/" : "https://datatracker.ietf.org/doc/html/") + name
        guard heading.isNumbered, Self.isSafeInAddress(heading.number) else { return page }
        return page + (heading.isAppendix ? "#appendix-" : "#section-") + heading.number
    }

    private static func isSafeInAddress(_ text: String) -> Bool {
        text.utf8.allSatisfy { $0.isLetterOrDigit || $0.isOne(of: "-._") }
    }
}
