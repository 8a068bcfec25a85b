import MusterSystem
import Testing

@testable import MusterCLI

struct CoresTests {
    static let examples: [(files: [String: String], cores: Int)] = [
        ([:], 16),
        (["proc/self/status": "Name:\tmuster\nCpus_allowed:\t00000001,0000000b\nCpus_allowed_list:\t0-1,3,32\n"], 4),
        (["proc/self/status": "Cpus_allowed:\tffffffff\n"], 16),
        (["proc/self/cgroup": "0::/\n", "sys/fs/cgroup/cpu.max": "250000 100000\n"], 3),
        (["proc/self/cgroup": "0::/\n", "sys/fs/cgroup/cpu.max": "max 100000\n"], 16),
        (
            [
                "proc/self/cgroup": "0::/jobs/one\n", "sys/fs/cgroup/jobs/cpu.max": "200000 100000\n",
                "sys/fs/cgroup/jobs/one/cpu.max": "800000 100000\n",
            ], 2
        ),
        (
            [
                "proc/self/cgroup": "3:cpuset:/\n2:cpu,cpuacct:/docker/abc\n",
                "sys/fs/cgroup/cpu/cpu.cfs_quota_us": "50000\n", "sys/fs/cgroup/cpu/cpu.cfs_period_us": "100000\n",
            ], 1
        ),
        (
            [
                "proc/self/cgroup": "1:cpu:/\n", "sys/fs/cgroup/cpu/cpu.cfs_quota_us": "-1\n",
                "sys/fs/cgroup/cpu/cpu.cfs_period_us": "100000\n",
            ], 16
        ),
    ]

    @Test(arguments: examples)
    func affinityAndQuotasLimitTheCores(files: [String: String], cores: Int) throws {
        let sandbox = try Sandbox(files)
        defer { withExtendedLifetime(sandbox) {} }
        #expect(Cores.count(online: 16, root: FileSystem(directory: sandbox.path)) == cores)
    }
}
