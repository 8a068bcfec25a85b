/// One role or party as each of several versions knows it, since a party can change its name from one to the next.
package struct VersionedAddressee: Sendable {
    /// Nil for a version that has no such party.
    private let inVersions: [Addressee?]

    package init(named name: String, in versions: [Specification], path: String?) throws(Failure) {
        let latest = versions.last { Addressee(named: name, among: $0.parties) != nil } ?? versions.last
        let known = try Addressee.named(name, among: latest?.parties ?? [], of: path)
        let names = [name] + [known].parties.flatMap(\.names).filter { Role(rawValue: $0) == nil }
        inVersions = versions.map { version in
            names.lazy.compactMap { Addressee(named: $0, among: version.parties) }.first
        }
    }

    /// Whether any of `requirements`, one for each version, concerns it. Where a version lacks the party, all do.
    package func isConcerned(by requirements: [Requirement?]) -> Bool {
        zip(requirements, inVersions).contains { requirement, addressee in
            requirement.map { addressee.map($0.concerns) ?? true } ?? false
        }
    }

    package func isConcerned(by checklist: DocumentChecklist) -> Bool {
        inVersions.contains { $0.map(checklist.concerns) ?? true }
    }
}
