import Mustache
import MusterModel
import MusterTemplates

/// The Swift Testing tags of a module's stubs. They lie in an enum of the module's name, so that they clash neither with
/// another module's nor with a team's own.
enum SwiftTags {
    static func fileName(of module: String) -> String { "\(module)Tags.swift" }

    /// What stands before a tag's name where it is used.
    static func prefix(of module: String) -> String { ".\(namespace(of: module))." }

    /// Its level, and who must comply.
    static func expressions(for requirement: Requirement, of module: String) -> [String] {
        let prefix = prefix(of: module)
        return names(for: requirement).map { prefix + $0 }
    }

    /// - Parameter earlier: The file as it was. Its tags stay, since a test that someone wrote may have one of a party
    ///   that is gone.
    static func source(for specification: SpecificationStatus, keeping earlier: [UInt8], _ templates: inout TemplateSet)
        throws(TemplateError) -> [UInt8]
    {
        let standard = Level.allCases.map(\.rawValue) + Role.allCases.map(\.rawValue) + [unassigned]
        let parties =
            specification.parties.map(\.id) + Set(specification.requirements.lazy.flatMap(\.requirement.parties))
        let kept = earlier.ranges(of: "static var ".utf8).map { found in
            earlier.string(
                found.upperBound..<earlier.skip(in: found.upperBound..<earlier.count, while: \.isLetterOrDigit))
        }
        let others = Set(parties.map(name(ofParty:)) + kept).subtracting(standard + [""]).sorted()
        let data: TemplateValue = ["namespace": namespace(of: specification.name), "tagNames": standard + others]
        return try templates.renderSwift("Tags.swift", specification.variables.merging(data))
    }

    /// For what stands on every checklist, because nobody is named or the name is a guess.
    private static var unassigned: String { "unassigned" }

    private static func namespace(of module: String) -> String { module == "Tag" ? "TagSpec" : module }

    private static func names(for requirement: Requirement) -> [String] {
        var names = [requirement.level.rawValue] + requirement.roles.members.map(\.rawValue)
        for party in requirement.parties.map(name(ofParty:)) where !names.contains(party) { names.append(party) }
        return names + (requirement.isCertain && names.count > 1 ? [] : [unassigned])
    }

    private static func name(ofParty id: String) -> String {
        guard Role(rawValue: id) == nil else { return id }
        let name = NamePattern.Style.camel.joined(id.asciiWords)
        let isTaken = ModuleName.isReserved(name) || Level(rawValue: name) != nil || name == unassigned
        return isTaken || name.first?.isLetter != true ? "party" + name.capitalizingFirstLetter : name
    }
}
