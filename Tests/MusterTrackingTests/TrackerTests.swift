import MusterCodecs
import MusterModel
import MusterTracking
import Testing

struct TrackerTests {
    var tracker = Tracker("a", "b")

    init() {
        tracker.assess(id("a"), as: .supported, note: "note a")
        tracker.assess(id("b"), as: .unsupported, note: "note b")
    }

    @Test(arguments: [
        (Link(old: "a", new: "x"), Revision.Cause?.none),
        (Link(old: "a", new: "x", wording: .editorial), nil),
        (Link(old: "a", new: "x", strength: .weaker), nil),
        (Link(old: "a", new: "x", strength: .stronger), .stronger),
        (Link(old: "a", new: "x", strength: .reversed), .reversed),
        (Link(old: "a", new: "x", wording: .changed, strength: .weaker), .changed),
        (Link(old: "a", new: "x", wording: .editorial, isDoubtful: true), .doubtful),
    ])
    mutating func anAnswerFollowsItsID(link: Link, cause: Revision.Cause?) throws {
        let summary = tracker.update(to: "x", by: link)
        let tracked = try #require(tracker["a"])
        #expect(tracked.requirement.sentence == "MUST x")
        #expect(tracked.assessment == .supported && tracked.note == "note a")
        #expect(tracked.staleSince?.cause == cause)
        #expect((cause == nil ? summary.carried : summary.toReview).map(\.tracked.id) == [id("a")])
    }

    @Test mutating func noLaterUpdateLaundersAStaleAnswer() {
        tracker.update(to: "x", by: Link(old: "a", new: "x", wording: .changed))
        tracker.update(to: "x", by: Link(old: "x", new: "x"))
        #expect(tracker["a"]?.staleSince?.before?.sentence == "MUST a")
        tracker.update(to: "a", by: Link(old: "x", new: "a", wording: .changed))
        #expect(tracker["a"]?.isStale == true)
        tracker.assess(id("a"), as: .partial, note: nil)
        #expect(tracker["a"]?.currentAssessment == .partial)
        #expect(tracker["a"]?.note == "note a")
    }

    @Test mutating func anAnswerFromABranchOnAnotherDraftIsStale() {
        var branch = tracker
        branch.update(to: "y", by: Link(old: "a", new: "y", wording: .changed))
        branch.assess(id("a"), as: .supported, note: nil)
        tracker.update(to: "x", by: Link(old: "a", new: "x", wording: .changed))
        tracker.answers = branch.answers
        #expect(tracker["a"]?.isStale == true)
    }

    @Test mutating func namingTheLatestRevisionByHandDoesNotMakeAnAnswerCurrent() {
        tracker.update(to: "x", by: Link(old: "a", new: "x", wording: .editorial))
        tracker.update(to: "y", by: Link(old: "x", new: "y", wording: .changed))
        let latest = tracker.lock.requirements[0].revisions.last?.token
        tracker.answers[id("a")]?.revision = latest
        #expect(tracker["a"]?.isStale == true)
    }

    @Test func additionsGoAtTheEndOfTheirSections() {
        var tracker = Tracker("a", "b")
        tracker.lock.sections = ["1", "2", "3"].map { Section(number: $0, title: "") }
        tracker.lock.requirements[1].requirement.heading.number = "3"
        for (name, section) in [("c", "9"), ("d", "3"), ("e", "2"), ("f", "1"), ("g", "1")] {
            tracker.answers[id(name), default: Answer()].addition = .init(
                section: section, keyword: .may, sentence: name)
        }
        #expect(tracker.status.requirements.map(\.id.text) == ["a", "f", "g", "e", "b", "d", "c"])
    }

    @Test mutating func aRetiredIDKeepsItsNoteAndIsNeverReused() {
        let summary = tracker.update(to: "a", by: Link(old: "a", new: "a"))
        #expect(summary.retired.map(\.note) == ["note b"])
        tracker.update(to: "a", "b", "b-2", by: Link(old: "a", new: "a"))
        #expect(tracker.status.requirements.map(\.id.text) == ["a", "b-3", "b-2"])
        #expect(tracker["b-3"]?.assessment == nil)
        #expect(tracker.status.retired.map(\.note) == ["note b"])
    }

    @Test mutating func bothHalvesOfASplitKeepTheNote() {
        tracker.update(to: "x", "y", by: Link(old: "a", new: "x"), Link(old: "a", new: "y", isSecondary: true))
        #expect(tracker["a"]?.currentAssessment == .supported)
        #expect(tracker["y"]?.note == "note a")
        #expect(tracker["y"]?.staleSince?.cause == .split)
    }

    @Test mutating func aMergeKeepsBothNotesAndHidesNoGap() {
        tracker.update(to: "x", by: Link(old: "a", new: "x"), Link(old: "b", new: "x", isSecondary: true))
        #expect(tracker["a"]?.note == "note a")
        #expect(tracker["a"]?.inherited.map(\.note) == ["note b"])
        #expect(tracker["a"]?.staleSince?.cause == .merged)
        #expect(tracker["b"]?.successors == [id("a")])
    }

