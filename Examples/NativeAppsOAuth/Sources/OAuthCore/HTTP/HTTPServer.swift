import CMicrohttpd
import Foundation

/// An HTTP server on the loopback interface, run by libmicrohttpd on a thread of its own.
package final class HTTPServer {
    /// Such as `http://127.0.0.1:49152`. It is known before serving starts, since a handler often needs it.
    package let origin: String
    package private(set) var socket: LoopbackSocket?
    private var running: (daemon: OpaquePointer, dispatcher: Dispatcher)?

    package init(on interface: Loopback) throws {
        let socket = try LoopbackSocket(on: interface)
        self.socket = socket
        origin = interface.origin(port: socket.port)
    }

    deinit { stop() }

    package func serve(_ handler: @escaping HTTPTransport) throws {
        guard let socket, running == nil else { throw Failure("the server at \(origin) has already run") }
        let dispatcher = Dispatcher(origin: origin, handler: handler)
        guard let daemon = dispatcher.start(on: socket) else { throw Failure("cannot serve at \(origin)") }
        running = (daemon, dispatcher)
    }

    /// Lets responses that are under way finish, then closes the port.
    package func stop() {
        if let running {
            _ = running.dispatcher.unfinished.wait(timeout: .now() + 2)
            MHD_stop_daemon(running.daemon)
        } else if let socket {
            close(socket.descriptor)
        }
        running = nil
        socket = nil
    }
}
