/// What stands before an item of a numbered list: "3.", "(b)", "iv)". Its bytes are packed into a number, so that a
/// block stays cheap to copy.
package struct ItemLabel: Hashable, Sendable {
    private var packed: UInt64

    /// Nil for a bullet, and for what is too long or too odd to be a number.
    package init?(_ text: String) {
        self.init(ArraySlice(text.utf8))
    }

    package init?(_ bytes: ArraySlice<UInt8>) {
        let isPlain = bytes.allSatisfy { $0.isLetterOrDigit || $0.isOne(of: "()[].:-") }
        let isBullet = bytes.count == 1 && !bytes.contains(where: \.isDigit)
        guard bytes.count <= 8, isPlain, !isBullet, bytes.contains(where: \.isLetterOrDigit) else { return nil }
        packed = bytes.reduce(0) { $0 << 8 | UInt64($1) }
    }

    package var text: String {
        withUnsafeBytes(of: packed.bigEndian) { String(decoding: $0.drop { $0 == 0 }, as: UTF8.self) }
    }
}
