import MusterModel

/// Bytes that the cleaned input cannot hold, with which the passes before cmark leave marks for those after it.
enum Sentinel {
    static let paragraphBreak: UInt8 = 0x1D
    static let rowStart: UInt8 = 0x1E
    static let cellBreak: UInt8 = 0x1F
    static let headerRowStart: UInt8 = 0x1B
    static let itemStart: UInt8 = 0x1A
    static let listStart: UInt8 = 0x19
    static let listEnd: UInt8 = 0x18
    /// Parts two statements in one cell.
    static let breakInCell: UInt8 = 0x17
    /// Keeps a line from being blank to cmark; to every later pass it is a space.
    static let filler: UInt8 = 0x16
}

/// What the dialect pass took out of the text, by line.
struct DialectNotes {
    enum Part {
        case front(title: String)
        case middle, back
    }

    var frontMatter: FrontMatter
    var parts: [(line: Int, part: Part)] = []
    /// kramdown's `{: …}` under a block, and mmark's `{…}` over one.
    var attributes: [Int: String] = [:]
    /// Lines that open a definition, whose term is the text before them.
    var definitionLines: Set<Int> = []
    /// Bikeshed marks both the term and the body of a definition.
    var termLines: Set<Int> = []
    var bodyLines: Set<Int> = []
    /// The blocks that start on these lines are an editor's comments.
    var commentLines: Set<Int> = []
    var fenceLines: Set<Int> = []
    var footnotes: Set<String> = []
    var omissions: [Omission] = []
    var warnings: [Diagnostic] = []
    var furnitureLines: [Int] = []

    var numbersSections: Bool { frontMatter.isDraftSource || !parts.isEmpty }
}
