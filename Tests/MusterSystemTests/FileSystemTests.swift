import Foundation
import MusterSystem
import Testing

struct FileSystemTests {
    @Test func filesAreWrittenListedReadAndRemoved() throws {
        let folder = FileManager.default.temporaryDirectory.appending(path: "muster-test-\(UUID().uuidString)").path
        defer { try? FileManager.default.removeItem(atPath: folder) }
        let files = FileSystem(directory: folder)
        try FileSystem(directory: nil).createFolder(folder + "/inner")
        let turn = try FolderLock(folder, isExclusive: true)
        defer { withExtendedLifetime(turn) {} }
        let long = String(repeating: "n", count: 255)
        for name in ["inner/b", long, "a"] { try files.write(Array(name.utf8), to: name) }
        try FileManager.default.createSymbolicLink(atPath: folder + "/link", withDestinationPath: "a")

        try files.write([1, 2], to: "link")
        #expect(files.isSymbolicLink("link") && files.kind(of: "inner") == .folder)
        #expect(try files.read("a", limit: 2) == [1, 2])
        #expect(throws: SystemError.tooLarge) { try files.read("a", limit: 1) }
        #expect(try files.files(under: ".") == ["a", "inner/b", "link", long])
        try files.remove("a")
        #expect(try files.isDanglingLink("link") && files.readIfPresent("a") == nil)
    }
}
