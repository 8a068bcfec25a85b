import Mustache
import MusterModel
import MusterTemplates

/// Fills a pack's templates for one specification.
package struct StubRenderer {
    let pack: Pack
    let specification: SpecificationStatus
    let rule: StubRule
    private let testNames: [RequirementID: String]
    private let common: TemplateValue
    /// The variables of Swift's templates, which the checklist types have made already.
    private let swift: [RequirementID: TemplateValue]

    package init(_ package: PackageRenderer, pack: Pack, testNames: [RequirementID: String], rule: StubRule) {
        self.pack = pack
        self.rule = rule
        self.testNames = testNames
        specification = package.specification
        swift = pack.isSwift ? package.swift : [:]
        common = Self.variables(of: specification)
    }

    /// A pack's manifest, such as go.mod.
    package static func projectFile(
        _ file: Pack.ProjectFile, of pack: Pack, for specification: SpecificationStatus, _ templates: inout TemplateSet
    ) throws(TemplateError) -> [UInt8] {
        try templates.render(file.name, variables(of: specification), escape: pack.quoting.escape)
    }

    private static func variables(of specification: SpecificationStatus) -> TemplateValue {
        let words = specification.name.nameWords
        return specification.variables.merging([
            "nameSnake": NamePattern.Style.snake.joined(words), "nameLower": NamePattern.Style.lower.joined(words),
        ])
    }

    /// Without its seal.
    func stub(for tracked: TrackedRequirement, _ templates: inout TemplateSet) throws(TemplateError) -> [UInt8] {
        let (requirement, name) = (tracked.requirement, testNames[tracked.id] ?? tracked.id.text)
        let data = pack.isSwift ? swift[tracked.id] ?? .null : tracked.variables
        let own: TemplateValue
        if pack.isSwift {
            let tags = SwiftTags.expressions(for: requirement, of: specification.name)
            own = ["tags": tags.markingLast, "tagsAreShort": tags.reduce(0) { $0 + $1.utf8.count + 2 } <= 108]
        } else {
            let text = Statement(requirement).plain
            let place = requirement.heading.number.isEmpty ? [] : ["", requirement.heading.reference]
            own = [
                "literal": pack.quoting.literal(text), "textHasPercent": text.utf8.contains { $0 == "%" },
                "comment": ([text] + place).flatMap { pack.quoting.quotation($0, width: 72) },
            ]
        }
        let naming: TemplateValue = ["testName": name, "testNameIsLong": name.utf8.count > 80]
        return try render(pack.stubTemplate, [common, data, own, naming], &templates)
    }

    /// What stands before and after the stubs of a new file.
    func frame(ofFile name: String, for heading: Heading?, _ templates: inout TemplateSet) throws(TemplateError)
        -> (header: [UInt8], footer: [UInt8])
    {
        let notice = rule.notice(of: specification.name, in: pack)
        let own: TemplateValue = ["notice": notice, "fileStem": String(name.prefix { $0 != "." })]
        let data = [common, heading?.variables ?? [:], own]
        var header = try render(pack.headerTemplate, data, &templates)
        // A user's own header for Swift stays as release 0.1.0 wrote it, as long as that release's rule holds.
        if rule == .follow || !pack.isSwift, !header.contains(notice.utf8) {
            // A copy of the template of release 0.1.0 makes that release's promise.
            let promise = Array(StubRule.addOnly.notice(of: specification.name, in: pack).utf8)
            header =
                header.contains(promise)
                ? header.replacing(promise, with: notice.utf8)
                : Array((notice + (header.isEmpty ? "\n" : "\n\n")).utf8) + header
        }
        return (header, try render(pack.footerTemplate, data, &templates))
    }

    private func render(_ name: String, _ data: [TemplateValue], _ templates: inout TemplateSet) throws(TemplateError)
        -> [UInt8]
    {
        try templates.render(name, .layers(data), escape: pack.quoting.escape)
    }
}

extension [String] {
    /// Each as `tag`, with `last`, since Swift's formatter wants no comma after the last argument.
    fileprivate var markingLast: [TemplateValue] { indices.map { ["tag": self[$0], "last": $0 == count - 1] } }
}

extension Heading {
    /// How a comment names it: "Section 7.3, Loopback (in Redirects)".
    var reference: String {
        (isNumbered ? place.capitalizingFirstLetter : "Section \"\(title)\"") + (label == number ? "" : ", \(title)")
            + (parents.isEmpty ? "" : " (in \(parentTrail))")
    }
}
