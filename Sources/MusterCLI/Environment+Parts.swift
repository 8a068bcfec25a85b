import MusterCore
import MusterModel
import MusterSystem

extension Environment {
    /// Makes the parts of a long output side by side, and writes them in order.
    func emit(_ arguments: Arguments, parts: [@Sendable () -> [UInt8]]) throws(Failure) {
        try withOutput(to: arguments.value(.output)) { output throws(Failure) in
            try OrderedWork<[UInt8]>.run(count: parts.count, threads: Cores.count) {
                parts[$0]()
            } deliver: { _, bytes throws(Failure) in
                try output.write(bytes)
                return true
            }
        }
    }
}
