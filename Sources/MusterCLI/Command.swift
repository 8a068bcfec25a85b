import MusterModel

/// One of muster's commands. `Muster.commands` lists them.
protocol Command: SendableMetatype {
    static var name: String { get }
    static var syntax: Syntax { get }
    static func run(_ arguments: Arguments, in environment: Environment) throws(Failure) -> ExitStatus
}

package enum ExitStatus: Int32, Sendable {
    case done = 0
    /// `--fail-on` or `--check` found what it was asked to look for.
    case gateFailed = 1
    /// Bad usage, unreadable input or a failed write.
    case failed = 2
}
