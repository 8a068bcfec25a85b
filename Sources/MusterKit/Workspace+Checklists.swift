import MusterModel

extension Workspace {
    /// - Parameter name: A role's word or a party's name. Without one, the checklist is the server's.
    func checklist(of status: SpecificationStatus, at path: String, for name: String?) throws(Failure) -> Checklist {
        let addressee = try Addressee.named(name ?? Role.server.rawValue, among: status.parties, of: path)
        let checklist = Checklist(status, for: addressee)
        if name == nil, let message = checklist.warningAboutDefault { report(.warning(line: 1, message), in: path) }
        return checklist
    }
}
