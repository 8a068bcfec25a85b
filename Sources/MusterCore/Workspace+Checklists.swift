import MusterModel
import MusterTracking

extension Workspace {
    /// One form for these specifications. Where one lacks a party that another has, it takes that party's role.
    ///
    /// - Parameter name: A role's word or a party's name. Without one, the checklists are the server's.
    func checklists(of statuses: [SpecificationStatus], at paths: [String], for name: String?) throws(Failure)
        -> [Checklist]
    {
        let wanted = name ?? Role.server.rawValue
        let roles = statuses.compactMap { Addressee(named: wanted, among: $0.parties) }.first?.roles.members ?? []
        var checklists: [Checklist] = []
        for (status, path) in zip(statuses.preparedAsForm(wording: Fingerprint.init), paths) {
            let takesRole = roles.count == 1 && Addressee(named: wanted, among: status.parties) == nil
            if takesRole {
                let message = "the document has no party '\(wanted)', so its checklist is the \(roles[0].rawValue)'s"
                report(.warning(line: 1, message), in: path)
            }
            let addressee = try Addressee.named(takesRole ? roles[0].rawValue : wanted, among: status.parties, of: path)
            let checklist = Checklist(status, for: addressee)
            if name == nil, let message = checklist.warningAboutDefault { report(.warning(line: 1, message), in: path) }
            checklists.append(checklist)
        }
        return checklists
    }
}
