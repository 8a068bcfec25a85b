import MusterText

extension FileSystem {
    /// The paths of the files in and below `folder`, in a fixed order. Hidden ones and linked folders are left out. A
    /// name that is not UTF-8 is listed although it cannot be opened, so that whoever reads it can say so.
    package func files(under folder: String) throws(Failure) -> [String] {
        try files(under: folder) { !isSymbolicLink($0) }
    }

    /// As `files(under:)`, but through linked folders too, and into each folder once.
    /// - Parameter excluded: Folders to keep out of, by whatever path they are reached.
    package func filesThroughLinks(under folder: String, excluding excluded: [String]) throws(Failure) -> [String] {
        var visited = Set(([folder] + excluded).compactMap(realPath))
        return try files(under: folder) { path in
            guard let target = realPath(of: path), let parent = realPath(of: Path.folder(of: path)) else {
                return false
            }
            let leadsUpwards = Path.components(of: parent).starts(with: Path.components(of: target))
            return !leadsUpwards && visited.insert(target).inserted
        }
    }

    /// Whether `path` had bytes that are not UTF-8. A `String` replaces those, and then names nothing.
    package func hasUndecodableName(_ path: String) -> Bool {
        path.unicodeScalars.contains("\u{FFFD}") && kind(of: path) == nil
    }

    private func files(under folder: String, entering shouldEnter: (String) -> Bool) throws(Failure) -> [String] {
        var paths: [String] = []
        for name in try names(in: folder) where !name.hasPrefix(".") {
            let path = Path.join(folder, name)
            switch kind(of: path) {
            case .file: paths.append(path)
            case .folder where shouldEnter(path): paths += try files(under: path, entering: shouldEnter)
            case nil where hasUndecodableName(path): paths.append(path)
            default: break
            }
        }
        return paths
    }
}