    @Test mutating func aLinkBringsARetiredIDBack() {
        tracker.update(to: "x")
        tracker.assess(id("x"), as: .partial, note: "note x")
        let isLinked = tracker.link(id("a"), to: id("x")) {
            Change(old: $0, new: $1, wording: .changed, strength: .same)
        }
        #expect(isLinked)
        tracker.update(to: "y", by: Link(old: "x", new: "y"))
        #expect(tracker.status.requirements.map(\.id.text) == ["a"])
        #expect(tracker["a"]?.isStale == true)
        #expect(tracker["a"]?.inherited.map(\.note) == ["note x"])
        #expect(tracker.status.retired.map(\.id.text) == ["b", "x"])
    }

    @Test mutating func aLinkUndoesAWrongMatch() {
        tracker.update(to: "wrong", "right", by: Link(old: "a", new: "wrong"))
        _ = tracker.link(id("a"), to: id("right")) { Change(old: $0, new: $1, wording: .same, strength: .same) }
        #expect(tracker["a"]?.requirement.sentence == "MUST right")
        #expect(tracker["a"]?.staleSince?.cause == .relinked)
        #expect(tracker["wrong"]?.assessment == nil)
    }

    @Test mutating func unlinkingRetiresTheIDAsItWas() {
        tracker.update(to: "wrong", by: Link(old: "a", new: "wrong", wording: .changed))
        let fresh = tracker.unlink(id("a"))
        #expect(fresh == id("wrong"))
        #expect(tracker.status.requirements.map(\.assessment) == [nil])
        #expect(tracker["a"]?.requirement.sentence == "MUST a")
        #expect(tracker["a"]?.currentAssessment == .supported)
    }

    @Test mutating func correctionsOutliveAnUpdate() {
        tracker.answers[id("a")]?.roles = .intermediary
        tracker.answers[id("b")]?.ignoreReason = "an example"
        tracker.answers[id("c"), default: Answer()].addition = .init(
            section: "1", keyword: .should, sentence: "Log it.")
        tracker.assess(id("c"), as: .supported, note: nil)
        let summary = tracker.update(to: "x", "y", "c", by: Link(old: "a", new: "x"), Link(old: "b", new: "y"))
        #expect(tracker.status.requirements.map(\.id.text) == ["a", "c-2", "c"])
        #expect(tracker["a"]?.requirement.roles == .intermediary)
        #expect(tracker.status.ignored.map(\.id.text) == ["b"])
        #expect(summary.unchecked.map(\.currentAssessment) == [.supported])
        tracker.answers[id("c")]?.addition?.sentence = "Log it twice."
        #expect(tracker["c"]?.isStale == true)
    }

    @Test func aDutyThatMovesBetweenRolesIsNotLostFromSight() {
        var tracker = Tracker("server-a", "client-b", "server-c", roles: .server)
        tracker.assess(id("server-a"), as: .supported, note: nil)
        let summary = tracker.update(
            to: "client-a", "server-b", "client-c", by: Link(old: "server-c", new: "client-c", wording: .changed),
            Link(old: "server-a", new: "client-a", wording: .changed),
            Link(old: "client-b", new: "server-b", wording: .changed))
        #expect(summary.toReview.map(\.tracked.id.text) == ["server-a"])
        #expect(summary.added.map(\.id.text) == ["client-b"])
        #expect(summary.reassigned.map(\.tracked.id.text) == ["server-c"])
    }

    @Test func idsDifferInCamelCaseToo() {
        #expect(Tracker("send-v-1", "send-v1").currentIDs.map(\.text) == ["send-v-1", "send-v1-2"])
    }

    @Test(arguments: [
        (0, "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"),
        (55, "9f4390f8d30c2dd92ec9f095b65e2b9ae9b0a925a5258e241c9f1e910f734318"),
        (56, "b35439a4ac6f0948b6d6f9e3c6af0f5f590ce20f1bde7090ef7970686ec6738a"),
        (64, "ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb"),
        (1000, "41edece42d63e8d9bf515a9ba6932e1c20cbc9f5a5d134645adb5db1b9737ea3"),
    ])
    func sha256AgreesWithSha256sum(count: Int, hash: String) {
        #expect(SHA256.hex(of: Array(repeating: UInt8(ascii: "a"), count: count)) == hash)
    }

    @Test func aPartKeepsItsNoteWhenAssessedAndBringsNoCopyBack() {
        var tracker = Tracker("server-both")
        tracker.assess(id("server-both"), as: .supported, note: "checked")
        tracker.update(
            to: "server-one", "server-two", by: Link(old: "server-both", new: "server-one"),
            Link(old: "server-both", new: "server-two", isSecondary: true))
        tracker.assess(id("server-two"), as: .supported, note: nil)
        #expect(tracker["server-two"]?.note == "checked" && tracker["server-two"]?.isStale == false)
        tracker.update(
            to: "server-both", by: Link(old: "server-one", new: "server-both"),
            Link(old: "server-two", new: "server-both", isSecondary: true))
        #expect(tracker["server-both"]?.inherited.map(\.source) == [id("server-two")])
    }
}
