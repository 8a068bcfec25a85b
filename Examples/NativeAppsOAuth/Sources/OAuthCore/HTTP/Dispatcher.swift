import CMicrohttpd
import Foundation

/// Turns libmicrohttpd's callbacks into one call of a handler for each request.
final class Dispatcher: Sendable {
    let unfinished = DispatchGroup()
    private let origin: String
    private let handler: HTTPTransport
    private static let bodyLimit = 64 * 1024

    /// What has arrived of one request.
    private final class Incoming {
        let target: String
        var hasHeaders = false
        var headers: [String: String] = [:]
        var body = Data()

        init(target: String) {
            self.target = target
        }
    }

    init(origin: String, handler: @escaping HTTPTransport) {
        self.origin = origin
        self.handler = handler
    }

    /// The daemon takes over the socket. The caller keeps this dispatcher alive until the daemon has stopped.
    func start(on socket: LoopbackSocket) -> OpaquePointer? {
        start_daemon(
            socket.descriptor, Unmanaged.passUnretained(self).toOpaque(),
            { context, target, _ in
                guard let dispatcher: Dispatcher = object(at: context), let target else { return nil }
                dispatcher.unfinished.enter()
                return Unmanaged.passRetained(Incoming(target: String(cString: target))).toOpaque()
            },
            { context, connection, _, method, _, chunk, chunkSize, request in
                guard let dispatcher: Dispatcher = object(at: context), let method, let chunkSize,
                    let incoming: Incoming = object(at: request?.pointee)
                else { return .NO }
                // The first call brings the headers, the next ones the body, and the last one nothing.
                if !incoming.hasHeaders { return Dispatcher.readHeaders(of: connection, into: incoming) }
                if let chunk, chunkSize.pointee > 0 {
                    incoming.body.append(Data(bytes: chunk, count: chunkSize.pointee))
                    chunkSize.pointee = 0
                    return incoming.body.count <= Dispatcher.bodyLimit ? .YES : .NO
                }
                return Dispatcher.send(dispatcher.answer(incoming, method: String(cString: method)), on: connection)
            },
            { context, _, request, _ in
                guard let dispatcher: Dispatcher = object(at: context), let incoming = request?.pointee else { return }
                Unmanaged<Incoming>.fromOpaque(incoming).release()
                dispatcher.unfinished.leave()
            })
    }

    private func answer(_ incoming: Incoming, method: String) -> HTTPResponse {
        // A web page can point a name of its own at 127.0.0.1. The Host header gives that away.
        guard incoming.headers["host"].map({ "http://\($0)" }) == origin, incoming.target.hasPrefix("/") else {
            return HTTPResponse(status: 421)
        }
        let request = HTTPRequest(
            method: method, url: origin + incoming.target, headers: incoming.headers,
            body: String(decoding: incoming.body, as: UTF8.self))
        return (try? handler(request)) ?? HTTPResponse(status: 500)
    }

    private static func readHeaders(of connection: OpaquePointer?, into incoming: Incoming) -> MHD_Result {
        MHD_get_connection_values(
            connection, .HEADER_KIND,
            { context, _, name, value in
                guard let incoming: Incoming = object(at: context), let name, let value else { return .YES }
                incoming.headers[String(cString: name).lowercased()] = String(cString: value)
                return .YES
            }, Unmanaged.passUnretained(incoming).toOpaque())
        incoming.hasHeaders = true
        return .YES
    }

    private static func send(_ response: HTTPResponse, on connection: OpaquePointer?) -> MHD_Result {
        var body = Array(response.body.utf8)
        guard let reply = MHD_create_response_from_buffer(body.count, &body, .RESPMEM_MUST_COPY) else {
            return .NO
        }
        defer { MHD_destroy_response(reply) }
        for (name, value) in response.headers {
            guard MHD_add_response_header(reply, name, value) == .YES else { return .NO }
        }
        return MHD_queue_response(connection, UInt32(response.status), reply)
    }
}

/// The Swift object behind the context pointer of a C callback.
func object<Object: AnyObject>(at pointer: UnsafeMutableRawPointer?) -> Object? {
    pointer.map { Unmanaged<Object>.fromOpaque($0).takeUnretainedValue() }
}
