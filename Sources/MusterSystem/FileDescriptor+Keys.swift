#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

extension FileDescriptor {
    /// Waits for one key of a terminal, unseen and without Return. Nil at the end of the input.
    ///
    /// Control-C arrives as a key too: as a signal it would end the process with the terminal still in this mode.
    package func readKey() throws(SystemError) -> UInt8? {
        var usual = termios()
        try SystemError.check { tcgetattr(rawValue, &usual) }
        var keyByKey = usual
        keyByKey.c_lflag &= ~tcflag_t(ICANON | ECHO | ISIG)
        try SystemError.check { tcsetattr(rawValue, TCSANOW, &keyByKey) }
        defer { tcsetattr(rawValue, TCSANOW, &usual) }
        return try read(upTo: 1).first
    }

    /// One line, without its end. It reads no further, so that keys typed ahead stay for whoever asks next.
    package func readLine() throws(SystemError) -> String {
        var bytes: [UInt8] = []
        while let byte = try read(upTo: 1).first, byte != UInt8(ascii: "\n") { bytes.append(byte) }
        return String(decoding: bytes, as: UTF8.self)
    }
}
