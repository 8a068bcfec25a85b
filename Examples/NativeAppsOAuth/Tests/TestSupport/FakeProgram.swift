import Foundation

/// Installs a script under a browser's name in a new search path, runs the body, and returns the script's arguments.
package func arguments(passedTo program: String, by body: (_ searchPath: String) throws -> Void) throws -> [String] {
    var arguments: [String] = []
    try withTemporaryFolder { folder in
        // A pipe, because the browser is not waited for. Opening both ends means that neither side blocks in `open`.
        let pipe = folder + "/arguments"
        mkfifo(pipe, 0o600)
        let output = try FileHandle(forUpdatingAtPath: pipe).unwrap("a pipe")
        let script = "#!/bin/sh\nprintf '%s\\n' \"$@\" > '\(pipe)'\n"
        try script.write(toFile: "\(folder)/\(program)", atomically: false, encoding: .utf8)
        chmod("\(folder)/\(program)", 0o700)

        try body(folder)
        var event = pollfd(fd: output.fileDescriptor, events: Int16(POLLIN), revents: 0)
        guard poll(&event, 1, 20_000) == 1 else { return }
        arguments = String(decoding: output.availableData, as: UTF8.self).split(separator: "\n").map(String.init)
    }
    return arguments
}
