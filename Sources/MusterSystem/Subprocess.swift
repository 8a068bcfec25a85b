#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

/// Another program's finished run. Programs get an argument list, never a shell.
package struct Subprocess: Sendable {
    /// The exit status, or 128 plus the signal that ended it.
    package var status: Int32
    package var output: [UInt8]
    package var errors: String

    /// Runs `program`, found on the `PATH` of `variables`.
    ///
    /// Throws `notFound` where there is no such program, and `tooLarge` where it writes more than `outputLimit` bytes.
    /// - Parameter input: It is sent before the program starts, so it must fit a pipe's buffer: a few lines.
    package static func run(
        _ program: String, _ arguments: [String], input: String = "", variables: [String: String], outputLimit: Int
    ) throws(SystemError) -> Subprocess {
        let feed = try Channel()
        try feed.writingEnd.write(Array(input.utf8))
        feed.closeWritingEnd()
        defer { withExtendedLifetime(feed) {} }
        return try run([program] + arguments, feed.readingEnd, try Channel(), variables, outputLimit, seconds: nil)
    }

    /// Runs a program that wants files by name: it can open `/dev/stdin`, which holds `file`, and `/dev/stdout`.
    ///
    /// Also throws `timedOut`, having ended the program, after `seconds`.
    package static func run(
        _ program: String, _ arguments: [String], file: [UInt8], variables: [String: String], outputLimit: Int,
        seconds: Int
    ) throws(SystemError) -> Subprocess {
        let folders = [variables["TMPDIR"] ?? "", "/tmp"]
        let input = try FileDescriptor.temporary(holding: file, in: folders.first { access($0, W_OK) == 0 } ?? "/tmp")
        defer { input.close() }
        return try run(
            [program] + arguments, input, try Channel(asPipe: true), variables, outputLimit, seconds: seconds)
    }

    private static func run(
        _ command: [String], _ input: FileDescriptor, _ output: Channel, _ variables: [String: String], _ limit: Int,
        seconds: Int?
    ) throws(SystemError) -> Subprocess {
        let folders = variables["PATH", default: "/usr/local/bin:/usr/bin:/bin"].split(separator: ":")
        let candidates: [String] = folders.map { "\($0)/\(command[0])" }
        guard let path = candidates.first(where: { access($0, X_OK) == 0 }) else {
            throw .notFound
        }
        let errors = try Channel()
        let id = try spawn(
            path, command, variables.map { "\($0)=\($1)" }, [input, output.writingEnd, errors.writingEnd])
        output.closeWritingEnd()
        errors.closeWritingEnd()
        do {
            try collect([output, errors], limit: limit, deadline: seconds.map { milliseconds + 1000 * $0 })
        } catch {
            kill(id, SIGKILL)
            _ = try wait(for: id)
            throw error
        }
        return Subprocess(
            status: try wait(for: id), output: output.bytes, errors: String(decoding: errors.bytes, as: UTF8.self))
    }

    /// - Parameter streams: Standard input, output and error.
    private static func spawn(
        _ path: String, _ arguments: [String], _ variables: [String], _ streams: [FileDescriptor]
    ) throws(SystemError) -> pid_t {
        #if canImport(Darwin)
            var actions: posix_spawn_file_actions_t?
        #else
            var actions = posix_spawn_file_actions_t()
        #endif
        posix_spawn_file_actions_init(&actions)
        defer { posix_spawn_file_actions_destroy(&actions) }
        for (number, stream) in streams.enumerated() {
            posix_spawn_file_actions_adddup2(&actions, stream.rawValue, Int32(number))
        }
        let argumentList = arguments.map { strdup($0) } + [nil]
        let variableList = variables.map { strdup($0) } + [nil]
        defer { for string in argumentList + variableList { free(string) } }
        var id: pid_t = 0
        let code = posix_spawn(&id, path, &actions, nil, argumentList, variableList)
        guard code == 0 else { throw SystemError(code: code) }
        return id
    }

    /// Reads all channels at once, since a child that fills one of them stops until it is read.
    private static func collect(_ channels: [Channel], limit: Int, deadline: Int?) throws(SystemError) {
        var requests = channels.map { pollfd(fd: $0.readingEnd.rawValue, events: Int16(POLLIN), revents: 0) }
        while requests.contains(where: { $0.fd >= 0 }) {
            let remaining = deadline.map { Int32(clamping: max(0, $0 - milliseconds)) } ?? -1
            guard remaining != 0 else { throw .timedOut }
            try SystemError.check { poll(&requests, nfds_t(channels.count), remaining) }
            for (index, channel) in channels.enumerated() where requests[index].revents != 0 {
                let more = try channel.readingEnd.read(upTo: 1 << 16)
                if more.isEmpty { requests[index].fd = -1 }
                channel.bytes += more
                guard channel.bytes.count <= limit else { throw .tooLarge }
            }
        }
    }

    private static var milliseconds: Int {
        var now = timespec()
        clock_gettime(CLOCK_MONOTONIC, &now)
        return now.tv_sec * 1000 + now.tv_nsec / 1_000_000
    }

    private static func wait(for id: pid_t) throws(SystemError) -> Int32 {
        var status: Int32 = 0
        try SystemError.check { waitpid(id, &status, 0) }
        let signal = status & 0x7F
        return signal == 0 ? (status >> 8) & 0xFF : 128 + signal
    }
}
