import MusterModel
import MusterReaders

/// Tries the URLs of a document until one gives all of it.
package struct Fetcher {
    /// Each URL that gave no specification, with the reason.
    package private(set) var refusals: [String] = []
    /// The URLs that answered 403. Some hosts say that of a missing file, and others of one that they withhold.
    package private(set) var forbidden: [String] = []
    private let timeout: Int
    private let workspace: Workspace

    package init(timeout: Int, in workspace: Workspace) {
        self.timeout = timeout
        self.workspace = workspace
    }

    /// The first complete copy, or else the first with gaps.
    package mutating func bestCopy(among urls: [String]) throws(Failure) -> PublishedCopy? {
        var incomplete: PublishedCopy?
        for url in urls {
            do {
                guard let copy = try copy(at: url) else { continue }
                if copy.gaps.isEmpty { return copy }
                incomplete = incomplete ?? copy
            } catch {
                guard incomplete != nil else { throw error }
                workspace.warn(error.message)
                break
            }
        }
        return incomplete
    }

    /// Nil where the next URL should be tried.
    private mutating func copy(at url: String) throws(Failure) -> PublishedCopy? {
        let download = try Download(url, timeout: timeout, limit: ReadingLimits.fileSize, in: workspace)
        switch download.status {
        case 200:
            do {
                return try PublishedCopy(download.body, from: url)
            } catch {
                refusals.append("\(url): not a specification: \(error.message)")
            }
        case 403:
            forbidden.append(url)
            refusals.append("\(url): access is refused (HTTP 403), by the server or a proxy")
        case 404, 410: refusals.append("\(url): not found (HTTP \(download.status))")
        // The XML may well exist, so a server's bad moment is no reason to settle for the text.
        default: throw Failure("cannot download \(url): the server answers HTTP \(download.status)")
        }
        return nil
    }
}
