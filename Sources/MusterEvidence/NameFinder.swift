import MusterModel

/// Finds names in a text, whatever their case and punctuation. It is a prefix tree, so their number costs no time.
struct NameFinder: Sendable {
    private var children = HashedTable<Int>()
    /// For each node, the names that end there. The root is node 0.
    private var endings: [[Int]] = [[]]

    init(_ names: [String]) {
        for (index, name) in names.enumerated() {
            var node = 0
            for byte in Self.letters(of: name) {
                node = children[Self.edge(from: node, byte)] ?? addChild(at: Self.edge(from: node, byte))
            }
            endings[node].append(index)
        }
    }

    /// Each name once, longest first.
    func found(in text: String) -> [(index: Int, length: Int)] {
        let letters = Self.letters(of: text)
        var found: [(index: Int, length: Int)] = []
        for start in letters.indices {
            var node = 0
            for end in start..<letters.count {
                guard let child = children[Self.edge(from: node, letters[end])] else { break }
                node = child
                for index in endings[node] where !found.contains(where: { $0.index == index }) {
                    found.append((index, end - start + 1))
                }
            }
        }
        return found.sorted { $0.length > $1.length }
    }

    private mutating func addChild(at edge: UInt64) -> Int {
        let child = endings.count
        endings.append([])
        children[edge, default: child] = child
        return child
    }

    private static func edge(from node: Int, _ byte: UInt8) -> UInt64 { UInt64(node) << 8 | UInt64(byte) }

    private static func letters(of text: String) -> [UInt8] {
        text.utf8.compactMap { $0.isLetterOrDigit ? $0.lowercasedLetter : nil }
    }
}
