import MusterModel
import MusterStorage

extension Project {
    /// Each status with its lock, for an output that shows the whole document.
    package func withText(_ statuses: [SpecificationStatus]) throws(Failure)
        -> [(status: SpecificationStatus, lock: LockedSpecification)]
    {
        try statuses.map { status throws(Failure) in
            let lock = try tracker(for: entry(named: status.name)).lock
            guard lock.text == nil else { return (status, lock) }
            throw Failure(
                path: LockFile.name,
                "an earlier muster locked '\(status.name)' without its text; run 'muster update \(status.name) SPEC' "
                    + "with the same \(lock.document.file), which adds the text, keeps every answer, "
                    + "and retires only what muster no longer reads as a requirement")
        }
    }
}
