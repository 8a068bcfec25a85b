import MusterModel

extension GitObject {
    struct Blob {
        var id: String
        var size: Int
    }

    /// The regular files in and below the folder, by their paths from it. Nil where the revision has no such folder.
    func filesOfFolder(limit: Int, in workspace: Workspace) throws(Failure) -> [String: Blob]? {
        for candidate in [name, "\(revision):./\(path)"] {
            let listing = try run(
                ["ls-tree", "-r", "-z", "--long", "--full-tree", candidate], limit: limit, in: workspace)
            guard listing.status == 0 else { continue }
            var files: [String: Blob] = [:]
            // Each entry is "MODE TYPE ID SIZE", a tab and the path. Only a regular file's mode starts with 100.
            for entry in listing.output.split(separator: 0) where entry.starts(with: "100".utf8) {
                let halves = entry.split(separator: UInt8(ascii: "\t"), maxSplits: 1).map {
                    String(decoding: $0, as: UTF8.self)
                }
                let fields = halves[0].split(separator: " ")
                guard halves.count == 2, fields.count == 4, let size = Int(fields[3]) else {
                    throw Failure(path: name, "git does not have all of this folder's files, as in a partial clone")
                }
                files[halves[1]] = Blob(id: String(fields[2]), size: size)
            }
            return files
        }
        return nil
    }

    func contents(of blobs: [Blob], limit: Int, in workspace: Workspace) throws(Failure) -> [[UInt8]] {
        var contents: [[UInt8]] = []
        for start in stride(from: 0, to: blobs.count, by: Self.blobsPerRun) {
            let batch = blobs[start...].prefix(Self.blobsPerRun)
            let input = batch.map { $0.id + "\n" }.joined()
            var rest = try run(["cat-file", "--batch=%(objecttype)"], input: input, limit: limit, in: workspace).output[
                ...]
            for blob in batch {
                guard rest.starts(with: "blob\n".utf8) else {
                    throw Failure(path: name, "git cannot read one of its files")
                }
                rest = rest.dropFirst("blob\n".utf8.count)
                contents.append(Array(rest.prefix(blob.size)))
                rest = rest.dropFirst(blob.size + 1)
            }
        }
        return contents
    }

    /// Their ids are sent before git starts to read, so they have to fit the buffer between the two.
    private static var blobsPerRun: Int { 100 }
}
