import MusterModel

/// What muster may do to the stubs of a file. The notice at the top of the file says which holds.
package enum StubRule: CaseIterable, Sendable {
    /// Stubs are only added, as release 0.1.0 promised in these words.
    case addOnly
    /// A stub that nobody has touched is rewritten and removed.
    case follow

    private static var followOpening: String { "Stubs for " }
    private static var followClosing: String { ": muster rewrites or removes those that nobody has touched." }

    /// Lines of comment, with no line feed after the last.
    func notice(of module: String, in pack: Pack) -> String {
        let lines =
            switch self {
            case .addOnly:
                [
                    "This file is yours: muster only ever adds stubs at its end. "
                        + "Keep each test's name, which is its requirement's id."
                ]
            case .follow:
                [
                    Self.followOpening + module + Self.followClosing,
                    "One that you edit or move is yours. Keep its name, which is its requirement's id.",
                ]
            }
        return lines.map { "\(pack.quoting.comment) \($0)" }.joined(separator: "\n")
    }

    /// The module whose stubs a file says that it holds.
    package static func module(namedIn source: [UInt8]) -> String? {
        let top = source.prefix(StubFile.noticeReach)
        guard let end = top.firstRange(of: followClosing.utf8)?.lowerBound else { return nil }
        let start = source.skipBack(in: 0..<end) { !$0.isBlank }
        return source[..<start].suffix(followOpening.utf8.count).elementsEqual(followOpening.utf8)
            ? source.string(start..<end) : nil
    }
}
