import MusterModel

/// The patterns of the .gitignore files in a folder and above it.
struct IgnoreRules {
    private struct Rule {
        var glob: Glob
        /// How many folders deep its file lies.
        var depth: Int
        /// It has a slash, so it is a path from its file's folder, and not a name at any depth.
        var isAnchored: Bool
        var isNegated: Bool
        var isForFolders: Bool
    }

    static var fileName: String { ".gitignore" }

    private var rules: [Rule] = []

    /// Adds a file that lies in or below the folders of all that were added before.
    mutating func add(_ bytes: [UInt8], depth: Int) {
        for line in bytes.lineRanges() {
            var range = line.lowerBound..<bytes.skipBack(in: line) { $0.isBlank }
            if bytes.has(prefix: "\u{FEFF}", in: range) { range = range.dropFirst(3) }
            if bytes.has(suffix: "\\", in: range), range.upperBound < line.upperBound {
                range = range.lowerBound..<range.upperBound + 1
            }
            guard !range.isEmpty, bytes[range.lowerBound] != "#" else { continue }
            let (isNegated, isForFolders) = (bytes.has(prefix: "!", in: range), bytes.has(suffix: "/", in: range))
            range = range.dropFirst(isNegated ? 1 : 0).dropLast(isForFolders ? 1 : 0)
            // To git, `build/**` is what the folder holds, and not the folder.
            let pattern = bytes.string(range) + (bytes.has(suffix: "/**", in: range) ? "/*" : "")
            rules.append(
                Rule(
                    glob: Glob(gitPattern: pattern), depth: depth, isAnchored: bytes.has("/", in: range),
                    isNegated: isNegated, isForFolders: isForFolders))
        }
    }

    /// The last rule that matches decides.
    ///
    /// - Parameter names: The path from the outermost folder.
    func ignores(_ names: [[UInt8]], isFolder: Bool) -> Bool {
        let decisive = rules.last { rule in
            (isFolder || !rule.isForFolders)
                && rule.glob.matches(names: rule.isAnchored ? names.dropFirst(rule.depth) : names.suffix(1))
        }
        return decisive?.isNegated == false
    }
}
