import MusterModel
import MusterStorage
import MusterTracking
import Testing

struct StoredFileTests {
    let id = RequirementID(Slug("server-reply"))

    @Test func aLockKeepsEveryFieldAndTheDocumentsOrder() throws {
        let requirements = ["z-last", "a-first"].map {
            Requirement(
                id: Slug($0), section: "1", sectionTitle: "T", line: 7, keyword: .shouldNot, sentence: "\"é\\\u{1B}😀",
                keywordOffset: 3, clause: "c", actor: "a", roles: .eitherPeer, term: "t", items: ["i"], context: "x")
        }
        let checklist = DocumentChecklist(
            section: "A", title: "C", leadIn: "l", roles: .server, items: [.init(text: "i", sections: ["1"])])
        var lock = LockedSpecification(
            Specification(
                sections: [Section(number: "1", title: "T")], requirements: requirements, checklists: [checklist]),
            document: DocumentIdentity(name: "n", title: "t", file: "f", sha256: "h"))
        var retired = LockedRequirement(id: id, requirement: requirements[0])
        retired.revisions = [Revision(token: "1", cause: .merged, version: "v", before: requirements[1])]
        retired.inherited = [InheritedAnswer(source: id, assessment: .partial, note: "n")]
        retired.earlierWordings = [nil, "1"].map { .init(wording: Fingerprint(requirements[1]), revision: $0) }
        retired.successors = [id]
        lock.retired = [retired]
        #expect(try LockFile.decode(LockFile.encode(["Demo": lock])) == ["Demo": lock])
    }

    @Test func answersAndConfigurationKeepEveryField() throws {
        var answer = Answer(assessment: .notApplicable, note: "two\nlines")
        (answer.revision, answer.roles, answer.ignoreReason) = ("r", [], "why")
        answer.wording = Fingerprint("SHOULD NOT 0123456789ab")
        #expect(answer.wording?.keyword == .shouldNot)
        answer.addition = Answer.Addition(section: "2", keyword: .may, sentence: "s")
        #expect(try AnswersFile.decode(AnswersFile.encode(["Demo": [id: answer]])) == ["Demo": [id: answer]])

        var output = OutputLayout(name: "Demo", folder: "Spec")
        (output.hasManifest, output.sources, output.reference) = (false, nil, "R.md")
        let entry = Configuration.Entry(
            name: "Demo", roles: .client, nouns: ["wallet": NounMeaning(roles: .eitherPeer)], output: output)
        let configuration = Configuration(specifications: [entry], templates: "T")
        #expect(try ConfigurationFile.decode(ConfigurationFile.encode(configuration)) == configuration)
    }

    @Test(arguments: [
        ("{\"formatVersion\": 3,\n\"future\": 1}", 1, "formatVersion 3 is newer than this muster"),
        ("{}", 1, "'formatVersion' is missing"),
        ("{\"formatVersion\": 1,\n\"spec\": []}", 2, "unknown key 'spec'; did you mean 'specs'?"),
        (
            "{\"formatVersion\": 1, \"specs\": [\n{\"name\": \"A\", \"roles\": [\"sever\"]}]}", 2,
            "did you mean 'server'?"
        ),
        ("{\"formatVersion\": 1, \"specs\": [{\"name\": \"../x\"}]}", 1, "cannot name a specification"),
        (
            "{\"formatVersion\": 1, \"specs\": [{\"name\": \"A\"},\n{\"name\": \"a\"}]}", 2,
            "two specifications are named"
        ),
        ("{\"formatVersion\": 1, \"templates\": 3}", 1, "'templates' must be a string"),
        ("{\"formatVersion\": 1,\n\"formatVersion\": 1}", 2, "stands twice"),
        ("{\"formatVersion\": 1,\n<<<<<<< HEAD\n", 2, "merge conflict marker"),
        ("{\"formatVersion\": 1,\n}", 2, "expected a key in double quotes"),
        ("{\"formatVersion\": 1, \"a", 1, "the text ends"),
        ("{\"\\u12", 1, "four hexadecimal digits"),
        ("", 1, "expected a value"),
        (String(repeating: "[", count: 1000), 1, "nested more than 200 deep"),
    ])
    func anErrorHasItsLineAndCause(text: String, line: Int, cause: String) throws {
        let error = try #require(throws: Diagnostic.self) { try ConfigurationFile.decode(Array(text.utf8)) }
        #expect(error.line == line)
        #expect(error.message.contains(cause))
    }

    @Test func escapesAreRead() throws {
        let text = #"{"formatVersion": 1, "templates": "\ud83d\ude00\u00e9\/\t"}"#
        #expect(try ConfigurationFile.decode(Array(text.utf8)).templates == "😀é/\t")
    }
}
