#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

/// How many threads can work at once.
package enum Cores {
    /// The cores that this process may use.
    package static let count: Int = {
        let online = sysconf(Int32(_SC_NPROCESSORS_ONLN))
        #if os(Linux) && !PLAIN_POSIX
            return count(online: online, root: FileSystem(directory: "/"))
        #else
            return max(1, online)
        #endif
    }()

    /// What Linux leaves of the cores that are online.
    /// - Parameter root: Holds `proc` and `sys`. What cannot be read there sets no limit.
    package static func count(online: Int, root: FileSystem) -> Int {
        let limits = [allowedByAffinity(root)] + lines(of: "proc/self/cgroup", root).map { allowed(byGroup: $0, root) }
        return max(1, limits.compactMap { $0 }.reduce(online, min))
    }

    /// What `taskset` or a cpuset leaves. The mask is in hexadecimal, with a bit for each core.
    private static func allowedByAffinity(_ root: FileSystem) -> Int? {
        let label = "Cpus_allowed:"
        return lines(of: "proc/self/status", root).first { $0.hasPrefix(label) }?.dropFirst(label.count)
            .reduce(0) { $0 + ($1.hexDigitValue ?? 0).nonzeroBitCount }
    }

    /// The smallest quota of a control group and those above it.
    /// - Parameter membership: `0::/path` in version 2 of cgroups, and `4:cpu,cpuacct:/path` in version 1.
    private static func allowed(byGroup membership: String, _ root: FileSystem) -> Int? {
        let fields = membership.split(separator: ":", maxSplits: 2, omittingEmptySubsequences: false)
        guard fields.count == 3 else { return nil }
        let isVersion2 = fields[1].isEmpty
        guard isVersion2 || fields[1].split(separator: ",").contains("cpu") else { return nil }
        let mount = isVersion2 ? "sys/fs/cgroup" : "sys/fs/cgroup/cpu"
        let files = isVersion2 ? ["cpu.max"] : ["cpu.cfs_quota_us", "cpu.cfs_period_us"]
        let groups = Path.components(of: String(fields[2]))
        return (0...groups.count).compactMap { depth -> Int? in
            let folder = groups.prefix(depth).reduce(mount, Path.join)
            let text = files.flatMap { lines(of: Path.join(folder, $0), root) }.joined(separator: " ")
            let numbers = text.split(separator: " ")
            // No quota is written as "max" or as -1.
            guard numbers.count == 2, let quota = Int(numbers[0]), let period = Int(numbers[1]), quota > 0, period > 0
            else { return nil }
            return (quota - 1) / period + 1
        }.min()
    }

    private static func lines(of path: String, _ root: FileSystem) -> [String] {
        let bytes = (try? root.read(path, limit: 1 << 20)) ?? []
        return bytes.split(separator: UInt8(ascii: "\n")).map { String(decoding: $0, as: UTF8.self) }
    }
}
