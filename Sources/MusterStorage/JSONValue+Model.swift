import MusterCodecs
import MusterModel

extension JSONValue {
    /// One role, or a list of them.
    func roles() throws(Diagnostic) -> Roles {
        guard case .array(let elements) = content else { return Roles(try choice()) }
        return Roles(members: try elements.map { value throws(Diagnostic) in try value.choice() })
    }

    func requirementID(_ text: String) throws(Diagnostic) -> RequirementID {
        guard let id = RequirementID(validating: text) else {
            throw error("'\(text)' is not an id, which is lower-case words joined by hyphens")
        }
        return id
    }
}
