import MusterModel
import MusterTemplates
import Testing

@testable import MusterGeneration

struct SwiftNamesTests {
    @Test func propertiesAreValidAndDistinctInAnyOrder() {
        let expected = [
            "server-allow-any-port": "serverAllowAnyPort", "default": "defaultRequirement",
            "404-body": "requirement404Body",
            "all-cases": "allCases_", "send-v1": "sendV1", "send-v-1": "sendV1_",
        ]
        for texts in [expected.keys.sorted(), expected.keys.sorted(by: >)] {
            let names = SwiftNames.properties(for: texts.map { RequirementID(Slug($0)) })
            #expect(Dictionary(uniqueKeysWithValues: names.map { ($0.text, $1) }) == expected)
        }
    }

    @Test(arguments: [
        ("{id:snake}", ["_404_body", "match_", "send_v1", "send_v_1"]),
        ("test{id:pascal}", ["test404Body", "testMatch", "testSendV1", "testSendV1_"]),
    ])
    func aPacksTestNamesAreValidAndDistinct(pattern: String, expected: [String]) throws {
        let description = #"{"file": "main.rs", "test": "\#(pattern)", "comment": "//", "reserved": "as match"}"#
        let ids = ["404-body", "match", "send-v1", "send-v-1"].map { RequirementID(Slug($0)) }
        let names = try Pack(language: "mine", description: Array(description.utf8)).testNames(for: ids.reversed())
        #expect(ids.map { names[$0] } == expected)
    }

    @Test func testFilesAreShortAndDifferByMoreThanCase() throws {
        let long = String(repeating: "many words ", count: 40)
        let headings = [
            ("1", "Error response"), ("2.1", "ERROR RESPONSE"), ("3", "節"), ("Notes", "Notes"), ("NOTES", "NOTES"),
            (long, long),
        ]
        .map { Heading(number: $0, title: $1) }
        let description = try #require(TemplateSet.builtIn("swift.pack.json"))
        let names = try Pack(language: "swift", description: Array(description.utf8)).fileNames(
            for: headings, of: "Echo")
        #expect(
            headings.prefix(5).map { names[$0] } == [
                "ErrorResponseTests.swift", "ERRORRESPONSE2_1Tests.swift", "Section3Tests.swift", "NotesTests.swift",
                "NOTES_2Tests.swift",
            ])
        #expect(names.values.allSatisfy { $0.count < 64 })
    }

    @Test(arguments: [
        ("draft-ietf-oauth-native-apps-05", "OauthNativeApps"), ("rfc8252", "RFC8252"), ("Testing", "TestingSpec"),
        ("節", nil),
    ])
    func aModuleIsNamedAfterItsDocument(text: String, name: String?) {
        #expect(ModuleName.derived(from: text) == name)
    }
}
