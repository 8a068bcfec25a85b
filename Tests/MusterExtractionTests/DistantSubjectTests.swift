import MusterModel
import MusterTestSupport
import Testing

/// Sentences in which something stands between a keyword and its subject.
struct DistantSubjectTests {
    @Test(arguments: [
        "For an order, the proxy itself MUST reply to the guest.",
        "Proxies that taste the tea themselves MUST send a cup.",
        "A proxy that cannot take the same order more than once MUST NOT send a cup.",
        "A proxy that wishes to pour -- mostly, but not always, after an order -- MAY send a cup.",
        "Every proxy that supports the :with-milk capability MUST send a cup.",
        "The proxy SHOULD raise (but MUST NOT lower) the price.",
        "The proxy MUST close the bar (i.e., MUST NOT send a cup).",
        "The proxy MUST take the order; and (2) MUST send a cup.",
        "The proxy SHOULD use steam, and in addition MAY send a cup.",
        "If the order is not known to the proxy, the latter MUST reject it.",
        "Also, any proxy supporting optional lids MUST send a cup.",
        "It's RECOMMENDED that the proxy send a cup.",
        "It is STRONGLY RECOMMENDED that the proxy send a cup.",
    ])
    func theSubjectIsStillFound(sentence: String) throws {
        let requirement = try lastRequirement(inMarkdown: threeParties + sentence)
        #expect(requirement.parties == ["proxy"] && requirement.actor != nil)
    }

    @Test(arguments: [
        ("Applications using TPP MUST send a cup.", "Applications"),
        ("A system brewing green tea MUST send a cup.", "system"),
        ("Stations processing tea orders MUST send a cup.", "Stations"),
        ("A service using tea fields MUST send a cup.", "service"),
    ])
    func aVerbInIngEndsTheSubject(sentence: String, actor: String) throws {
        #expect(try lastRequirement(inMarkdown: threeParties + sentence).actor == actor)
    }

    @Test(arguments: [
        ("The lid itself MUST be sealed with wax.", "lid-sealed-with-wax"),
        ("The lid -- the part with the knob -- MUST be round.", "lid-be-round"),
        ("If the \":milk\" argument is omitted, cream MUST be used.", "cream-used-if-milk-argument-omitted"),
        ("The status signaling bell MUST be rung.", "status-signaling-bell-be-rung"),
        ("The service binding secret MUST be long.", "service-binding-secret-be-long"),
        ("The client MUST use steam, and for cocoa MUST NOT use steam.", "cocoa-not-use-steam"),
        ("The device naming scheme MUST be short.", "device-naming-scheme-be-short"),
        ("The value of the \":from\" tag MUST be short.", "from-tag-be-short"),
        ("The owner of the pot and the server MUST agree on a price.", "owner-agree-on-price"),
        ("The pot owners of the bar and the server MUST agree on a price.", "pot-owner-agree-on-price"),
        ("If an OPTIONAL lid is on, the pot is quiet.", "optional-lid-for-rest"),
    ])
    func theIdHasTheSubject(sentence: String, slug: String) throws {
        #expect(try lastRequirement(inMarkdown: threeParties + sentence).id.text == slug)
    }

    /// A diff takes an edit outside the clause for harmless.
    @Test(arguments: [
        ("The proxy MUST boil, and -- in winter -- MAY whistle.", "in winter"),
        ("The proxy MUST stop if it is cold; otherwise, MUST log it.", "if it is cold"),
        ("The proxy MUST ask for a size, and below the minimum MUST close the bar.", "below the minimum"),
        ("The proxy MUST reply, and on error MUST log it and MUST close the bar.", "on error"),
        ("The proxy MUST wait, and orders with or without milk MUST include a date.", "orders with or without milk"),
        ("If it is cold, a bell -- the small one -- MUST ring, and the proxy MUST wait.", "If it is cold"),
    ])
    func theClauseKeepsItsCondition(sentence: String, condition: String) throws {
        #expect(try lastRequirement(inMarkdown: threeParties + sentence).clause.contains(condition))
    }
}
