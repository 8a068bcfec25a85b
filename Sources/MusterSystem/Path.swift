/// Paths as text. Nothing here looks at the disk.
package enum Path {
    package static func isAbsolute(_ path: String) -> Bool { path.utf8.first == slash }

    package static func join(_ folder: String, _ path: String) -> String {
        if isAbsolute(path) || folder.isEmpty || folder == "." { return path }
        if path == "." { return folder }
        return folder.utf8.last == slash ? folder + path : folder + "/" + path
    }

    package static func folder(of path: String) -> String {
        guard let end = path.utf8.lastIndex(of: slash) else { return "." }
        return end == path.startIndex ? "/" : String(decoding: path.utf8[..<end], as: UTF8.self)
    }

    package static func name(of path: String) -> String {
        components(of: path).last ?? path
    }

    /// Without `.` components and doubled or final slashes.
    package static func normalized(_ path: String) -> String {
        let joined = components(of: path).filter { $0 != "." }.joined(separator: "/")
        return isAbsolute(path) ? "/" + joined : joined.isEmpty ? "." : joined
    }

    package static func components(of path: String) -> [String] {
        path.utf8.split(separator: slash).map { String(decoding: $0, as: UTF8.self) }
    }

    private static var slash: UInt8 { UInt8(ascii: "/") }
}
