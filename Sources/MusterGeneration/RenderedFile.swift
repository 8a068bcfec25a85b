/// A file in memory, and what to do where one is on the disk already.
package struct RenderedFile: Hashable, Sendable {
    package enum Policy: Hashable, Sendable {
        /// Replace it, if it is muster's.
        case regenerate
        /// It is the user's once it exists.
        case writeOnce
        /// A file of tests, which holds these bytes now, or is new.
        case edit([UInt8]?)
        /// A file of tests that holds these bytes now, and has nothing left but its header.
        case discard([UInt8])
        /// It is no longer generated: remove it if it still carries muster's mark.
        case remove
    }

    package var path: String
    package var bytes: [UInt8]
    package var policy: Policy

    package init(_ path: String, _ bytes: [UInt8], _ policy: Policy) {
        self.path = path
        self.bytes = bytes
        self.policy = policy
    }
}
