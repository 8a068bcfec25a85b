import MusterModel
import MusterTestSupport
import Testing

/// A short slug goes on to the point of its rule, and one that has its point stays short.
struct SlugPointTests {
    private func slugs(_ body: String) throws -> [String] {
        try requirements(inMarkdown: "## Overview\n\n" + body).map(\.id.text)
    }

    @Test(arguments: [
        ("The server MUST offer a form of heating.", "server-offer-form-of-heating"),
        ("A steam key MUST have at least 16 octets of entropy.", "steam-key-have-at-least-16-octets-of-entropy"),
        ("The server MUST send a Refill order with a size of 0.", "server-send-refill-order-with-size-of-0"),
        ("The server MUST use the same Brew Code as the client.", "server-use-same-brew-code-as-client"),
        ("The server MUST return cups that are clean.", "server-return-cups-clean"),
        ("The server MUST warm the pot in the morning.", "server-warm-pot-in-morning"),
        ("The server MUST guard against hot and cold spills.", "server-guard-against-hot-and-cold-spills"),
        ("The server MUST use a single pot so that the lid stays cool.", "server-use-single-pot-so-lid-stays-cool"),
        ("The server MUST do the following: warm the pot.", "server-do-following-warm-pot"),
        ("The server MUST follow the rules given in [TEA].", "server-follow-rules-per-tea"),
        ("The urn MUST conform to RFC 9999.", "urn-conform-to-rfc-9999"),
        ("The order MUST be treated as cancelled.", "order-treated-as-cancelled"),
        ("Sugar MUST be optional on trains.", "sugar-be-optional-on-trains"),
        ("The pot MUST NOT hold just water.", "pot-not-hold-only-water"),
        ("The server MUST pour the green teas separately.", "server-pour-green-teas-separately"),
        ("The bill MUST be settled as quickly as possible.", "bill-settled-as-quickly-as-possible"),
        ("The cup size MUST be one of 1, 2, 4.", "cup-size-be-one-of-1-etc"),
        ("A cup name MUST begin with a \"+\" character.", "cup-name-begin-with-plus-character"),
        ("A cup name MUST have a leading underscore \"_\".", "cup-name-have-leading-underscore"),
        ("A menu MUST use the .tea extension.", "menu-use-tea-extension"),
        ("The server MUST if possible return a clean cup.", "server-return-clean-cup"),
        (
            "The server MUST treat the Refill-Order header and any received Order-Control headers as invalid headers.",
            "server-treat-refill-order-header-as-invalid-headers-in-some-cases"
        ),
        ("A server is NOT REQUIRED to stock green tea.", "server-need-not-stock-green-tea"),
        ("A tea cosy is NOT REQUIRED.", "tea-cosy-not-needed"),
        (
            "The server MUST send a Refill order, except in cases where the pot is cold.",
            "server-send-refill-order-except-where-pot-cold"
        ),
        ("A cosy is NOT REQUIRED unless the pot is large.", "cosy-not-needed-unless-pot-large"),
        ("The server MUST escape \"<\" and \">\".", "server-escape-less-than-and-greater-than"),
        ("The server MAY support early brewing.", "server-support-early-brewing"),
        ("The server MUST NOT stir tea, except that a guest can when it is cold.", "server-not-stir-tea-in-some-cases"),
    ])
    func anObjectGoesOn(body: String, slug: String) throws { #expect(try slugs(body) == [slug]) }

    @Test(arguments: [
        ("The server MUST accept any cup in the tea room.", "server-accept-any-cup"),
        ("The server MUST offer three kinds of tea.", "server-offer-three-kinds"),
        ("The server MUST record the cup size in its ledger.", "server-record-cup-size"),
        ("The server MUST send a Refill order to the kitchen.", "server-send-refill-order"),
        ("The server MUST follow the rules given in [12].", "server-follow-rules"),
        ("The server MUST use a method other than that in [TEA].", "server-use-method"),
        ("The server MUST respond, as opposed to [TEA].", "server-respond"),
        ("The server MUST send one of the following: a lid, or a cosy.", "server-send-one-of-following"),
        ("The tea tray MUST be wiped in order for it to shine.", "tea-tray-wiped-to-shine"),
        ("The order MUST be treated as described below.", "order-treated"),
    ])
    func anObjectThatHasItsPointStops(body: String, slug: String) throws { #expect(try slugs(body) == [slug]) }

    @Test(arguments: [
        ("The lid and the spout MUST be cool.", ["lid-and-spout-be-cool"]),
        ("At least one of \"lid\" and \"cosy\" MUST be named.", ["at-least-one-of-lid-and-cosy-named"]),
        ("An order with the S bit set to 0 MUST have a size.", ["order-with-s-bit-set-to-0-have-size"]),
        ("An order with the S bit set to 0 or 1 MUST have a size.", ["order-with-s-bit-set-to-0-or-1-have-size"]),
        ("Non-stick and plain servers MUST ring.", ["server-ring"]),
        ("Cup sizes of at least 8 ounces SHOULD be used.", ["cup-sizes-of-at-least-8-ounces-used"]),
        ("Note that there MUST be a copper lid.", ["be-copper-lid"]),
        ("size:\n: A value of 0 MUST be assumed.", ["value-of-0-assumed"]),
        (
            "It is RECOMMENDED that servers which stock green tea also send a menu.",
            ["server-send-menu-if-stock-green-tea"]
        ),
        ("It is RECOMMENDED that, if the pot leaks, the server ring a bell.", ["server-ring-bell-if-pot-leaks"]),
        (
            "It is RECOMMENDED that servers that do not stock tea reject the order.",
            ["server-reject-order-if-not-stock-tea"]
        ),
        (
            "It is RECOMMENDED that clients using urns wait until servers acknowledge the order.",
            ["client-using-urns-wait-until-servers-acknowledge-order"]
        ),
        ("Multiple green tea orders MAY be present.", ["multiple-green-tea-orders-be-present"]),
        ("Unknown non-critical optional flags MUST be ignored.", ["unknown-non-critical-flags-ignored"]),
        ("A non-boiling mobile node MUST NOT pour tea.", ["non-boiling-mobile-node-not-pour-tea"]),
        ("Therefore, teaFamily MUST be green or black.", ["teafamily-be-green-or-black"]),
        ("size: MUST be an even number.", ["size-be-even-number"]),
        ("`size`: OPTIONAL number that the kitchen can use.", ["size-presence"]),
        ("Milk is an OPTIONAL ingredient.", ["milk-as-ingredient"]),
        (
            "The OPTIONAL steam flag, which is small, MAY be set twice.",
            ["steam-flag-for-overview", "steam-flag-set-twice"]
        ),
        (
            "The server MUST check that no lid is open; if it is, the server MUST abort the brew.",
            ["server-check-no-lid-open", "server-abort-brew-if-so"]
        ),
        (
            "The lid MUST be shut, or, alternatively, the pot MUST be covered.",
            ["lid-shut", "pot-covered-otherwise"]
        ),
    ])
    func aSubjectIsWhole(body: String, expected: [String]) throws { #expect(try slugs(body) == expected) }

    @Test(arguments: [
        ("The Steam Header", "This header MUST be included in the reply.", "header-included-in-reply-for-steam-header"),
        ("Milk Frothing", "Servers MAY implement them.", "server-implement-for-milk-frothing"),
        ("Security Considerations", "This header MUST be included in the reply.", "header-included-in-reply"),
        ("Clients Without Clean Cups", "The server MUST reject these orders.", "server-reject-such-orders"),
        ("No Fresh Milk", "The server MUST send this alert.", "server-send-alert"),
        ("Milk Frothing", "This Steam header MUST be included.", "steam-header-included"),
        ("Milk Frothing", "The server MUST follow this document.", "server-follow-document"),
    ])
    func aTitleNamesWhatTheRuleOnlyPointsAt(title: String, body: String, slug: String) throws {
        #expect(try slugs("## \(title)\n\n\(body)") == [slug])
    }

    @Test func aLevelInAFormIsOfTheEntryBefore() throws {
        let form = "Description:\n: Warm the copper pot.\n\nRoles:\n: Client MAY, Server MUST."
        #expect(try slugs(form) == ["client-warm-copper-pot", "server-warm-copper-pot"])
    }
}
