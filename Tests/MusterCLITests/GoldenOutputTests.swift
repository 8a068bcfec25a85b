import Foundation
import Testing

/// Whole outputs for the samples in Specs/, so that no change to them passes unread. To accept a change, run the tests
/// with MUSTER_REFRESH_GOLDEN=1 and read the diff of Tests/Golden.
struct GoldenOutputTests {
    private static let commandLines = [
        "extract-text.txt": "extract native-apps-00.txt --explain",
        "extract-xml.csv": "extract native-apps-01.xml --format csv",
        "extract-markdown.json": "extract native-apps-02.md --format json --explain",
        "extract-definitions.md": "extract native-sso.md --format markdown",
        "checklist.md": "checklist native-apps-02.md",
        "checklist.csv": "checklist native-sso.md --role client --format csv",
        "diff.txt": "diff native-apps-00.txt native-apps-01.xml --all",
        "diff.md": "diff native-apps-01.xml native-apps-02.md --format markdown",
        "history.txt": "history native-apps-00.txt native-apps-01.xml native-apps-02.md",
    ]

    @Test(arguments: commandLines.sorted { $0.key < $1.key })
    func outputIsAsPinned(file: String, commandLine: String) throws {
        let words = commandLine.split(separator: " ").map(String.init)
        let result = try Sandbox().muster(words, in: Sandbox.repository + "/Specs")
        try #require(result.status == 0, "\(result.errors)")
        let pinned = URL(filePath: "\(Sandbox.repository)/Tests/Golden/\(file)")
        if ProcessInfo.processInfo.environment["MUSTER_REFRESH_GOLDEN"] != nil {
            try Data(result.output.utf8).write(to: pinned)
        }
        #expect(result.output == String(decoding: try Data(contentsOf: pinned), as: UTF8.self))
    }
}
