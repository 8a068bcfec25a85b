import MusterModel
import Testing

struct AddresseeTests {
    static let wallet = Party(id: "wallet", names: ["wallet", "holder app"])
    static let registry = Party(id: "registry", names: ["registry"], roles: .server)

    static func duty(of parties: [String], roles: Roles = [], isCertain: Bool = true) -> Requirement {
        var requirement = Requirement(
            id: Slug("a"), section: "1", keyword: .must, sentence: "It MUST.", keywordOffset: 3, clause: "",
            roles: roles)
        (requirement.parties, requirement.isCertain) = (parties, isCertain)
        return requirement
    }

    @Test func aRolesWordMeansTheRoleAndAnyOtherNameAParty() {
        let server = Party(id: "server", names: ["server"], roles: .server)
        #expect(Addressee(named: "server", among: [server]) == .role(.server))
        #expect(Addressee(named: "Holder Apps", among: [server, Self.wallet]) == .party(Self.wallet))
        #expect(Addressee(named: "issuer", among: [server, Self.wallet]) == nil)
    }

    @Test func onlyWhatIsCertainlySomeoneElsesIsLeftOut() {
        let everybody: [Addressee] = [.party(Self.wallet), .party(Self.registry), .role(.client), .role(.server)]
        func readers(_ requirement: Requirement) -> [String] { everybody.filter(requirement.concerns).map(\.name) }
        #expect(readers(Self.duty(of: ["registry"], roles: .server)) == ["registry", "server"])
        #expect(readers(Self.duty(of: ["registry"], roles: .server, isCertain: false)).count == 4)
        #expect(readers(Self.duty(of: [])).count == 4)
        #expect(readers(Self.duty(of: [], roles: .server)) == ["wallet", "registry", "server"])
        #expect(readers(Self.duty(of: [], roles: .other)).isEmpty)
    }

    @Test func aDocumentsOnlyServerGetsNoSecondChecklist() {
        let authorization = Party(id: "authorization-server", names: ["authorization server"], roles: .server)
        let resource = Party(id: "resource-server", names: ["resource server"], roles: .server)
        let app = Party(id: "native-app", names: ["native app"], roles: .client)
        #expect([authorization, app, Self.wallet].distinctFromRoles == [Self.wallet])
        #expect([authorization, resource].distinctFromRoles == [authorization, resource])
    }

    @Test func aPartyIsFollowedThroughAChangeOfName() throws {
        var (old, new) = (Specification(), Specification())
        old.parties = [Party(id: "holder-app", names: ["holder app"]), Self.registry]
        new.parties = [Self.wallet, Self.registry]
        let wallet = try VersionedAddressee(named: "wallet", in: [old, new], path: nil)
        #expect(wallet.isConcerned(by: [Self.duty(of: ["holder-app"]), nil]))
        #expect(!wallet.isConcerned(by: [Self.duty(of: ["registry"]), Self.duty(of: ["registry"])]))
    }
}
