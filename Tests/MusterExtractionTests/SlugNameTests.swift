import MusterModel
import MusterTestSupport
import Testing

/// Words that an id must keep though they look like grammar, and subjects that are easy to lose.
struct SlugNameTests {
    private func id(_ body: String) throws -> String { try lastRequirement(inMarkdown: body).id.text }

    @Test(arguments: [
        ("The To header MUST name the guest.", "to-header-name-guest"),
        ("The \"From:\" field MUST name the kitchen.", "from-field-name-kitchen"),
        ("The 'until' attribute MUST hold a date.", "until-attribute-hold-date"),
        ("The Not Before field MUST hold a date.", "not-before-field-hold-date"),
        ("The server MUST clear the DO bit.", "server-clear-do-bit"),
        ("The server MUST clear the A bit.", "server-clear-a-bit"),
        ("The server MUST clear the (V) bit.", "server-clear-v-bit"),
        ("The server MUST return a DID document.", "server-return-did-document"),
        ("The server MUST flush the seating table.", "server-flush-seating-table"),
        ("The seating table MUST list each guest.", "seating-table-list-guest"),
        ("A Standards Track RFC MUST define new teas.", "standards-track-rfc-define-new-teas"),
        ("The server MUST support RFC 9999.", "server-support-rfc-9999"),
        ("The client MUST register via that tea relay.", "client-register-via-tea-relay"),
    ])
    func aSmallWordCanBeAName(body: String, slug: String) throws { #expect(try id(body) == slug) }

    @Test(arguments: [
        ("The server MUST warm cups as in Table 2.", "server-warm-cups"),
        ("The server MUST warm cups (the mugs too) with steam.", "server-warm-cups-with-steam"),
        ("If A boils, a server MUST warm green cups.", "server-warm-green-cups-if-boils"),
    ])
    func aSmallWordElsewhereIsNone(body: String, slug: String) throws { #expect(try id(body) == slug) }

    @Test(arguments: [
        (
            "All cold drinks, with the exception of tea, milk and cocoa drinks MUST be iced.",
            "cold-drinks-iced-in-some-cases"
        ),
        ("All cups, except for mugs, MUST be washed daily.", "cups-except-mugs-washed-daily"),
        ("The bits for which no cup exists MUST be cleared.", "bits-where-no-cup-exists-cleared"),
        (
            "The big cups extension or the small cups extension MUST be sent.",
            "big-cups-extension-or-small-cups-extension-sent"
        ),
        ("The pipe between pot and cup MUST be clean.", "pipe-between-pot-and-cup-be-clean"),
        ("Leading and trailing spaces MUST be ignored.", "leading-and-trailing-spaces-ignored"),
        ("The Lid 1 and Lid 2 fields from the order MUST be copied.", "lid-1-and-lid-2-fields-copied"),
        ("Tickets are short-lived, and as a result MUST be renewed daily.", "tickets-renewed-daily"),
        ("We stress that tea orders MUST contain a date.", "tea-orders-contain-date"),
        ("The optional Lid TLV defined in [TEA] MAY be repeated.", "lid-tlv-repeated"),
        ("The above pouring order MUST be followed.", "pouring-order-followed"),
        ("Cup Size (2 octets) - MUST be even.", "cup-size-be-even"),
        ("If a server has an idle timeout, it MUST be 30 minutes.", "be-30-minutes-if-server-has-idle-timeout"),
        ("A client may hold two cups, and there MUST be a second saucer.", "be-second-saucer"),
    ])
    func theSubjectIsWhatTheRuleIsAbout(body: String, slug: String) throws { #expect(try id(body) == slug) }

    @Test(arguments: [
        ("The server MUST act as though the order was cancelled.", "server-act-as-though-order-cancelled"),
        (
            "The Lid flag MUST be used to tell whether the tea pot is covered.",
            "lid-flag-used-to-tell-whether-tea-pot-covered"
        ),
        ("The server MUST check if its own Lid Number is even.", "server-check-if-own-lid-number-even"),
        (
            "The client MUST be able to accept and properly pour a TEA blend.",
            "client-be-able-to-accept-and-pour-tea-blend"
        ),
        (
            "The server MUST store the link between the TEA pot and the cups.",
            "server-store-link-between-tea-pot-and-cups"
        ),
        (
            "The server MAY offer a TEA configuration option to disable steam.",
            "server-offer-tea-configuration-option-to-disable-steam"
        ),
        ("Servers MUST warm the pot, and clients MAY do so.", "client-warm-pot"),
        ("A client MUST NOT do so while the pot is hot.", "client-not-do-so-while-pot-hot"),
        ("Cups MUST be washed independently from mugs.", "cups-washed-independently-from-mugs"),
        ("The client MUST pour the most recently brewed tea.", "client-pour-most-recently-brewed-tea"),
        (
            "The client MUST pour green teas in the requested serving order.",
            "client-pour-green-teas-in-requested-serving-order"
        ),
        (
            "The first offer MUST be in either a cup or, if there is none, in a mug.",
            "first-offer-be-in-cup-or-alternative"
        ),
        ("The server MUST return TEA, MILK and SUGAR data fields.", "server-return-tea-milk-etc"),
        ("The second steeping timer value MUST be signed using the key.", "steeping-timer-value-signed-using-key"),
        (
            "potConfigSecondSteepingStop MUST be greater than or equal to potConfigSecondSteepingStart.",
            "potconfigsecondsteepingstop-be-greater-than-or-equal-to-potconfigsecondsteepingstart"
        ),
    ])
    func theEndOfAThoughtIsKept(body: String, slug: String) throws { #expect(try id(body) == slug) }
}
