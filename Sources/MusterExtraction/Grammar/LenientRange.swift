infix operator ..<? : RangeFormationPrecedence

/// A range that is empty where its bounds cross. In broken English the landmarks of a sentence come in any order, and
/// then there is nothing between them to look at.
@inline(__always) func ..<? (start: Int, end: Int) -> Range<Int> { start..<max(start, end) }
