import Foundation
import MusterSystem
import Testing

@testable import MusterCLI

/// An HTTP server on 127.0.0.1 that sends fixed bytes for each path, and 404 for any other.
final class LoopbackServer: Sendable {
    let url: String
    private let listener: Int32

    /// - Parameter responses: Whole responses. For an empty one the server stays silent until the client gives up.
    init(_ responses: [String: String]) throws {
        #if os(Linux)
            let listener = socket(AF_INET, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0)
        #else
            let listener = socket(AF_INET, SOCK_STREAM, 0)
        #endif
        var address = sockaddr_in()
        address.sin_family = sa_family_t(AF_INET)
        address.sin_addr.s_addr = INADDR_LOOPBACK.bigEndian
        var size = socklen_t(MemoryLayout<sockaddr_in>.size)
        let isListening = withUnsafeMutablePointer(to: &address) {
            $0.withMemoryRebound(to: sockaddr.self, capacity: 1) {
                bind(listener, $0, size) == 0 && listen(listener, 8) == 0 && getsockname(listener, $0, &size) == 0
            }
        }
        try #require(isListening)
        self.listener = listener
        url = "http://127.0.0.1:\(UInt16(bigEndian: address.sin_port))"
        Thread.detachNewThread {
            while case let client = accept(listener, nil, nil), client >= 0 {
                Self.serve(FileDescriptor(client), responses)
            }
            close(listener)
        }
    }

    deinit {
        shutdown(listener, Int32(SHUT_RDWR))
    }

    static func response(_ body: String, status: Int = 200, length: Int? = nil, header: String = "Server: test")
        -> String
    {
        "HTTP/1.1 \(status) X\r\n\(header)\r\nContent-Length: \(length ?? body.utf8.count)\r\nConnection: close\r\n\r\n\(body)"
    }

    private static func serve(_ client: FileDescriptor, _ responses: [String: String]) {
        defer { client.close() }
        let request = String(decoding: (try? client.read(upTo: 4096)) ?? [], as: UTF8.self)
        let path = request.split(separator: " ").dropFirst().first.map(String.init) ?? ""
        let response = responses[path] ?? response("<html>Not found</html>", status: 404)
        if response.isEmpty { _ = try? client.read(upTo: 1) }
        send(client.rawValue, response, response.utf8.count, Int32(MSG_NOSIGNAL))
        // A child that another test has just spawned may hold this socket too, so closing alone would not end it.
        shutdown(client.rawValue, Int32(SHUT_RDWR))
    }
}
