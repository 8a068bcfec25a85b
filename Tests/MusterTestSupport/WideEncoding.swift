/// UTF-16 or UTF-32, as an editor saves it.
package struct WideEncoding: Sendable {
    var width: Int
    var isBigEndian: Bool
    var hasMark: Bool

    package static let all: [WideEncoding] = [false, true].flatMap { isBigEndian in
        [(2, true), (2, false), (4, true)].map { WideEncoding(width: $0, isBigEndian: isBigEndian, hasMark: $1) }
    }

    package func encode(_ text: String) -> [UInt8] {
        let text = (hasMark ? "\u{FEFF}" : "") + text
        let units = width == 2 ? text.utf16.map { UInt32($0) } : text.unicodeScalars.map(\.value)
        let places = isBigEndian ? Array((0..<width).reversed()) : Array(0..<width)
        return units.flatMap { unit in places.map { UInt8(truncatingIfNeeded: unit >> (8 * $0)) } }
    }
}
