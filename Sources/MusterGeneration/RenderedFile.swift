/// A file in memory, and what to do where one is on the disk already.
package struct RenderedFile: Hashable, Sendable {
    package enum Policy: Hashable, Sendable {
        /// Replace it, if it is muster's.
        case regenerate
        /// It is the user's once it exists.
        case writeOnce
        /// It is the user's, and `bytes` go at its end. `header` goes first where the file is new.
        case append(header: [UInt8])
        /// It is no longer generated: remove it if it still carries muster's mark.
        case remove
    }

    /// Relative to the package's folder.
    package var path: String
    package var bytes: [UInt8]
    package var policy: Policy

    package init(_ path: String, _ bytes: [UInt8], _ policy: Policy) {
        self.path = path
        self.bytes = bytes
        self.policy = policy
    }
}
