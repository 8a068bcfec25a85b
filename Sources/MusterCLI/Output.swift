import MusterModel
import MusterReports
import MusterSystem

/// Where a command's result goes.
struct Output: Sendable {
    let display: Display
    /// The reader has gone, as `head` does. That is no error, and further writes are dropped.
    private(set) var isClosed = false
    private let descriptor: FileDescriptor
    private let name: String?

    init(_ descriptor: FileDescriptor, name: String?, display: Display) {
        self.descriptor = descriptor
        self.name = name
        self.display = display
    }

    mutating func write(_ bytes: [UInt8]) throws(Failure) {
        guard !isClosed else { return }
        do {
            try descriptor.write(bytes)
        } catch {
            guard error == .brokenPipe else { throw Failure("cannot write \(name ?? "to standard output"): \(error)") }
            isClosed = true
        }
    }
}
