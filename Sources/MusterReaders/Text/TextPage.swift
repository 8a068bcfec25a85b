import MusterModel

/// A line of RFC text that is not blank.
struct TextLine {
    enum Role: UInt8 {
        case prose, code, contents, frontMatter, caption
    }

    /// Without leading and trailing blanks.
    var range: Range<Int>
    var number: Int
    var indent: Int
    /// A blank line, or another boundary between paragraphs, stands before this one.
    var followsGap: Bool
    var role: Role = .prose

    var width: Int { indent + range.count }
}

/// RFC text as lines, on which the reader's passes work in turn.
struct TextPage {
    let source: [UInt8]
    var lines: [TextLine] = []
    /// The indices of the lines that follow a form feed.
    var pageTops: [Int] = []

    init(_ input: [UInt8]) {
        source = input.expandingTabs
        lines.reserveCapacity(source.count / 48)
        var formFeed = source.find("\u{C}", in: source.indices) ?? .max
        var start = 0
        var number = 0
        var followsGap = true
        while start < source.count {
            number += 1
            let feed = source[start] == "\r" ? start + 1 : start
            if source[orZero: feed] == "\n" {
                (start, followsGap) = (feed + 1, true)
                continue
            }
            let first =
                source.firstIndex(in: start..<source.count) { here, _ in here .>= 0x21 .| here .== .lineFeed }
                ?? source.count
            let end =
                source[orZero: first] == "\n" ? first : source.find("\n", in: first..<source.count) ?? source.count
            if formFeed < end {
                // A form feed after the text belongs to the next line.
                pageTops.append(formFeed < first ? lines.count : lines.count + 1)
                if formFeed < first { start = formFeed + 1 }
                formFeed = source.find("\u{C}", in: end..<source.count) ?? .max
            }
            if first < end {
                let range = first..<source.skipBack(in: first..<end) { $0.isBlank }
                lines.append(TextLine(range: range, number: number, indent: first - start, followsGap: followsGap))
            }
            followsGap = first == end
            start = end + 1
        }
    }

    func firstByte(_ index: Int) -> UInt8 { source[orZero: lines[index].range.lowerBound] }
    func lastByte(_ index: Int) -> UInt8 { source[orZero: lines[index].range.upperBound - 1] }

    /// The lines from `start` up to the next gap or change of role.
    func run(from start: Int) -> Range<Int> {
        let role = lines[start].role
        var end = start &+ 1
        while end < lines.count, !lines[end].followsGap, lines[end].role == role { end &+= 1 }
        return start..<end
    }

    func bytes(of run: Range<Int>) -> Range<Int> {
        lines[run.lowerBound].range.lowerBound..<lines[run.upperBound - 1].range.upperBound
    }

    /// Where the first run of at least `width` spaces starts within a range.
    func gap(ofWidth width: Int, in range: Range<Int>) -> Int? {
        var position = range.lowerBound
        while let pair = source.firstIndex(
            in: position..<range.upperBound, matching: { $0 .== .space .& $1 .== .space })
        {
            position = source.skip(in: pair..<range.upperBound) { $0 == " " }
            if position - pair >= width { return pair }
        }
        return nil
    }
}
